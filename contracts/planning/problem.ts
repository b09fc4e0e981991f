import { z } from 'zod';
import { strategy } from '../schedule/task-class';
import { dayParts } from '../schedule/term';
import { dayOfWeek, id, localDate, section, week } from '../values';
import { rule } from './rule';

const position = z.object({ date: localDate, start_section: section });

export const problem = z.object({
  term: z.object({ start_date: localDate, weeks: week, day_parts: dayParts }),
  busy: z.array(
    z.object({
      name: z.string().optional(),
      weeks: z.array(week),
      day_of_week: dayOfWeek,
      start_section: section,
      end_section: section,
      embeddable: z.boolean(),
    }),
  ),
  classes: z.array(
    z.object({
      id,
      name: z.string(),
      start_date: localDate,
      end_date: localDate,
      strategy,
      allow_embed: z.boolean(),
      /** In study order. */
      items: z.array(
        z.object({ id, name: z.string(), duration: section, at: position.nullable() }),
      ),
    }),
  ),
  rules: z.array(rule),
});
export type Problem = z.infer<typeof problem>;

export const plan = z.object({
  placements: z.array(position.extend({ task_id: id })),
  unplaced: z.array(z.object({ task_id: id, reason: z.string() })),
});
export type Plan = z.infer<typeof plan>;
