import type { Term } from '#contracts/schedule/term';
import type { Slot, TimeView } from '#contracts/schedule/time';
import type { LocalDate } from '#contracts/values';
import {
  type ClockTimes,
  dateOfMinute,
  minuteOfDay,
  minuteOn,
  type Span,
  spanOn,
  timesOf,
} from '#time/span';
import { type Schedule, termNearest } from '../schedule';
import type { Sections } from '#time/slots';

// Sections are names for stretches of the clock. This module alone turns one into the other.

/** The times of a day's sections, in order. */
export type Bells = readonly ClockTimes[];

export function bellsOfTerm(term: Term, date: LocalDate): Bells {
  const dated =
    term.pastBells?.find(({ until }) => date <= until) ??
    term.otherBells?.find(({ from, to }) => from <= date && date <= to);
  return (dated ?? term).sections;
}

export function bellsOn(schedule: Schedule, date: LocalDate): Bells {
  return bellsOfTerm(termNearest(schedule, date), date);
}

/** A section that the day no longer has counts as its last. */
export function timesOfSections(bells: Bells, { startSection, endSection }: Sections): ClockTimes {
  const [first, last] = [startSection, endSection].map((one) => bells[one - 1] ?? bells.at(-1));
  if (!first || !last) throw new Error('A day has at least one section');
  return { start: first.start, end: last.end };
}

export function spanInTerm(term: Term, slot: Slot): Span {
  return spanOn(slot.date, slot.times ?? timesOfSections(bellsOfTerm(term, slot.date), slot));
}

export function spanOf(schedule: Schedule, slot: Slot): Span {
  return spanInTerm(termNearest(schedule, slot.date), slot);
}

/** Whether its day has the sections that a slot was given in. */
export function fitsBells(schedule: Schedule, slot: Slot): boolean {
  return slot.times !== undefined || slot.endSection <= bellsOn(schedule, slot.date).length;
}

/** The sections that end after a span starts and start before it ends; reversed if there are none. */
function sectionsWithin(bells: Bells, date: LocalDate, span: Span): Sections {
  const midnight = minuteOn(date);
  const over = bells.filter(({ end }) => midnight + minuteOfDay(end) <= span.start);
  const begun = bells.filter(({ start }) => midnight + minuteOfDay(start) < span.end);
  return { startSection: over.length + 1, endSection: begun.length };
}

export function sectionsTouched(bells: Bells, date: LocalDate, span: Span): Sections | undefined {
  const sections = sectionsWithin(bells, date, span);
  return sections.startSection <= sections.endSection ? sections : undefined;
}

/** Those that it touches on its first day, or else the closer one on either side. */
export function nearestSections(bells: Bells, span: Span): Sections {
  const date = dateOfMinute(span.start);
  const { startSection: next, endSection: previous } = sectionsWithin(bells, date, span);
  if (next <= previous) return { startSection: next, endSection: previous };

  const [before, after] = [bells[previous - 1], bells[next - 1]];
  const gapBefore = before ? span.start - minuteOn(date, before.end) : Infinity;
  const gapAfter = after ? minuteOn(date, after.start) - span.end : Infinity;
  const nearest = gapBefore < gapAfter ? previous : next;
  return { startSection: nearest, endSection: nearest };
}

/** A slot that keeps to the clock. The span lasts at most a day. */
export function slotOfSpan(schedule: Schedule, span: Span): Slot {
  const date = dateOfMinute(span.start);
  return { date, ...nearestSections(bellsOn(schedule, date), span), times: timesOf(span) };
}

export function timeViewOf(schedule: Schedule, span: Span): TimeView {
  const { startSection, endSection } = slotOfSpan(schedule, span);
  const { start, end } = timesOf(span);
  return { start_section: startSection, end_section: endSection, start_time: start, end_time: end };
}

export function describeSpan(span: Span): string {
  const { start, end } = timesOf(span);
  return `${dateOfMinute(span.start)} ${start}-${end}`;
}
