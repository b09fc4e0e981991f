import { z } from 'zod';
import { defineEvent } from '../event-catalog';
import { id, localDate, MAX_SECTIONS_PER_DAY, section } from '../values';

/** Finished goals count towards neither this limit nor that of items. */
export const MAX_GOALS_PER_USER = 500;
/** Chapters or topics that a goal lists. */
export const MAX_ITEMS_PER_GOAL = 500;
export const MAX_ITEMS_PER_USER = 5000;
/** Deadlines of a repeating assignment, or days of a habit. */
export const MAX_ROUNDS = 400;
/** For work in minutes, from today to its end. */
export const MAX_GOAL_DAYS = 1100;
export const MAX_WORK_MINUTES = 60_000;

export const mode = z.enum(['auto', 'manual']);
export const strategy = z.enum(['steady', 'rapid']);
/** Block k is sections 2k-1 and 2k. */
export const blocks = z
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
  title: z.string(),
  course: z.string().optional(),
  dueAt: utcInstant,
  /** The student has not given a length yet. */
  isLengthAssumed: z.literal(true).optional(),
  /** The sittings that were closed when the calendar dropped it. They open again if it returns. */
  closedItemIds: z.array(id).optional(),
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
  /** The student's own estimate, where `minutes` is the corrected figure that they accepted. */
  ownEstimate: minutes.optional(),
  /** The first deadline of an assignment, the start of an exam, or when chapters are due. */
  dueAt: utcInstant.optional(),
  notBefore: utcInstant.optional(),
  /** An RFC 5545 rule without its `RRULE:` prefix. */
  repeat: z.string().optional(),
  /** A round is due at each lesson of the course. */
  beforeEachLesson: z.literal(true).optional(),
  /** The deadlines and habit days whose sittings the student deleted. */
  skipped: z.array(z.union([utcInstant, localDate])).optional(),
  exam: z.object({ eventId: id, minutes, hasReviews: z.boolean() }).optional(),
  source: deadlineSource.optional(),
  /** The to-do that it was made from. */
  todoId: id.optional(),
});
export type Goal = z.infer<typeof goal>;

/** One deadline of an assignment. Its sittings each hold a copy. */
const round = z.object({
  /** Tells the rounds of a goal apart. */
  key: z.int(),
  opensAt: utcInstant.optional(),
  dueAt: utcInstant,
  /** What the series says, once the student has given this round another deadline. */
  seriesDueAt: utcInstant.optional(),
  lessonId: id.optional(),
  /** The student's estimate for it. */
  minutes,
});
export type Round = z.infer<typeof round>;

const review = z.object({
  /** Among the reviews of its topic, from 1. */
  number: z.int().min(1),
  /** The best distance from the sitting of its topic that comes before it. */
  gapDays: z.int().min(1),
  /** The days that a grade, or the nearness of the exam, confines it to. */
  earliest: localDate.optional(),
  latest: localDate.optional(),
});
export type Review = z.infer<typeof review>;

/**
 * What the planner reads of an item just as it is stored. A listed chapter or topic may give these,
 * and each of its sittings has them, also one that is split off later.
 */
export const plannedFields = z.object({
  /** In place of the day that its goal's strategy gives it. An exam's pace sets it. */
  idealDate: localDate.optional(),
});
export type PlannedFields = z.infer<typeof plannedFields>;

const PLANNED_FIELD_NAMES = plannedFields.keyof().options;

export function plannedFieldsOf(source: PlannedFields = {}): PlannedFields {
  const given = PLANNED_FIELD_NAMES.filter((name) => source[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, source[name]]));
}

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
  topic: z.object({ id, name: z.string(), minutes }).optional(),
  review: review.optional(),
  ...plannedFields.shape,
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
