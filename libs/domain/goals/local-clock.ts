import type { LocalDate } from '#contracts/values';
import { dateOfMinute, instantOfMinute, type LocalMinute, localMinuteAt } from '#time/span';
import { currentTerm, type Schedule } from '../schedule';

/** Deadlines are stored as instants, and planned for on the student's own clock. */
export interface LocalClock {
  instant: Date;
  now: LocalMinute;
  today: LocalDate;
  minuteAt: (instant: string) => LocalMinute;
  dateAt: (instant: string) => LocalDate;
  instantAt: (minute: LocalMinute) => string;
}

export function localClock(schedule: Schedule, instant: Date): LocalClock {
  const { timeZone } = currentTerm(schedule);
  const now = localMinuteAt(instant, timeZone);
  const minuteAt = (text: string): LocalMinute => localMinuteAt(new Date(text), timeZone);
  return {
    instant,
    now,
    today: dateOfMinute(now),
    minuteAt,
    dateAt: (text) => dateOfMinute(minuteAt(text)),
    instantAt: (minute) => instantOfMinute(minute, timeZone).toISOString(),
  };
}

/** The one spelling in which a goal stores an instant, so that equal ones are equal as text. */
export function inUtc(instant: string): string {
  return new Date(Math.floor(Date.parse(instant) / 1000) * 1000).toISOString();
}
