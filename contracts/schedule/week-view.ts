import { z } from 'zod';
import { scheduleCall } from '../call';
import { clockTime, dayOfWeek, id, instant, noInput } from '../values';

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

export const asOf = instant.optional().describe('Shows the schedule as it was at this time.');

export const GetWeek = scheduleCall('GetWeek', {
  input: z.object({ week: z.int().describe('0 is the current week.'), as_of: asOf }),
  output: weekView,
});

const dayView = z.object({
  day_of_week: dayOfWeek,
  week: z.int(),
  events: z.array(block.omit({ day_of_week: true, status: true })),
});
export type DayView = z.infer<typeof dayView>;

export const GetToday = scheduleCall('GetToday', { input: noInput, output: z.array(dayView) });

export const currentBlock = z.object({
  id,
  name: z.string(),
  location: z.string(),
  type: z.enum(['course', 'task']),
  time_status: z.enum(['ongoing', 'upcoming']),
  start_time: instant,
  end_time: instant,
});
export type CurrentBlock = z.infer<typeof currentBlock>;

export const GetCurrent = scheduleCall('GetCurrent', {
  input: noInput,
  output: currentBlock.nullable(),
});

const pastBlock = z.object({
  id,
  name: z.string(),
  type: z.enum(['task', 'embedded_task']),
  completed_time: z.string().describe("`YYYY-MM-DD HH:mm:ss` in the term's zone."),
});
export type PastBlock = z.infer<typeof pastBlock>;

export const ListPastBlocks = scheduleCall('ListPastBlocks', {
  input: z.object({ index: z.int().min(0).describe('How many to skip.'), limit: z.int().min(0) }),
  output: z.object({ events: z.array(pastBlock) }),
});
