import type { CalendarDeadline } from '#contracts/schedule/calendar-exchange';
import type { ScheduleEvent } from '#contracts/schedule/events';
import {
  type DeadlineSource,
  type Goal,
  type Item,
  MAX_GOAL_DAYS,
  MAX_GOALS_PER_USER,
  MAX_ITEMS_PER_USER,
} from '#contracts/schedule/goal';
import type { Progress } from '#contracts/schedule/progress';
import { DAY_MS } from '#time/wall-time';
import type { Decision } from '../../decider';
import { inTurn, type Stage } from '../../evolve';
import { unplacing } from '../../placements/move-item';
import { itemsOfGoal, type Schedule } from '../../schedule';
import { inUtc, type LocalClock, localClock } from '../../time/local-clock';
import { deleteGoal } from '../delete-goal';
import { isDone, spentMinutes } from '../items';
import { marking } from '../progress/marks';
import { addingGoal, savingGoal } from '../save-goal';
import { unfinishedWork } from '../work';
import { courseNamedBy, familyOf } from './titles';

const ASSUMED_MINUTES = 60;
/** A calendar does not say when work is set. It is taken to be this long before, at the most. */
const LEAD_DAYS = 14;
/** Work opens when the last of its family was due, unless that leaves it less time than this. */
const SHORTEST_LEAD_DAYS = 3;

export interface CalendarDeadlines {
  deadlines: readonly CalendarDeadline[];
  /** The UIDs of the events that the import removed. */
  removedUids: ReadonlySet<string | null>;
  /** Whether deadlines that have no assignment get one. Those that have one are followed anyway. */
  addsWork: boolean;
  /** Nothing was called off then, so work that the student has begun or given a length stays. */
  endsSubscription?: boolean;
}

export interface WorkCounts {
  added: number;
  moved: number;
  removed: number;
  /** Deadlines for which the limit on unfinished work left no room. */
  left_out: number;
}

const daysBefore = (instant: string, days: number): string =>
  new Date(Date.parse(instant) - days * DAY_MS).toISOString();

function adding(schedule: Schedule, clock: LocalClock, source: DeadlineSource): ScheduleEvent[] {
  const { title: name, dueAt, course: label } = source;
  const sourced = Object.values(schedule.goals).filter((goal) => goal.source?.course === label);
  const family = familyOf(source);
  const similar = sourced.filter((goal) => goal.source && familyOf(goal.source) === family);
  const minutes = similar.findLast((goal) => !goal.source?.isLengthAssumed)?.minutes;
  const earlierDues = similar
    .flatMap((goal) => goal.source?.dueAt ?? [])
    .filter((due) => due <= daysBefore(dueAt, SHORTEST_LEAD_DAYS));
  const opensAt = [daysBefore(dueAt, LEAD_DAYS), ...earlierDues].sort().at(-1) ?? '';
  const chosenId =
    label && sourced.findLast(({ courseId = 0 }) => courseId in schedule.courses)?.courseId;

  const spec = {
    name,
    kind: 'assignment' as const,
    minutes: minutes ?? ASSUMED_MINUTES,
    dueAt,
    notBefore: opensAt > clock.instant.toISOString() ? opensAt : undefined,
    courseId: chosenId || courseNamedBy(schedule, source, clock.dateAt(dueAt))?.id,
  };
  const origin = { source: minutes ? source : { ...source, isLengthAssumed: true as const } };
  return addingGoal(schedule, spec, clock.instant, origin).events;
}

/** A deadline that the student set earlier, or had extended, holds for as long as it is that. */
function dueAfterMove({ dueAt: own }: Goal, before: string, after: string): string {
  if (!own || own === before) return after;
  return own < before === own < after ? own : after;
}

/** The student's name, length, course and progress stay. */
function following(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  before: DeadlineSource,
  after: DeadlineSource,
): ScheduleEvent[] {
  const dueAt = dueAfterMove(goal, before.dueAt, after.dueAt);
  const earlierBy = Math.max(0, Date.parse(goal.dueAt ?? dueAt) - Date.parse(dueAt));
  const notBefore = goal.notBefore && daysBefore(goal.notBefore, earlierBy / DAY_MS);
  const endDate = clock.dateAt(dueAt);
  const [startDate = endDate] = [goal.startDate, endDate, clock.dateAt(notBefore ?? dueAt)].sort();
  const name = goal.name === before.title ? after.title : goal.name;
  const source = { ...after, isLengthAssumed: before.isLengthAssumed };
  return savingGoal(schedule, clock, {
    ...goal,
    name,
    dueAt,
    notBefore,
    startDate,
    endDate,
    source,
  }).events;
}

function wasBegun(schedule: Schedule, goal: Goal): boolean {
  return itemsOfGoal(schedule, goal.id).some(
    (item) => isDone(schedule, item) || item.id in schedule.efforts,
  );
}

