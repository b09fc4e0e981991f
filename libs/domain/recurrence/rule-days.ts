import type { RecurrenceRule } from './recurrence-rule';
import { DAY_MS } from '#time/wall-time';

// Days are numbered from 1 January 1970, a Thursday.
const dayOfWeekOf = (day: number): number => ((((day + 3) % 7) + 7) % 7) + 1;
const dateOf = (day: number): Date => new Date(day * DAY_MS);
const firstDayOf = (year: number, month = 0): number => Date.UTC(year, month, 1) / DAY_MS;
const weekStartOf = (day: number, weekStart: number): number =>
  day - ((dayOfWeekOf(day) - weekStart + 7) % 7);

/** Week 1 is the one that holds 4 January. */
const firstWeekOf = (year: number, weekStart: number): number =>
  weekStartOf(firstDayOf(year) + 3, weekStart);

/** The days, weeks, months or years that a rule steps through, numbered in order. */
export interface Periods {
  numberOf(day: number): number;
  firstDayOf(period: number): number;
}

export function periodsOf({ FREQ, WKST, BYWEEKNO }: RecurrenceRule): Periods {
  switch (FREQ) {
    case 'HOURLY':
    case 'DAILY':
      return { numberOf: (day) => day, firstDayOf: (period) => period };
    case 'WEEKLY': {
      const origin = weekStartOf(0, WKST);
      return {
        numberOf: (day) => Math.floor((day - origin) / 7),
        firstDayOf: (period) => origin + period * 7,
      };
    }
    case 'MONTHLY':
      return {
        numberOf: (day) => (dateOf(day).getUTCFullYear() - 1970) * 12 + dateOf(day).getUTCMonth(),
        firstDayOf: (period) => firstDayOf(1970, period),
      };
    case 'YEARLY':
      return {
        numberOf: (day) => dateOf(BYWEEKNO ? weekStartOf(day, WKST) + 3 : day).getUTCFullYear(),
        firstDayOf: (year) => (BYWEEKNO ? firstWeekOf(year, WKST) : firstDayOf(year)),
      };
  }
}

/** A rule that names no day repeats the one on which its series starts. */
export function withDaysImplied(rule: RecurrenceRule, startDay: number): RecurrenceRule {
  if (rule.BYDAY ?? rule.BYMONTHDAY ?? rule.BYYEARDAY) return rule;
  if (rule.FREQ === 'WEEKLY' || rule.BYWEEKNO) {
    return { ...rule, BYDAY: [{ dayOfWeek: dayOfWeekOf(startDay), nth: 0 }] };
  }
  const start = dateOf(startDay);
  const monthly = { ...rule, BYMONTHDAY: [start.getUTCDate()] };
  if (rule.FREQ === 'MONTHLY') return monthly;
  if (rule.FREQ !== 'YEARLY') return rule;
  return { ...monthly, BYMONTH: rule.BYMONTH ?? [start.getUTCMonth() + 1] };
}

/** From `first` up to, but without, `end`. */
interface Days {
  first: number;
  end: number;
}

/** Whether a day lies in the nth stretch of `length` days, counted from either end. */
function isNth(nth: number, day: number, { first, end }: Days, length = 1): boolean {
  const daysFromEdge = nth > 0 ? day - first : end - 1 - day;
  return Math.floor(daysFromEdge / length) + 1 === Math.abs(nth);
}

export function holdsDay(rule: RecurrenceRule, day: number, period: Days): boolean {
  const weekdays = rule.BYDAY?.filter(({ dayOfWeek }) => dayOfWeek === dayOfWeekOf(day));
  if (weekdays?.length === 0) return false;
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()];
  if (rule.BYMONTH?.includes(month + 1) === false) return false;

  const ofMonth = { first: firstDayOf(year, month), end: firstDayOf(year, month + 1) };
  const ofYear = { first: firstDayOf(year), end: firstDayOf(year + 1) };
  const counted = rule.FREQ === 'YEARLY' && !rule.BYMONTH ? ofYear : ofMonth;
  return [
    rule.BYMONTHDAY?.some((nth) => isNth(nth, day, ofMonth)),
    rule.BYYEARDAY?.some((nth) => isNth(nth, day, ofYear)),
    rule.BYWEEKNO?.some((nth) => isNth(nth, day, period, 7)),
    weekdays?.some(({ nth }) => nth === 0 || isNth(nth, day, counted, 7)),
  ].every((holds) => holds !== false);
}
