import { z } from 'zod';
import { scheduleCall } from '../call';
import {
  clockTime,
  dayOfWeek,
  id,
  instant,
  localDate,
  name,
  noInput,
  noOutput,
  section,
} from '../values';
import {
  blocks,
  goalKind,
  MAX_ITEMS_PER_GOAL,
  MAX_ITEMS_PER_USER,
  MAX_ROUNDS,
  mode,
  priority,
  strategy,
} from './goal';
import { entryName, examMinutes, repeatRule, reportedMinutes, workMinutes } from './goal-commands';
import { progress, recall } from './progress';

const embeddedTime = z.object({
  week: z.int().min(1),
  day_of_week: dayOfWeek,
  section_from: section,
  section_to: section,
  start_time: clockTime,
  end_time: clockTime,
});
export type EmbeddedTime = z.infer<typeof embeddedTime>;

const itemInput = z.object({
  id: z.int().min(0).nullish().describe('In an update, the item that this one is.'),
  order: z.int().nullish(),
  content: entryName,
  minutes: workMinutes.nullish().describe('With it the item is planned by the clock.'),
  duration: section.nullish().describe('In sections. A chapter with neither length takes two.'),
  embedded_time: embeddedTime
    .partial({ section_from: true, section_to: true, start_time: true, end_time: true })
    .nullish(),
});
export type ItemInput = z.infer<typeof itemInput>;

const config = z.object({
  total_slots: z.int().min(1),
  allow_filler_course: z.boolean().nullish(),
  strategy,
  excluded_slots: blocks.nullish(),
});

/** In an update, what is left out keeps its value and `null` clears it. */
export const goalUpdate = z
  .object({
    name,
    kind: goalKind,
    priority,
    course_id: id.nullable(),
    start_date: localDate.describe('By default today.'),
    end_date: localDate.describe("By default the deadline's day, or else the term's last."),
    mode,
    config: config.partial(),
    minutes: workMinutes.nullable().describe('For each round or day, if it repeats.'),
    for_similar: z
      .boolean()
      .describe(
        'Whether similar deadlines from calendars take `minutes` too. By default, those with no length yet.',
      ),
    own_estimate: workMinutes.describe('Where `minutes` is a corrected figure, the one before.'),
    due_at: instant.nullable().describe("The first deadline, or an exam's start."),
    not_before: instant.nullable(),
    repeat: repeatRule.nullable().describe('An RRULE, such as `FREQ=WEEKLY;COUNT=12`.'),
    before_each_lesson: z.boolean().describe('A round is due at each lesson of `course_id`.'),
    exam_minutes: examMinutes.nullable(),
    reviews: z.boolean().nullable().describe('Whether the topics of an exam are reviewed.'),
    items: z
      .array(itemInput)
      .max(MAX_ITEMS_PER_GOAL)
      .nullable()
      .describe('The whole list. A change matches them by `id`, or else by `content`.'),
    rounds: z
      .array(z.object({ key: z.int(), due_at: instant }))
      .max(MAX_ROUNDS)
      .describe('New deadlines for single rounds.'),
  })
  .partial();
export type GoalUpdate = z.infer<typeof goalUpdate>;

export const goalInput = goalUpdate.extend({ name });
export type GoalInput = z.infer<typeof goalInput>;

export const AddGoal = scheduleCall('AddTaskClass', {
  input: goalInput,
  output: z.object({ id, item_ids: z.array(id) }),
});

export const MAX_GOALS_PER_LIST = 200;

/** All or none, as one step. */
export const AddGoals = scheduleCall('AddTaskClasses', {
  input: z.strictObject({ task_classes: z.array(goalInput).min(1).max(MAX_GOALS_PER_LIST) }),
  output: z.object({ ids: z.array(id) }),
});

const MAX_LIST_LENGTH = 60_000;

/** Stores nothing. */
export const ReadList = scheduleCall('ReadList', {
  input: z.strictObject({
    text: z.string().max(MAX_LIST_LENGTH).describe('One on each line, in English or Chinese.'),
    of: z.enum(['topics', 'deadlines']),
  }),
  output: z.object({
    lines: z.array(
      z.object({
        text: z.string(),
        name: z.string(),
        minutes: z.int().nullable(),
        due_at: instant.nullable(),
      }),
    ),
  }),
});

export const ofGoal = z.object({ task_class_id: z.int() });
export type OfGoal = z.infer<typeof ofGoal>;