/** Work that was begun stays as a record, with nothing left to do. */
function withdrawing(
  schedule: Schedule,
  clock: LocalClock,
  goal: Goal,
  source: DeadlineSource,
): ScheduleEvent[] {
  if (!wasBegun(schedule, goal)) return deleteGoal(schedule, goal.id);

  const open = itemsOfGoal(schedule, goal.id).filter((item) => !isDone(schedule, item));
  if (open.length === 0) return [];
  const closedItemIds = open.map(({ id }) => id);
  return inTurn(schedule, [
    () => unplacing(schedule, closedItemIds),
    (present) => open.flatMap((item) => markingAsSpent(present, clock, item, 'done')),
    () => [
      { type: 'TaskClassChanged', taskClass: { ...goal, source: { ...source, closedItemIds } } },
    ],
  ]);
}

function markingAsSpent(
  schedule: Schedule,
  clock: LocalClock,
  item: Item,
  progress: Progress,
): ScheduleEvent[] {
  const minutesSpent = spentMinutes(schedule, item);
  const isUntouched = progress === 'open' && minutesSpent === 0;
  return marking(schedule, clock, item, progress, isUntouched ? {} : { minutesSpent });
}

function reopening(
  schedule: Schedule,
  clock: LocalClock,
  { closedItemIds = [] }: DeadlineSource,
): ScheduleEvent[] {
  return closedItemIds
    .flatMap((id) => schedule.items[id] ?? [])
    .flatMap((item) => markingAsSpent(schedule, clock, item, 'open'));
}

function roomFor(schedule: Schedule, now: Date): number {
  const unfinished = unfinishedWork(schedule, now);
  const goalCount = new Set(unfinished.map(({ goal }) => goal)).size;
  return Math.max(
    0,
    Math.min(MAX_GOALS_PER_USER - goalCount, MAX_ITEMS_PER_USER - unfinished.length),
  );
}

/** Brings assignments in line with a calendar. `schedule` already holds the calendar's events. */
export function deadlinesAsWork(
  schedule: Schedule,
  { deadlines, removedUids, addsWork, endsSubscription }: CalendarDeadlines,
  now: Date,
): Decision<ScheduleEvent, WorkCounts> {
  const clock = localClock(schedule, now);
  const sources = new Map(deadlines.map((one) => [one.uid, { ...one, dueAt: inUtc(one.dueAt) }]));
  const sourced = Object.values(schedule.goals).flatMap((goal) =>
    goal.source ? [{ goal, before: goal.source }] : [],
  );
  const calendarEvents = Object.values(schedule.calendarEvents);
  const held = new Set(calendarEvents.map(({ uid }) => uid));
  const isUntouched = (goal: Goal): boolean =>
    goal.source?.isLengthAssumed === true && !wasBegun(schedule, goal);
  // Feeds drop what lies in the past, which does not mean that it was called off.
  const withdrawn = sourced
    .filter(
      ({ before: { uid, dueAt } }) =>
        removedUids.has(uid) && !held.has(uid) && dueAt > now.toISOString(),
    )
    .filter(({ goal }) => !endsSubscription || isUntouched(goal));
  const changed = sourced.flatMap(({ goal, before }) => {
    const after = sources.get(before.uid);
    const isChanged = after && (after.dueAt !== before.dueAt || after.title !== before.title);
    return isChanged || (after && before.closedItemIds) ? [{ goal, before, after }] : [];
  });

  const taken = new Set(sourced.map(({ before }) => before.uid));
  const wanted = new Set(
    calendarEvents.filter(({ isNotWork }) => !isNotWork).map(({ uid }) => uid),
  );
  const horizon = daysBefore(now.toISOString(), 2 - MAX_GOAL_DAYS);
  const fresh = (addsWork ? [...sources.values()] : [])
    .filter(
      ({ uid, dueAt }) =>
        wanted.has(uid) && !taken.has(uid) && now.toISOString() < dueAt && dueAt < horizon,
    )
    .sort((a, b) => a.dueAt.localeCompare(b.dueAt));
  const added = fresh.length > 0 ? fresh.slice(0, roomFor(schedule, now)) : [];

  const events = inTurn(schedule, [
    ...withdrawn.map(
      ({ goal, before }): Stage =>
        (present) =>
          withdrawing(present, clock, goal, before),
    ),
    ...changed.flatMap(({ goal, before, after }): Stage[] => [
      (present) => reopening(present, clock, before),
      (present) => following(present, clock, goal, before, after),
    ]),
    ...added.map(
      (source): Stage =>
        (present) =>
          adding(present, clock, source),
    ),
  ]);
  const counts = { added: added.length, moved: changed.length, removed: withdrawn.length };
  return { events, result: { ...counts, left_out: fresh.length - added.length } };
}
