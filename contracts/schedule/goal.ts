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

export const goalKind = z.enum(['chapters', 'assignment', 'habit', 'exam']);
export type GoalKind = z.infer<typeof goalKind>;
export const priority = z.enum(['low', 'normal', 'high']);
export type Priority = z.infer<typeof priority>;

const utcInstant = z.iso.datetime();
const minutes = z.int().min(1);

/** The calendar entry that an assignment was made from, and what that last said. */
const deadlineSource = z.object({
  uid: z.string(),
  subscriptionId: id.optional(),
  title: z.string(),
  dueAt: utcInstant,
  /** The student has not given a length yet. */
  isLengthAssumed: z.literal(true).optional(),
});
export type DeadlineSource = z.infer<typeof deadlineSource>;

/** Something to get done. Its items are the sittings to plan. */
export const goal = z.object({
  id,
  name: z.string(),
  /** Absent for chapters. */
  kind: goalKind.exclude(['chapters']).optional(),
  /** Absent for normal. */
  priority: priority.exclude(['normal']).optional(),
  courseId: id.optional(),
  /** The first and last day of all its work. */
  startDate: localDate,
  endDate: localDate,
  mode,
  strategy,
  totalSlots: z.int(),
  allowFillerCourse: z.boolean(),
  excludedBlocks: blocks,
  /** The estimate for each round of an assignment, or each day of a habit. */
  minutes: minutes.optional(),
  /** The first deadline of an assignment, the start of an exam, or when chapters are due. */
  dueAt: utcInstant.optional(),
  notBefore: utcInstant.optional(),
  /** An RFC 5545 rule without its `RRULE:` prefix. */
  repeat: z.string().optional(),
  /** A round is due at each lesson of the course. */
  beforeEachLesson: z.literal(true).optional(),
  exam: z.object({ eventId: id, minutes, hasReviews: z.boolean() }).optional(),
  source: deadlineSource.optional(),
  /** The to-do that it was made from. */
  todoId: id.optional(),
});
export type Goal = z.infer<typeof goal>;

/** One deadline of an assignment. Its sittings each hold a copy. */
const round = z.object({
  /** Tells the rounds of a goal apart: the position in the series, or the lesson's id. */
  key: z.int(),
  opensAt: utcInstant.optional(),
  dueAt: utcInstant,
});
export type Round = z.infer<typeof round>;

const review = z.object({
  /** The best distance from the sitting of its topic that comes before it. */
  gapDays: z.int().min(1),
  /** The days that a grade, or the nearness of the exam, confines it to. */
  earliest: localDate.optional(),
  latest: localDate.optional(),
});
export type Review = z.infer<typeof review>;

/** One sitting of a goal. */
export const item = z.object({
  id,
  classId: id,
  /** Names the item's block in the week view, wherever it is placed. */
  eventId: id,
  order: z.int(),
  name: z.string(),
  /** In sections. For an item with `minutes`, the nearest number. */
  duration: section,
  /** With it the item is planned by the clock; without it, by the bells. */
  minutes: minutes.optional(),
  round: round.optional(),
  /** The day of a habit. */
  date: localDate.optional(),
  /** The listed chapter or topic that this is a sitting or a review of. Its id is the first sitting's. */
  topic: z.object({ id, name: z.string() }).optional(),
  review: review.optional(),
  /** The day on which an even pace towards the exam reaches it. */
  idealDate: localDate.optional(),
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
