import { z } from 'zod';
import { scheduleCall } from '../call';
import { id, localDate } from '../values';

const tally = z.object({
  planned_minutes: z
    .int()
    .describe('Of the items that had a place on those days, even if moved since.'),
  done_minutes: z.int().describe('As reported, or else as planned.'),
  planned_items: z.int(),
  done_items: z.int(),
});
export type Tally = z.infer<typeof tally>;

const weekReview = tally.extend({
  from: localDate,
  to: localDate,
  courses: z
    .array(
      tally.extend({ name: z.string(), course_id: id.optional(), task_class_id: id.optional() }),
    )
    .describe('A goal without a course stands for itself.'),
  days: z.array(tally.extend({ date: localDate })),
});
export type WeekReview = z.infer<typeof weekReview>;

export const GetWeekReview = scheduleCall('GetWeekReview', {
  input: z.strictObject({ from: localDate.optional().describe("This week's Monday if absent.") }),
  output: weekReview,
});
