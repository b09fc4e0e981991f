import { join } from 'node:path';
import { goalsFollowing } from '#domain/goals/follow-changes';
import { hasSameFixedTime } from '#domain/history/faults';
import { areQuickToDecide, areQuickToLayOut, isLarge, isUncrowded } from '#domain/quick-decisions';
import type { Schedule } from '#domain/schedule';
import { SchedulePool } from '#platform/workers/schedule-pool';
import { SCHEDULE_TASKS } from './tasks';

/** A term's timetable has fewer, and so has a draft of 200 moves. */
const MAX_VALUES_OF_QUICK_TASK = 3000;

const MAX_CHARACTERS_OF_QUICK_CALENDAR = 100_000;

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

const isSmall = (schedule: Schedule, ...input: unknown[]): boolean =>
  isUncrowded(schedule) && hasFewValues(input);

const areShort: typeof areQuickToLayOut = (schedule, goals, now) =>
  hasFewValues(goals) && areQuickToLayOut(schedule, goals, now);

const isQuickToDecide: typeof areQuickToDecide = (schedule, commands, now) =>
  hasFewValues([commands]) && areQuickToDecide(schedule, commands, now);

/** A step that changed no lesson, event or term is checked only where it moved items. */
function isQuickToReverse(
  present: Schedule,
  _id: number,
  before: Schedule,
  after: Schedule,
): boolean {
  return hasSameFixedTime(before, after)
    ? isUncrowded(present)
    : ![present, before, after].some(isLarge);
}

export class TaskPool extends SchedulePool<typeof SCHEDULE_TASKS> {
  constructor() {
    super(
      SCHEDULE_TASKS,
      {
        decideAll: isQuickToDecide,
        applyDraft: (schedule, { commands }, now) =>
          isQuickToDecide(
            schedule,
            commands.map(({ command }) => command),
            now,
          ),
        withGoalsFollowing: (schedule, events, now) => {
          const goals = goalsFollowing(schedule, events);
          return goals.length === 0 || areQuickToLayOut(schedule, goals, now);
        },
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
        deadlineMs: 60_000,
      },
    );
  }
}
