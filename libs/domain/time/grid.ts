import type { Slot } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { addDays, daysBetween, instantAt } from '#time/dates';

export interface Sections {
  startSection: number;
  endSection: number;
}

export function dateOf(term: Term, week: number, dayOfWeek: number): LocalDate {
  return addDays(term.startDate, (week - 1) * 7 + dayOfWeek - 1);
}

/** Below 1 before the term, and above its weeks after it. */
export function weekOf(term: Term, date: LocalDate): number {
  return Math.floor(daysBetween(term.startDate, date) / 7) + 1;
}

export function lastDateOf(term: Term): LocalDate {
  return dateOf(term, term.weeks, 7);
}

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

export function isSameSlot(a: Slot | null | undefined, b: Slot | null | undefined): boolean {
  return (
    a?.date === b?.date && a?.startSection === b?.startSection && a?.endSection === b?.endSection
  );
}

export function slotOf({ date, startSection, endSection }: Slot): Slot {
  return { date, startSection, endSection };
}

export function clockTimesOf(term: Term, sections: Sections): { start: string; end: string } {
  const first = term.sections[sections.startSection - 1];
  const last = term.sections[sections.endSection - 1];
  if (!first || !last) throw new Error(`The term has no section ${sections.endSection}`);
  return { start: first.start, end: last.end };
}

export function instantsOf(term: Term, slot: Slot): { start: Date; end: Date } {
  const { start, end } = clockTimesOf(term, slot);
  return {
    start: instantAt(slot.date, start, term.timeZone),
    end: instantAt(slot.date, end, term.timeZone),
  };
}

export function describeSlot({ date, startSection, endSection }: Slot): string {
  return `${date}, sections ${startSection}-${endSection}`;
}
