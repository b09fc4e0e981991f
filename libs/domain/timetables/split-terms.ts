import type { Timetable } from '#contracts/schedule/timetable';
import { type LocalDate, MAX_WEEKS_PER_TERM } from '#contracts/values';
import { daysBetween } from '#time/dates';
import type { Schedule } from '../schedule';

/** A week less than the longest term, whose first week may have begun before its first lesson. */
const MAX_DAYS_IN_TERM = (MAX_WEEKS_PER_TERM - 1) * 7;
/** Fewer days than these, far from the rest, are strays and no term of their own. */
const MIN_DAYS_OF_TERM = 5;

export const datesIn = ({ courses }: Timetable): LocalDate[] =>
  [...new Set(courses.flatMap(({ dates }) => dates ?? []))].sort();

/** Cuts dates where a stored term starts, and at the longest break until each part fits a term. */
function runsOf(dates: LocalDate[], starts: LocalDate[]): LocalDate[][] {
  const canCutAt = (index: number): boolean =>
    index >= MIN_DAYS_OF_TERM && dates.length - index >= MIN_DAYS_OF_TERM;
  const atStart = starts.map((start) => dates.findIndex((date) => date >= start)).find(canCutAt);
  const isTooLong = daysBetween(dates[0] ?? '', dates.at(-1) ?? '') > MAX_DAYS_IN_TERM;
  const breaks = dates.map((date, index) => daysBetween(dates[index - 1] ?? date, date));
  const longest = Math.max(...breaks);
  // A course that meets all year has only equal breaks, so the one after the middle is taken.
  const afterMiddle = breaks.indexOf(longest, Math.floor(dates.length / 2));
  const atBreak = canCutAt(afterMiddle) ? afterMiddle : breaks.indexOf(longest);
  const cut = atStart ?? (isTooLong && canCutAt(atBreak) ? atBreak : undefined);
  if (cut === undefined) return [dates];
  return [...runsOf(dates.slice(0, cut), starts), ...runsOf(dates.slice(cut), starts)];
}

/** A dated file may hold a whole year. What it says without dates goes with its first term. */
export function splitByTerm(schedule: Schedule, timetable: Timetable): Timetable[] {
  const startsInUse = Object.values(schedule.terms)
    .filter(({ id }) => Object.values(schedule.courses).some(({ termId }) => termId === id))
    .map(({ startDate }) => startDate);
  const runs = runsOf(datesIn(timetable), startsInUse);
  if (runs.length === 1) return [timetable];

  const { start_date, weeks, ...shared } = timetable;
  return runs.map((run, index) => {
    const own = new Set(run);
    const courses = timetable.courses.flatMap((entry) => {
      const dates = entry.dates?.filter((date) => own.has(date));
      if (!dates) return index === 0 ? [entry] : [];
      return dates.length > 0 ? [{ ...entry, dates }] : [];
    });
    return { ...(index === 0 ? timetable : shared), courses };
  });
}