/** A listed item stays, with its place and progress, if it is given by `id` or by `content`. */
export const UpdateGoal = scheduleCall('UpdateTaskClass', {
  input: goalUpdate.extend(ofGoal.shape),
  output: AddGoal.output,
});

export const DeleteGoal = scheduleCall('DeleteTaskClass', { input: ofGoal, output: noOutput });

export const DeleteItem = scheduleCall('DeleteItem', {
  input: z.object({ task_item_id: z.int() }),
  output: noOutput,
});

const workState = z
  .enum(['open', 'done', 'overdue', 'lapsed'])
  .describe("`overdue` waits for a new deadline. `lapsed` is a habit's lost day, or a past exam.");

const amounts = z.object({
  minutes_spent: z.int(),
  minutes_left: z.int().describe('Open and overdue work.'),
});

const roundView = amounts.extend({
  key: z.int(),
  opens_at: instant.nullable(),
  due_at: instant,
  state: workState,
});
export type RoundView = z.infer<typeof roundView>;

const sittingView = z.object({
  id,
  name: z.string(),
  minutes: z.int(),
  state: workState,
  progress,
  date: localDate.nullable().describe('`null` while it has no place, as is `start_time`.'),
  start_time: clockTime.nullable(),
  round_key: z.int().nullable(),
  topic_id: id.nullable().describe('The one of `items` that it belongs to.'),
  is_review: z.boolean(),
  recall: recall.nullable(),
});
export type SittingView = z.infer<typeof sittingView>;

const goalFacts = amounts.extend({
  id,
  name: z.string(),
  kind: goalKind,
  priority,
  course_id: id.nullable(),
  mode,
  minutes: z.int().nullable(),
  due_at: instant.nullable(),
  repeat: z.string().nullable(),
  before_each_lesson: z.boolean(),
  rounds: z.array(roundView).describe("An assignment's deadlines, in order."),
  finished: z.boolean().describe('Whether it has no open or overdue work.'),
  suggested_minutes: z
    .int()
    .nullable()
    .describe('`minutes`, corrected by how long work has taken.'),
  family: z.string().nullable().describe('The same for similar deadlines from calendars.'),
  length_assumed: z.boolean().describe('It came from a calendar, and nobody has given a length.'),
});

const goalView = goalFacts.extend({
  start_date: localDate,
  end_date: localDate,
  config,
  not_before: instant.nullable(),
  exam_minutes: z.int().nullable(),
  reviews: z.boolean().nullable(),
  items: z
    .array(
      z.object({
        id,
        order: z.int(),
        content: z.string(),
        minutes: z.int().optional(),
        duration: section,
        embedded_time: embeddedTime.nullable(),
      }),
    )
    .describe('The chapters or topics as listed; for other kinds, the sittings.'),
  sittings: z.array(sittingView).describe('In study order.'),
});
export type GoalView = z.infer<typeof goalView>;

export const GetGoal = scheduleCall('GetTaskClass', { input: ofGoal, output: goalView });

const goalSummary = goalFacts.extend({
  strategy,
  start_date: instant,
  end_date: instant,
  total_slots: z.int(),
});
export type GoalSummary = z.infer<typeof goalSummary>;

export const ListGoals = scheduleCall('ListTaskClasses', {
  input: noInput,
  output: z.object({ task_classes: z.array(goalSummary).nullable() }),
});

export const MarkItems = scheduleCall('MarkItems', {
  input: z.strictObject({
    task_item_ids: z.array(id).min(1).max(MAX_ITEMS_PER_USER).optional(),
    task_class_id: id.optional().describe('In place of `task_item_ids`.'),
    progress: progress.optional(),
    minutes_spent: reportedMinutes
      .optional()
      .describe("In all: on these items, or on the class's next deadline."),
    minutes_left: reportedMinutes.optional().describe('Of the same work. It is planned again.'),
    recall: recall.optional().describe("How well an exam's topic was remembered."),
  }),
  output: noOutput,
});

/** Items in neither list are open. */
export const GetProgress = scheduleCall('GetProgress', {
  input: noInput,
  output: z.object({ done: z.array(id), missed: z.array(id) }),
});

/** For each course with enough finished work whose time was reported. */
export const ListEstimates = scheduleCall('ListEstimates', {
  input: noInput,
  output: z.array(
    z.object({
      course_id: id,
      factor: z.number().describe('Multiply an estimate by this.'),
      samples: z.int(),
    }),
  ),
});
