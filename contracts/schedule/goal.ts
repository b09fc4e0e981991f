import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import {
  dayOfWeek,
  id,
  instant,
  localDate,
  MAX_SECTIONS_PER_DAY,
  name,
  noInput,
  noOutput,
  section,
} from '../values';

export const MAX_GOALS_PER_USER = 200;
export const MAX_ITEMS_PER_GOAL = 500;
export const MAX_ITEMS_PER_USER = 5000;
const MAX_ITEM_NAME_LENGTH = 500;

const mode = z.enum(['auto', 'manual']);
export const strategy = z.enum(['steady', 'rapid']);
/** Block k is sections 2k-1 and 2k. */
const blocks = z
  .array(
    z
      .int()
      .min(1)
      .max(MAX_SECTIONS_PER_DAY / 2),
  )
  .max(MAX_SECTIONS_PER_DAY);

/** A study goal. Its items are the pieces to schedule. */
export const goal = z.object({
  id,
  name: z.string(),
  startDate: localDate,
  endDate: localDate,
  mode,
  strategy,
  totalSlots: z.int(),
  allowFillerCourse: z.boolean(),
  excludedBlocks: blocks,
});
export type Goal = z.infer<typeof goal>;

export const item = z.object({
  id,
  classId: id,
  /** Names the item's block in the week view, wherever it is placed. */
  eventId: id,
  order: z.int(),
  name: z.string(),
  /** In sections. */
  duration: section,
});
export type Item = z.infer<typeof item>;

export const goalEvents = [
  defineEvent('TaskClassAdded', 'A study goal was added.', { taskClass: goal }),
  defineEvent('TaskClassChanged', "A study goal's name, dates or settings changed.", {
    taskClass: goal,
  }),
  defineEvent('TaskClassRemoved', 'A study goal was removed, after its items.', { classId: id }),
  defineEvent('ItemAdded', 'A piece of study was added to a goal.', { item }),
  defineEvent('ItemChanged', "An item's name, order or length changed.", { item }),
  defineEvent('ItemRemoved', 'An item was removed, after it was unplaced.', { itemId: id }),
] as const;
export type GoalEvent = EventOf<typeof goalEvents>;

const embeddedTime = z.object({
  week: z.int().min(1),
  day_of_week: dayOfWeek,
  section_from: section,
  section_to: section,
});
export type EmbeddedTime = z.infer<typeof embeddedTime>;

const itemInput = z.object({
  id: z.int().min(0).nullish().describe('In an update, the item that this one is.'),
  order: z.int().nullish(),
  content: z.string().trim().min(1).max(MAX_ITEM_NAME_LENGTH),
  duration: section.nullish(),
  embedded_time: embeddedTime.nullish(),
});
export type ItemInput = z.infer<typeof itemInput>;

export const goalInput = z.object({
  name,
  start_date: localDate,
  end_date: localDate,
  mode,
  config: z.object({
    total_slots: z.int().min(1),
    allow_filler_course: z.boolean().nullish(),
    strategy,
    excluded_slots: blocks.nullish(),
  }),
  items: z.array(itemInput).max(MAX_ITEMS_PER_GOAL).nullish(),
});
export type GoalInput = z.infer<typeof goalInput>;

export const AddGoal = scheduleCall('AddTaskClass', {
  input: goalInput,
  output: z.object({ id, item_ids: z.array(id) }),
});

export const ofGoal = z.object({ task_class_id: z.int() });
export type OfGoal = z.infer<typeof ofGoal>;

/** Replaces a class. An item stays, with its id and place, if it is given by `id` or by `content`. */
export const UpdateGoal = scheduleCall('UpdateTaskClass', {
  input: goalInput.extend(ofGoal.shape),
  output: AddGoal.output,
});

export const DeleteGoal = scheduleCall('DeleteTaskClass', {
  input: ofGoal,
  output: noOutput,
});

export const DeleteItem = scheduleCall('DeleteItem', {
  input: z.object({ task_item_id: z.int() }),
  output: noOutput,
});

export const GetGoal = scheduleCall('GetTaskClass', {
  input: ofGoal,
  output: goalInput.extend({
    items: z.array(
      z.object({
        id,
        order: z.int(),
        content: z.string(),
        duration: section,
        embedded_time: embeddedTime.nullable(),
      }),
    ),
  }),
});

const goalSummary = z.object({
  id,
  name: z.string(),
  mode,
  strategy,
  start_date: instant,
  end_date: instant,
  total_slots: z.int(),
});

export const ListGoals = scheduleCall('ListTaskClasses', {
  input: noInput,
  output: z.object({ task_classes: z.array(goalSummary).nullable() }),
});
