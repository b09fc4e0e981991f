import { type Goal, MAX_GOAL_DAYS } from '#contracts/schedule/goal';
import type { GoalChanges } from '#contracts/schedule/goal-commands';
import type { LocalDate } from '#contracts/values';
import { addDays, daysBetween } from '#time/dates';
import { clockTimeOf, dateOfMinute, minuteOn } from '#time/span';
import { lastDateOf } from '#time/weeks';
import { fieldRefusal } from '../decider';
import type { Schedule } from '../schedule';
import type { LocalClock } from '../time/local-clock';
import { hasOwnEnd, readRepeat, timesOfRepeat } from './expansion/repeat';
import { isSeries } from './expansion/rounds';

/** How long a goal with no end lasts, if no term lies ahead to end it. */
const WEEKS_WITHOUT_TERM = 12;

type Dates = Pick<Goal, 'startDate' | 'endDate' | 'dueAt'>;

/** A goal that has its new fields but still its old dates, and how it came to be so. */
export interface GoalRevision {
  schedule: Schedule;
  clock: LocalClock;
  stored: Goal | undefined;
  goal: Goal;
  changes: GoalChanges;
}

/** The end of the course's term, else of the term that holds a date or comes next. */
function termEnd({ schedule, goal }: GoalRevision, from: LocalDate): LocalDate {
  const own = schedule.terms[schedule.courses[goal.courseId ?? 0]?.termId ?? 0];
  const ends = Object.values(schedule.terms).map(lastDateOf).sort();
  const end = [...(own ? [lastDateOf(own)] : []), ...ends].find((date) => date >= from);
  return end ?? addDays(from, 7 * WEEKS_WITHOUT_TERM - 1);
}

function seriesEnd(revision: GoalRevision, startDate: LocalDate): LocalDate {
  const { clock, stored, goal, changes } = revision;
  const start = goal.dueAt ? clock.minuteAt(goal.dueAt) : minuteOn(startDate);
  const storedEnd = stored && isSeries(stored) ? stored.endDate : undefined;
  const boundary = (): LocalDate =>
    changes.endDate ?? storedEnd ?? termEnd(revision, dateOfMinute(start));
  if (!goal.repeat) return boundary();

  const rule = readRepeat(goal.repeat);
  const isRestated = (changes.repeat ?? changes.dueAt ?? changes.startDate) !== undefined;
  const lastDate = hasOwnEnd(rule) && isRestated ? changes.endDate : boundary();
  const end = lastDate ? minuteOn(addDays(lastDate, 1)) : Infinity;
  if (end <= start) throw reversed('end_date', 'it lies before the first time.');
  const last = timesOfRepeat(rule, { start, end, startCounts: goal.kind !== 'habit' }, clock).at(
    -1,
  );
  if (last === undefined) {
    throw fieldRefusal('repeat', 'it names no day between the dates.', { code: 'never-repeats' });
  }
  return lastDate && !hasOwnEnd(rule) ? lastDate : dateOfMinute(last);
}

function datesOf(revision: GoalRevision): Dates {
  const { clock, stored, goal, changes } = revision;
  const opening = changes.notBefore ? clock.dateAt(changes.notBefore) : undefined;
  const storedStart = changes.notBefore === null ? undefined : stored?.startDate;
  const startDate = changes.startDate ?? opening ?? storedStart ?? clock.today;
  if (isSeries(goal))
    return { startDate, endDate: seriesEnd(revision, startDate), dueAt: goal.dueAt };
  if (!goal.dueAt) {
    return {
      startDate,
      endDate: changes.endDate ?? stored?.endDate ?? termEnd(revision, startDate),
    };
  }
  const dueAt =
    changes.endDate && !changes.dueAt
      ? clock.instantAt(minuteOn(changes.endDate, clockTimeOf(clock.minuteAt(goal.dueAt))))
      : goal.dueAt;
  return { startDate, endDate: clock.dateAt(dueAt), dueAt };
}

function reversed(field: string, why: string): Error {
  return fieldRefusal(field, why, { code: 'ends-before-start' }, 'reversed-dates');
}

export function inThePast(field: string): Error {
  return fieldRefusal(field, 'it lies in the past.', { code: 'in-the-past' });
}

/** Chapters in sections may have any dates, as SmartFlow's clients record past work that way. */
function checkAhead(
  { clock, stored, goal, changes }: GoalRevision,
  { dueAt, endDate }: Dates,
): void {
  if (!goal.kind && !dueAt && !changes.entries?.some(({ minutes }) => minutes)) return;
  const now = clock.instant.toISOString();
  const endField = changes.endDate || !dueAt ? 'end_date' : 'due_at';
  // A series that is under way has its first deadline behind it.
  const isUnderWay = stored && isSeries(goal) && (stored.dueAt ?? now) < now;
  if (dueAt && dueAt !== stored?.dueAt && dueAt <= now && !isUnderWay) {
    throw inThePast(changes.dueAt ? 'due_at' : endField);
  }
  if (!stored && endDate < clock.today) throw inThePast(endField);
  if (daysBetween(clock.today, endDate) > MAX_GOAL_DAYS) {
    const max = addDays(clock.today, MAX_GOAL_DAYS);
    const field = goal.repeat && !changes.endDate ? 'repeat' : endField;
    throw fieldRefusal(field, `a goal ends by ${max}.`, { code: 'too-late', values: { max } });
  }
}

/** Works out the first and last day of a goal, and refuses dates that cannot be meant. */
export function withDates(revision: GoalRevision): Goal {
  const dates = datesOf(revision);
  const goal = { ...revision.goal, ...dates };
  checkAhead(revision, dates);
  if (goal.notBefore && goal.dueAt && goal.dueAt <= goal.notBefore) {
    throw reversed('not_before', 'it must lie before due_at.');
  }
  if (goal.mode === 'auto' && goal.startDate > goal.endDate) {
    throw goal.notBefore
      ? reversed('not_before', 'it lies after end_date.')
      : reversed('start_date', `it lies after ${goal.dueAt ? 'due_at' : 'end_date'}.`);
  }
  return goal;
}
