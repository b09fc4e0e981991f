import { z } from 'zod';
import { language } from '../language';
import { MAX_GOALS_PER_USER, MAX_ITEMS_PER_USER, strategy } from '../schedule/goal';
import { dayParts } from '../schedule/term';
import { dayOfWeek, id, localDate, MAX_WEEKS_PER_TERM, section, week } from '../values';
import { itemPosition, position, type Rule, rule } from './rule';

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
export type ProblemClass = z.infer<typeof goal>;

export const problem = z.object({
  term: z.object({ start_date: localDate, weeks: week, day_parts: dayParts }),
  /** Nothing is put before this position. */
  open_from: z.object({ date: localDate, start_section: z.int().min(1) }).optional(),
  busy: z.array(busyTime).max(MAX_BUSY_ENTRIES),
  classes: z.array(goal).max(MAX_GOALS_PER_USER),
  rules: z.array(rule).max(MAX_RULES_PER_PROBLEM),
  /** Rules, by index, that no way out may loosen, and what explanations call them. */
  firm_rules: z.array(z.object({ index: z.int().min(0), name: z.string() })).optional(),
  /** Of the reasons and ways out; English if not given. */
  language: language.optional(),
});
export type Problem = z.infer<typeof problem>;

/** Something that keeps an item from a position. */
export const obstacle = z.object({
  kind: z.enum(['rule', 'course', 'item', 'order', 'class_dates', 'past', 'done', 'blocks']),
  text: z.string(),
});
export type Obstacle = z.infer<typeof obstacle>;

/** One edit to a problem. Rules are named by their index in it. */
export type ProblemChange =
  | { kind: 'replace_rule'; index: number; rule: Rule | null }
  | { kind: 'add_rule'; rule: Rule }
  | { kind: 'change_class'; task_class_id: number; end_date?: string; allow_embed?: boolean };

export interface WayOut {
  text: string;
  changes: ProblemChange[];
  /** How many more items were placed when the problem was solved again with these changes. */
  gain: number;
}

/** `impossible` is proved; `not_found` means only that the search found no place. */
export const verdict = z.enum(['impossible', 'not_found']);

export interface Misfit {
  task_id: number;
  verdict: z.infer<typeof verdict>;
  reason: string;
  in_the_way: Obstacle[];
  ways_out: WayOut[];
}

/** `[unplaced, soft, moved, shape]`; lower is better, compared left to right. */
export type Score = [number, number, number, number];

export interface Plan {
  placements: z.infer<typeof itemPosition>[];
  unplaced: Misfit[];
  /** Placed items that fit nowhere, and were left where they are because none may be taken off. */
  stuck: Misfit[];
  score: Score;
}
