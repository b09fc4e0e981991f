import type { Slot } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import { range } from '#collections';
import { daysBetween } from '#time/dates';
import type { Unit } from '../lexicon/token';

/** The cells of the term that fit every given unit. A list of times is their union. */
export type Time = Partial<Record<Unit, number[]>>;

/** From coarse to fine. */
export const UNITS: Unit[] = ['days', 'weekdays', 'sections'];
export const ALWAYS: Time[] = [{}];

export const minutesOf = (clockTime: string): number =>
  Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3));

export const weekdayOf = (day: number): number => (((day % 7) + 7) % 7) + 1;

export const unitsOf = (times: Time[]): Unit[] =>
  UNITS.filter((unit) => times.some((time) => time[unit]));

export const sortedSet = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

export function everyValue(unit: Unit, term: Term): number[] {
  if (unit === 'days') return range(0, term.weeks * 7 - 1);
  return range(1, unit === 'weekdays' ? 7 : term.sections.length);
}

/** The days that a time names, if it is tied to any. */
export function daysOf({ days, weekdays }: Time): number[] | undefined {
  return days?.filter((day) => weekdays?.includes(weekdayOf(day)) ?? true);
}

function isEmpty(time: Time): boolean {
  return [daysOf(time), time.weekdays, time.sections].some((values) => values?.length === 0);
}

function meet(a: Time, b: Time): Time {
  const both = { ...a };
  for (const unit of unitsOf([b]))
    both[unit] = b[unit]?.filter((value) => a[unit]?.includes(value) ?? true);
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
    const outside = everyValue(unit, term).filter((value) => !hole[unit]?.includes(value));
    pieces.push(meet(remaining, { [unit]: outside }));
    remaining = meet(remaining, { [unit]: hole[unit] });
  }
  return pieces.filter((piece) => !isEmpty(piece));
}

export function subtract(times: Time[], holes: Time[], term: Term): Time[] {
  return holes.reduce((left, hole) => left.flatMap((time) => without(time, hole, term)), times);
}

export function touchesSlot(times: Time[], slot: Slot, term: Term): boolean {
  const days = [daysBetween(term.startDate, slot.date)];
  return (
    intersect(times, [{ days, sections: range(slot.startSection, slot.endSection) }]).length > 0
  );
}

/** The same times, with only these units left. */
export function narrowedTo(units: Unit[], times: Time[]): Time[] {
  return times.map((time) =>
    Object.fromEntries(units.flatMap((unit) => (time[unit] ? [[unit, time[unit]]] : []))),
  );
}
