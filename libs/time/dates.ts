import { DateTime } from 'luxon';
import { Refusal } from '#contracts/refusal';
import type { LocalDate } from '#contracts/values';
import { DAY_MS } from './wall-time';

const SATURDAY = 6;

export function addDays(date: LocalDate, days: number): LocalDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: LocalDate, to: LocalDate): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Both ends included. It refuses a range that is reversed or longer than `maxDays`. */
export function datesBetween(from: LocalDate, to: LocalDate, maxDays: number): LocalDate[] {
  const count = daysBetween(from, to) + 1;
  if (count < 1) throw new Refusal('reversed-dates', 'from is after to.');
  if (count > maxDays)
    throw new Refusal('limit-exceeded', `Give at most ${maxDays} days at a time.`);
  return Array.from({ length: count }, (_, offset) => addDays(from, offset));
}

/** Monday is 1, Sunday 7. */
export function dayOfWeekOf(date: LocalDate): number {
  return new Date(date).getUTCDay() || 7;
}

export const mondayOf = (date: LocalDate): LocalDate => addDays(date, 1 - dayOfWeekOf(date));

/** A term's weeks start on Monday, unless the term starts on a weekend, as in the Near East. */
export function firstWeekStartOf(termStart: LocalDate): LocalDate {
  return dayOfWeekOf(termStart) >= SATURDAY ? termStart : mondayOf(termStart);
}

export function localDateAt(instant: Date, timeZone: string): LocalDate {
  return DateTime.fromJSDate(instant, { zone: timeZone }).toFormat('yyyy-MM-dd');
}

/** The instant at which a zone's clocks show this date and time. */
export function instantAt(date: LocalDate, clockTime: string, timeZone: string): Date {
  return DateTime.fromISO(`${date}T${clockTime}`, { zone: timeZone }).toJSDate();
}

/** RFC 3339 with the zone's offset, as the API writes instants. */
export function timestamp(instant: Date, timeZone: string): string {
  return DateTime.fromJSDate(instant, { zone: timeZone }).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
}

/** `YYYY-MM-DD HH:mm:ss` with no offset, as two of SmartFlow's lists write an instant. */
export function wallClockText(instant: Date, timeZone: string): string {
  return DateTime.fromJSDate(instant, { zone: timeZone }).toFormat('yyyy-MM-dd HH:mm:ss');
}
