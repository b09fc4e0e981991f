import { DateTime } from 'luxon';
import type { LocalDate } from '#contracts/values';
import { DAY_MS, dayOf, wallTimeOf } from '#time/wall-time';
import type { Phrase, Shift } from './phrase';

/** Long enough to meet a 29 February. */
const MAX_DAYS_AHEAD = 8 * 366;

/** Days are numbered from 1970. */
export interface Days {
  first: number;
  count: number;
}

export const dayNumberOf = (date: LocalDate): number => dayOf(wallTimeOf(date));
const firstOfMonth = (year: number, month: number): number => Date.UTC(year, month - 1) / DAY_MS;

const isInCountedWeek = ({ alternateWeek }: Phrase, day: number): boolean =>
  !alternateWeek || Math.floor((day - dayNumberOf(alternateWeek)) / 7) % 2 === 0;

function weeksFrom(week: LocalDate, lastWeek = week): Days {
  const first = dayNumberOf(week);
  return { first, count: dayNumberOf(lastWeek) + 7 - first };
}

function fits(phrase: Phrase, day: number): boolean {
  const date = new Date(day * DAY_MS);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  const daysLeft = firstOfMonth(year, month + 1) - day;
  const isNth = (nth: number | undefined, length: number): boolean =>
    nth === undefined ||
    Math.ceil((nth > 0 ? date.getUTCDate() : daysLeft) / length) === Math.abs(nth);
  return (
    (phrase.year ?? year) === year &&
    (phrase.month ?? month) === month &&
    (phrase.weekdays?.includes(date.getUTCDay() || 7) ?? true) &&
    isInCountedWeek(phrase, day) &&
    isNth(phrase.monthDay, 1) &&
    isNth(phrase.nth, 7)
  );
}

/** Where the words allow a day to be. Unless they fix a week or a year, that is from today on. */
function searched(phrase: Phrase, today: number): Days {
  const { week, lastWeek, year, month, weekdays, monthDay, repeat } = phrase;
  // A series goes on past the week in which it starts.
  if (week && repeat && !lastWeek) return { first: dayNumberOf(week), count: MAX_DAYS_AHEAD };
  if (week) return weeksFrom(week, lastWeek);
  if (year) return { first: firstOfMonth(year, month ?? 1), count: 366 };
  // A weekday that does not suit its date is a slip, not a date years away.
  return { first: today, count: weekdays && monthDay && month ? 366 : MAX_DAYS_AHEAD };
}

function wholeSpan(phrase: Phrase, today: number): Days | undefined {
  const { week, lastWeek, year, month, months = 1 } = phrase;
  if (week) return weeksFrom(week, lastWeek);
  if (month !== undefined && (month < 1 || month > 12)) return undefined;
  const now = new Date(today * DAY_MS);
  const lastMonth = month === undefined ? 12 : month + months - 1;
  const inYear = year ?? now.getUTCFullYear() + (lastMonth <= now.getUTCMonth() ? 1 : 0);
  const first = firstOfMonth(inYear, month ?? 1);
  return { first, count: firstOfMonth(inYear, lastMonth + 1) - first };
}

/** The days that a phrase may mean, earliest first, before any shift. */
export function* daysFitting(phrase: Phrase, today: number): Generator<Days> {
  const { date, week, year, month, monthDay, weekdays } = phrase;
  if (date && phrase.repeat && (weekdays ?? monthDay)) {
    yield* daysFitting({ ...phrase, date: undefined }, Math.max(today, dayNumberOf(date)));
  } else if (date) {
    yield { first: dayNumberOf(date), count: weekdays ? 1 : (phrase.days ?? 1) };
  } else if (monthDay === undefined && !weekdays && (week ?? year ?? month) !== undefined) {
    const span = wholeSpan(phrase, today);
    if (span) yield span;
  } else {
    const { first, count } = searched(phrase, today);
    for (let day = first; day < first + count; day++) {
      if (!fits(phrase, day)) continue;
      // On a Sunday, only that day is left of the weekend.
      const isRunCut = weekdays && phrase.days && !fits(phrase, day + 1);
      yield { first: day, count: isRunCut ? 1 : (phrase.days ?? 1) };
    }
  }
}

export function shifted(days: Days, shift: Shift | undefined): Days {
  if (!shift) return days;
  const { seconds, ...inDays } = shift;
  const moved = DateTime.fromMillis(days.first * DAY_MS, { zone: 'utc' }).plus(inDays);
  return { ...days, first: dayOf(moved.toMillis()) };
}
