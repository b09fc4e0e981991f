import type { Term } from '#contracts/schedule/term';
import { range } from '#collections';
import { DAY_MINUTES, dayOfMinute, minuteOfDay, minuteOn, type Span } from '#time/span';
import type { Setting } from '../setting';

/** `days` count from the term's first Monday, `weekdays` from 1 for Monday, and `hours` in steps of five minutes. */
export type Unit = 'days' | 'weekdays' | 'hours';

/** The cells of the term that fit every given unit. A list of times is their union. */
export type Time = Partial<Record<Unit, number[]>>;

/** From coarse to fine. */
export const UNITS: Unit[] = ['days', 'weekdays', 'hours'];
export const ALWAYS: Time[] = [{}];

export const STEP_MINUTES = 5;

export const hoursBetween = (from: number, to: number): number[] =>
  range(Math.floor(from / STEP_MINUTES), Math.ceil(Math.min(to, DAY_MINUTES) / STEP_MINUTES) - 1);

/** The break between two of them counts too. */
export function hoursOfSections(sections: number[], term: Term): number[] {
  return sections.flatMap((section) => {
    const [own, next] = term.sections.slice(section - 1);
    const end = sections.includes(section + 1) ? next?.start : own?.end;
    return own && end ? hoursBetween(minuteOfDay(own.start), minuteOfDay(end)) : [];
  });
}

const weekdayOf = (day: number): number => (((day % 7) + 7) % 7) + 1;

/** The next day that falls on this weekday; today counts. */
export const comingDay = (weekday: number, { todayInTerm }: Setting): number =>
  todayInTerm + ((weekday - weekdayOf(todayInTerm) + 7) % 7);

export const unitsOf = (times: Time[]): Unit[] =>
  UNITS.filter((unit) => times.some((time) => time[unit]));

export const sortedSet = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

export function everyValue(unit: Unit, term: Term): number[] {
  if (unit === 'days') return range(0, term.weeks * 7 - 1);
  return unit === 'weekdays' ? range(1, 7) : hoursBetween(0, DAY_MINUTES);
}

/** The days that a time names, if it is tied to any. */
export function daysOf({ days, weekdays }: Time): number[] | undefined {
  return days?.filter((day) => weekdays?.includes(weekdayOf(day)) ?? true);
}

function isEmpty(time: Time): boolean {
  return [daysOf(time), time.weekdays, time.hours].some((values) => values?.length === 0);
}

function meet(a: Time, b: Time): Time {
  const both = { ...a };
  for (const unit of unitsOf([b])) {
    const admitted = a[unit] && new Set(a[unit]);
    both[unit] = b[unit]?.filter((value) => admitted?.has(value) ?? true);
  }
  return both;
}

export function intersect(some: Time[], others: Time[]): Time[] {
  return some.flatMap((a) => others.map((b) => meet(a, b))).filter((time) => !isEmpty(time));
}

function without(time: Time, hole: Time, term: Term): Time[] {
  if (isEmpty(meet(time, hole))) return [time];
  const pieces: Time[] = [];
  let remaining = time;
  for (const unit of unitsOf([hole])) {
    const inside = new Set(hole[unit]);
    const outside = everyValue(unit, term).filter((value) => !inside.has(value));
    pieces.push(meet(remaining, { [unit]: outside }));
    remaining = meet(remaining, { [unit]: hole[unit] });
  }
  return pieces.filter((piece) => !isEmpty(piece));
}

export function subtract(times: Time[], holes: Time[], term: Term): Time[] {
  return holes.reduce((left, hole) => left.flatMap((time) => without(time, hole, term)), times);
}

export const liesIn = (times: Time[], others: Time[], term: Term): boolean =>
  subtract(times, others, term).length === 0;

export const overlap = (some: Time[], others: Time[]): boolean =>
  intersect(some, others).length > 0;

export const isOneDay = (time: Time): boolean => (daysOf(time) ?? time.weekdays)?.length === 1;

export const wholeWeekOf = (day: number): number[] =>
  range(1, 7).map((weekday) => day + weekday - weekdayOf(day));

/** One time for each day that a span touches. */
export function timesOfSpan({ start, end }: Span, term: Term): Time[] {
  return range(dayOfMinute(start), dayOfMinute(end - 1)).map((day) => {
    const [from, to] = [Math.max(0, start - day * DAY_MINUTES), end - day * DAY_MINUTES];
    const days = [day - dayOfMinute(minuteOn(term.startDate))];
    return from === 0 && to >= DAY_MINUTES ? { days } : { days, hours: hoursBetween(from, to) };
  });
}

/** What these times say in units coarser than any of `finer`'s. */
export function frameOf(times: Time[], finer: Time[]): Time[] {
  const [coarsest] = unitsOf(finer);
  if (coarsest === 'hours') return times.map(({ hours, ...days }) => days);
  return coarsest === 'weekdays' ? times.map(({ days }) => ({ days })) : ALWAYS;
}
