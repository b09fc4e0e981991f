import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { memoize } from '#collections';
import { addDays, dayOfWeekOf, daysBetween, firstWeekStartOf } from './dates';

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

export function termsOverlap(a: Term, b: Term): boolean {
  return a.startDate <= lastDateOf(b) && b.startDate <= lastDateOf(a);
}
