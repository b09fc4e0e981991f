import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent } from '../event-catalog';
import { id, instant, noOutput } from '../values';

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
