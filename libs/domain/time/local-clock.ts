import type { LocalDate } from '#contracts/values';
import { dateOfMinute, instantOfMinute, type LocalMinute } from '#time/span';
import { localNow, type Schedule, zoneOn } from '../schedule';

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
  const now = localNow(schedule, instant);
  // Thousands of items share a few deadlines, and a zone is slow to read.
  const read = new Map<string, LocalMinute>();
  const minuteAt = (text: string): LocalMinute => {
    const minute = read.get(text) ?? localNow(schedule, new Date(text));
    read.set(text, minute);
    return minute;
  };
  return {
    instant,
    now,
    today: dateOfMinute(now),
    minuteAt,
    dateAt: (text) => dateOfMinute(minuteAt(text)),
    instantAt: (minute) =>
      instantOfMinute(minute, zoneOn(schedule, dateOfMinute(minute))).toISOString(),
  };
}

/** The one spelling in which a goal stores an instant, so that equal ones are equal as text. */
export function inUtc(instant: string): string {
  return new Date(Math.floor(Date.parse(instant) / 1000) * 1000).toISOString();
}
