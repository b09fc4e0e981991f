import { z } from 'zod';
import { defineCommand } from '../call';
import { id, instant, localDate, name, section } from '../values';
import {
  blocks,
  goalKind,
  MAX_ITEMS_PER_GOAL,
  MAX_ITEMS_PER_USER,
  MAX_ROUNDS,
  MAX_WORK_MINUTES,
  mode,
  plannedFields,
  priority,
  strategy,
} from './goal';
import { progress, recall } from './progress';
import { studySettings } from './settings';
import { givenTime } from './time';

export const MAX_ENTRY_NAME_LENGTH = 500;
const MAX_RULE_LENGTH = 500;

export const entryName = z.string().trim().min(1).max(MAX_ENTRY_NAME_LENGTH);
export const workMinutes = z.int().min(1).max(MAX_WORK_MINUTES);
export const reportedMinutes = z.int().min(0).max(MAX_WORK_MINUTES);
export const examMinutes = z.int().min(1).max(1440);
export const repeatRule = z.string().trim().min(1).max(MAX_RULE_LENGTH);

/** A listed chapter or topic. Without `itemId` it is the stored one of that name, or a new one. */
const entry = z.object({
  itemId: id.optional(),
  order: z.int().optional(),
  name: entryName,
  minutes: workMinutes.optional(),
  duration: section.optional(),
  place: z.object({ date: localDate, time: givenTime }).optional(),
  ...plannedFields.shape,
});
export type GoalEntry = z.infer<typeof entry>;

/** What is left out keeps its value, and `null` clears it. */
const goalChanges = z
  .object({
    name,
    kind: goalKind,
    priority,
    courseId: id.nullable(),
    startDate: localDate,
    /** Alone, it moves a single deadline to that day. */
    endDate: localDate,
    mode,
    strategy,
    totalSlots: z.int().min(1),
    allowFillerCourse: z.boolean(),
    excludedBlocks: blocks,
    minutes: workMinutes,
    /** Whether similar deadlines from calendars take `minutes` too; by default those without any. */
    isForSimilar: z.boolean(),
    ownEstimate: workMinutes,
    dueAt: instant.nullable(),
    notBefore: instant.nullable(),
    repeat: repeatRule.nullable(),
    beforeEachLesson: z.boolean(),
    examMinutes,
    hasReviews: z.boolean(),
    /** The whole list. */
    entries: z.array(entry).max(MAX_ITEMS_PER_GOAL),
    /** New deadlines for single rounds of a repeating assignment. */
    rounds: z.array(z.object({ key: z.int(), dueAt: instant })).max(MAX_ROUNDS),
  })
  .partial();
export type GoalChanges = z.infer<typeof goalChanges>;

const goalSpec = goalChanges.required({ name: true });
export type GoalSpec = z.infer<typeof goalSpec>;

const progressReport = z.object({
  progress: progress.optional(),
  /** In all: on these items, or on the goal's next deadline. */
  minutesSpent: reportedMinutes.optional(),
  minutesLeft: reportedMinutes.optional(),
  recall: recall.optional(),
});
export type ProgressReport = z.infer<typeof progressReport>;

export const goalCommands = [
  defineCommand('AddGoal', { goal: goalSpec }),
  defineCommand('ChangeGoal', { goalId: id, changes: goalChanges }),
  defineCommand('DeleteGoal', { goalId: id }),
  defineCommand('DeleteItem', { itemId: id }),
  defineCommand('ReportOnItems', {
    ...progressReport.shape,
    itemIds: z.array(id).min(1).max(MAX_ITEMS_PER_USER),
  }),
  defineCommand('ReportOnGoal', { ...progressReport.shape, goalId: id }),
  defineCommand('ChangeSettings', { changes: studySettings.partial() }),
] as const;
