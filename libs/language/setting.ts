import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { currentTerm, type Schedule } from '#domain/schedule';
import { daysBetween, localDateAt } from '#time/dates';

/** What words refer to: the student's schedule, at the moment of speaking. */
export interface Setting {
  schedule: Schedule;
  term: Term;
  now: Date;
  today: LocalDate;
  /** Today, counted from the term's first Monday, which is day 0. */
  todayInTerm: number;
  /** The classes that "everything" and "the rest" stand for. */
  goalIds: number[];
}

export function settingOf(schedule: Schedule, now: Date, goalIds?: number[]): Setting {
  const term = currentTerm(schedule);
  const today = localDateAt(now, term.timeZone);
  return {
    schedule,
    term,
    now,
    today,
    todayInTerm: daysBetween(term.startDate, today),
    goalIds: goalIds ?? Object.values(schedule.goals).map(({ id }) => id),
  };
}
