import type { Slot, TimeOfDay } from '#contracts/schedule/time';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { memoize } from '#collections';
import { addDays, dayOfWeekOf, daysBetween, firstWeekStartOf } from '#time/dates';

export interface Sections {
  startSection: number;
  endSection: number;
}

/** In week 1 it may lie before the term's start. */
export function dateOf(term: Term, week: number, dayOfWeek: number): LocalDate {
  const start = firstWeekStartOf(term.startDate);
  return addDays(start, (week - 1) * 7 + ((dayOfWeek - dayOfWeekOf(start) + 7) % 7));
}

/** Below 1 before the term, and above its weeks after it. */
export function weekOf(term: Term, date: LocalDate): number {
  return Math.floor(daysBetween(firstWeekStartOf(term.startDate), date) / 7) + 1;
}

export const lastDateOf = memoize((term: Term) =>
  addDays(firstWeekStartOf(term.startDate), term.weeks * 7 - 1),
);

export function holdsDate(term: Term, date: LocalDate): boolean {
  return term.startDate <= date && date <= lastDateOf(term);
}

export function overlaps(a: Sections, b: Sections): boolean {
  return a.startSection <= b.endSection && b.startSection <= a.endSection;
}

export function contains(outer: Sections, inner: Sections): boolean {
  return outer.startSection <= inner.startSection && inner.endSection <= outer.endSection;
}

export function lengthOf({ startSection, endSection }: Sections): number {
  return endSection - startSection + 1;
}

/** As it was given: by the clock, or in sections. */
export function describeTime({ startSection, endSection, times }: TimeOfDay): string {
  return times ? `${times.start}-${times.end}` : `sections ${startSection}-${endSection}`;
}

export function isSameSlot(a: Slot | null | undefined, b: Slot | null | undefined): boolean {
  return a && b ? a.date === b.date && describeTime(a) === describeTime(b) : !a && !b;
}

export function slotOf({ date, startSection, endSection, times }: Slot): Slot {
  return { date, startSection, endSection, ...(times && { times }) };
}

export function describeSlot(slot: Slot): string {
  return `${slot.date}, ${describeTime(slot)}`;
}
