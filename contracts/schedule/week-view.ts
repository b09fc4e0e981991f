import { z } from 'zod';
import { scheduleCall } from '../call';
import { clockTime, dayOfWeek } from '../values';

const guest = z.object({ id: z.int(), name: z.string(), type: z.string() });

const clash = z.object({
  id: z.int(),
  name: z.string(),
  location: z.string(),
  start_time: clockTime,
  end_time: clockTime,
});

/** The blocks of a day tile all its sections. */
export const block = z.object({
  id: z.int(),
  order: z.int(),
  day_of_week: dayOfWeek,
  name: z.string(),
  start_time: clockTime,
  end_time: clockTime,
  location: z.string(),
  type: z.enum(['course', 'task', 'empty']),
  span: z.int(),
  status: z.enum(['', 'normal', 'suggested']),
  embedded_task_info: guest,
  embedded_tasks: z.array(guest).optional(),
  clashes: z.array(clash).optional(),
});
export type Block = z.infer<typeof block>;

export const weekView = z.object({ week: z.int(), events: z.array(block) });
export type WeekView = z.infer<typeof weekView>;

/** Week 0 is the current one. */
export const GetWeek = scheduleCall('GetWeek', {
  input: z.object({ week: z.int() }),
  output: weekView,
});
