import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent } from '../event-catalog';
import { id, instant, localDate, noOutput } from '../values';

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

/** The item that the student is working on. */
export const stopwatch = z.object({ itemId: id, startedAt: instant });
export type Stopwatch = z.infer<typeof stopwatch>;

export const stopwatchEvents = [
  defineEvent('StopwatchStarted', 'The student began to work on an item.', { stopwatch }),
  defineEvent('StopwatchStopped', 'That work ended. Its time is in an `EffortRecorded`.', {}),
] as const;

/** Another item that is running is paused. */
export const StartItem = scheduleCall('StartItem', {
  input: z.strictObject({ task_item_id: id }),
  output: noOutput,
});

const outcome = z
  .enum(['done', 'paused', 'rest_later'])
  .describe('`rest_later` ends this sitting, and makes another of what it fell short by.');
export type SittingOutcome = z.infer<typeof outcome>;

export const StopItem = scheduleCall('StopItem', {
  input: z.strictObject({ outcome }),
  output: z.object({ task_item_id: id, minutes_spent: z.int() }),
});
