import { join } from 'node:path';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import { isCrowded, isLarge } from '#domain/calendar/calendar-load';
import { hasSameTime } from '#domain/history/faults';
import type { Schedule } from '#domain/schedule';
import { DAY_MS } from '#time/wall-time';
import { SchedulePool } from '#platform/workers/schedule-pool';
import { SCHEDULE_TASKS } from './tasks';

/** A term's timetable has fewer, and so has a draft of 200 moves. */
const MAX_VALUES_OF_QUICK_TASK = 3000;

const MAX_CHARACTERS_OF_QUICK_CALENDAR = 100_000;
/** A goal is laid out over each day until it ends. */
const MAX_GOAL_DAYS_OF_QUICK_TASK = 400;
const DAYS_OF_A_TERM = 140;

/** It stops counting at the limit, so it costs little however large the input is. */
function hasFewValues(input: unknown[]): boolean {
  const values = [...input];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const members: unknown[] = Object.values(value);
    if (values.length + members.length > MAX_VALUES_OF_QUICK_TASK) return false;
    values.push(...members);
  }
  return true;
}

const isUncrowded = (schedule: Schedule): boolean => !isCrowded(schedule);
const isSmall = (schedule: Schedule, ...input: unknown[]): boolean =>
  isUncrowded(schedule) && hasFewValues(input);

function repeatsWithinDay(command: ScheduleCommand): boolean {
  if (command.type !== 'AddEvent' && command.type !== 'ChangeEvent') return false;
  const { rrule } = command.type === 'AddEvent' ? command.fields : command.changes;
  return /HOUR|MINUTE|SECOND/i.test(rrule ?? '');
}

function areShort(
  schedule: Schedule,
  goals: Pick<GoalChanges, 'dueAt' | 'endDate'>[],
  now: Date,
): boolean {
  const days = goals.map(({ dueAt, endDate }) => {
    const end = dueAt ?? endDate;
    return end ? Math.abs(Date.parse(end) - +now) / DAY_MS : DAYS_OF_A_TERM;
  });
  return isSmall(schedule, goals) && days.reduce((a, b) => a + b, 0) <= MAX_GOAL_DAYS_OF_QUICK_TASK;
}

/** A step that changed no lesson, event or term is checked only where it moved items. */
function isQuickToReverse(
  present: Schedule,
  _id: number,
  before: Schedule,
  after: Schedule,
): boolean {
  return hasSameTime(before, after)
    ? isUncrowded(present)
    : ![present, before, after].some(isLarge);
}

export class TaskPool extends SchedulePool<typeof SCHEDULE_TASKS> {
  constructor() {
    super(
      SCHEDULE_TASKS,
      {
        decideAll: (schedule, commands) =>
          isSmall(schedule, commands) && !commands.some(repeatsWithinDay),
        applyDraft: isSmall,
        addGoal: (schedule, spec, now) => areShort(schedule, [spec], now),
        addGoals: areShort,
        changeGoal: (schedule, goalId, changes, now) =>
          areShort(schedule, [{ endDate: schedule.goals[goalId]?.endDate, ...changes }], now),
        importCalendar: (schedule, _userId, { content }) =>
          isUncrowded(schedule) && content.length <= MAX_CHARACTERS_OF_QUICK_CALENDAR,
        importTimetable: isSmall,
        faultsOfImport: (schedule) => hasFewValues([schedule]) && isUncrowded(schedule),
        undo: isQuickToReverse,
        redo: isQuickToReverse,
        exportText: (schedule) => !isLarge(schedule),
        weekText: isUncrowded,
        agendaText: isUncrowded,
      },
      {
        script: join(__dirname, 'tasks.worker.js'),
        activity: 'The schedule',
        threads: 2,
        maxHeapMb: 512,
        // It includes the thread's start, which takes seconds on an overloaded server.
        deadlineMs: 60_000,
      },
    );
  }
}
