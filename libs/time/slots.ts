import type { Slot, TimeOfDay } from '#contracts/schedule/time';

// A slot is a time as the student gave it: in sections, or by the clock with the nearest sections.

export interface Sections {
  startSection: number;
  endSection: number;
}

export function sectionsOverlap(a: Sections, b: Sections): boolean {
  return a.startSection <= b.endSection && b.startSection <= a.endSection;
}

export function sectionCountOf({ startSection, endSection }: Sections): number {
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
