import type { Term } from '../../data/api';
import { addDays } from '../../time/dates';

const DAY_MS = 86_400_000;

type TeachingDay = Term['make_up_days'][number]['follows'];

const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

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
  const days = daysBetween(term.start_date, date);
  return { week: Math.floor(days / 7) + 1, day_of_week: (days % 7) + 1 };
}

export function dateOfTeachingDay(term: Term, { week, day_of_week }: TeachingDay): string {
  return addDays(term.start_date, (week - 1) * 7 + day_of_week - 1);
}
