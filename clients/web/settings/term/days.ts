import type { Term } from '../../data/api';
import { addDays, daysBetween, mondayOf, weekdayOf, weekOf } from '../../time/dates';

type TeachingDay = Term['make_up_days'][number]['follows'];

export function datesThrough(from: string, to: string): string[] {
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, offset) => addDays(from, offset));
}

/** Dates in a row, such as a week of holidays, as one run. */
export function runsOf(dates: string[]): { from: string; to: string }[] {
  const lasts = dates.filter((date) => !dates.includes(addDays(date, 1)));
  return dates
    .filter((date) => !dates.includes(addDays(date, -1)))
    .map((from, index) => ({ from, to: lasts[index] ?? from }));
}

export function teachingDayOf(term: Term, date: string): TeachingDay {
  return { week: weekOf(date, term.start_date), day_of_week: weekdayOf(date) };
}

export function dateOfTeachingDay(term: Term, { week, day_of_week }: TeachingDay): string {
  return addDays(mondayOf(term.start_date), (week - 1) * 7 + day_of_week - 1);
}
