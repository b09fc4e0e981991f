// Which decisions are surely quick enough for the event loop. The others are made in a thread.
import { sumOf } from '#collections';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import { DAY_MS } from '#time/wall-time';
import { isUncrowded } from './calendar/calendar-load';
import type { Schedule } from './schedule';

/** A goal is laid out over each day until it ends. */
const MAX_QUICK_GOAL_DAYS = 400;
const DAYS_OF_A_TERM = 140;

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
