// Which decisions and views are surely quick enough for the event loop. The others go to a thread.
import { memoize, sumOf } from '#collections';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import { DAY_MS } from '#time/wall-time';
import { repeatsOf } from './calendar/calendar-load';
import type { Schedule } from './schedule';

const MANY_REPEATS_PER_DAY = 200;
/** More than four years of full timetables. */
const MANY_LESSONS = 5000;
/** More than a busy year has. */
const MANY_ENTRIES = 1500;
/** A goal is laid out over each day until it ends. */
const MAX_QUICK_GOAL_DAYS = 400;
const DAYS_OF_A_TERM = 140;

const repeatsIn = memoize((events: Schedule['calendarEvents']) => repeatsOf(Object.values(events)));

const lessonsIn = memoize((courses: Schedule['courses']) =>
  sumOf(Object.values(courses), ({ lessons }) => lessons.length),
);

/** Whether laying out its series and lessons day by day takes only a moment. */
export const isUncrowded = ({ calendarEvents, courses }: Schedule): boolean =>
  repeatsIn(calendarEvents) <= MANY_REPEATS_PER_DAY && lessonsIn(courses) <= MANY_LESSONS;

const sizeOf = memoize((entries: object) => Object.keys(entries).length);

/** Whether it is crowded, or going through all of its items and events takes more than a moment. */
export const isLarge = (schedule: Schedule): boolean =>
  !isUncrowded(schedule) || sizeOf(schedule.items) + sizeOf(schedule.calendarEvents) > MANY_ENTRIES;

type GoalEnd = Pick<GoalChanges, 'dueAt' | 'endDate'>;

export function areQuickToLayOut(schedule: Schedule, goals: GoalEnd[], now: Date): boolean {
  const days = sumOf(goals, ({ dueAt, endDate }) => {
    const end = dueAt ?? endDate;
    return end ? Math.abs(Date.parse(end) - +now) / DAY_MS : DAYS_OF_A_TERM;
  });
  return days <= MAX_QUICK_GOAL_DAYS && isUncrowded(schedule);
}

function goalsLaidOutBy(schedule: Schedule, command: ScheduleCommand, now: Date): GoalEnd[] {
  const { goals, items } = schedule;
  switch (command.type) {
    case 'AddGoal':
      return [command.goal];
    case 'ChangeGoal':
      return [{ endDate: goals[command.goalId]?.endDate, ...command.changes }];
    case 'ReportOnGoal':
      return [goals[command.goalId] ?? {}];
    case 'ReportOnItems':
      return [...new Set(command.itemIds.map((id) => goals[items[id]?.classId ?? 0] ?? {}))];
    case 'ChangeTerm':
    case 'ChangeSettings':
      return Object.values(goals).filter(({ endDate }) => Date.parse(endDate) + DAY_MS > +now);
    default:
      return [];
  }
}

function repeatsWithinDay(command: ScheduleCommand): boolean {
  if (command.type !== 'AddEvent' && command.type !== 'ChangeEvent') return false;
  const { rrule } = command.type === 'AddEvent' ? command.fields : command.changes;
  return /HOUR|MINUTE|SECOND/i.test(rrule ?? '');
}

export function areQuickToDecide(
  schedule: Schedule,
  commands: readonly ScheduleCommand[],
  now: Date,
): boolean {
  const goals = commands.flatMap((command) => goalsLaidOutBy(schedule, command, now));
  return areQuickToLayOut(schedule, goals, now) && !commands.some(repeatsWithinDay);
}
