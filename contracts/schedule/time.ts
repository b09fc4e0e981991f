import { z } from 'zod';
import { clockTime, localDate, section } from '../values';

/** An `end` that is not after `start` is on the next day. */
export const clockTimes = z.strictObject({ start: clockTime, end: clockTime });

/**
 * A stretch of a day. With `times` it was given by the clock, and its sections are only those
 * that were nearest then. Without, it is its sections, both ends included, and follows the bells.
 */
export const timeOfDay = z.object({
  startSection: section,
  endSection: section,
  times: clockTimes.optional(),
});
export type TimeOfDay = z.infer<typeof timeOfDay>;

export const slot = timeOfDay.extend({ date: localDate });
export type Slot = z.infer<typeof slot>;

/** A time of day as it is asked for: by the clock or in sections, perhaps without its end. */
export const givenTime = z.object({
  startSection: z.int().optional(),
  endSection: z.int().optional(),
  startTime: clockTime.optional(),
  endTime: clockTime.optional(),
});
export type GivenTime = z.infer<typeof givenTime>;

// The last section depends on the term, so the decider checks it.
export const timeInput = z.object({
  start_section: z.int().min(1).optional(),
  end_section: z.int().min(1).optional(),
  start_time: clockTime
    .optional()
    .describe('In place of sections. It stays when the bells change.'),
  end_time: clockTime.optional().describe('On the next day, if it is before `start_time`.'),
});
export type TimeInput = z.infer<typeof timeInput>;

export function givenTimeOf(input: TimeInput): GivenTime {
  return {
    startSection: input.start_section,
    endSection: input.end_section,
    startTime: input.start_time,
    endTime: input.end_time,
  };
}

export const timeView = z.object({
  start_section: section.describe('For what was given by the clock, the nearest.'),
  end_section: section,
  start_time: clockTime,
  end_time: clockTime.describe('On the next day, if it is before `start_time`.'),
});
export type TimeView = z.infer<typeof timeView>;
