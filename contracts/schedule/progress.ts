import { z } from 'zod';
import { defineEvent } from '../event-catalog';
import { id, localDate } from '../values';

export const progress = z.enum(['open', 'done', 'missed']);
export type Progress = z.infer<typeof progress>;

export const recall = z.enum(['again', 'hard', 'good', 'easy']);
export type Recall = z.infer<typeof recall>;

/** What the student reported of a sitting. A done item without one took as long as was planned. */
export const effort = z.object({
  date: localDate,
  minutesSpent: z.int().min(0).optional(),
  recall: recall.optional(),
});
export type Effort = z.infer<typeof effort>;

export const progressEvents = [
  defineEvent('ItemMarked', 'An item was marked done, missed, or open again.', {
    itemId: id,
    progress,
  }),
  defineEvent('EffortRecorded', 'The time spent on an item, or its grade, was given or cleared.', {
    itemId: id,
    effort: effort.nullable(),
  }),
] as const;
