import { z } from 'zod';
import { language } from '../language';
import { MAX_GOALS_PER_USER, MAX_ITEMS_PER_USER, strategy } from '../schedule/goal';
import { bellTimes, dayParts } from '../schedule/term';
import { dayOfWeek, id, localDate, MAX_WEEKS_PER_TERM, section, week } from '../values';
import { position, rule } from './rule';

const MAX_BUSY_ENTRIES = 20_000;
const MAX_RULES_PER_PROBLEM = 500;

const busyTime = z.object({
  name: z.string().optional(),
  weeks: z.array(week).max(MAX_WEEKS_PER_TERM),
  day_of_week: dayOfWeek,
  start_section: section,
  end_section: section,
  embeddable: z.boolean().optional(),
});

const item = z.object({
  id,
  name: z.string(),
  duration: section,
  at: position.nullish(),
  /** Stays at `at` whatever the rules say, and still counts towards limits, gaps and order. */
  fixed: z.boolean().optional(),
});

const goal = z.object({
  id,
  name: z.string(),
  start_date: localDate,
  end_date: localDate,
  strategy,
  allow_embed: z.boolean(),
  /** In study order. */
  items: z.array(item).max(MAX_ITEMS_PER_USER),
});

/** What `termwise plan` reads. */
export const problemFile = z.object({
  term: z.object({
    start_date: localDate,
    weeks: week,
    day_parts: dayParts,
    sections: bellTimes.optional(),
  }),
  /** Nothing is put before this position. */
  open_from: z.object({ date: localDate, start_section: z.int().min(1) }).optional(),
  busy: z.array(busyTime).max(MAX_BUSY_ENTRIES),
  classes: z.array(goal).max(MAX_GOALS_PER_USER),
  rules: z.array(rule).max(MAX_RULES_PER_PROBLEM),
  /** Of the reasons and ways out; English if not given. */
  language: language.optional(),
});
export type ProblemFile = z.infer<typeof problemFile>;
