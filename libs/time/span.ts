import type { LocalDate } from '#contracts/values';
import { DAY_MS, instantOf, MINUTE_MS, wallTimeAt } from './wall-time';

export const DAY_MINUTES = 24 * 60;

/** What the local clock shows, in minutes since 1970-01-01 00:00. Every day has 1,440. */
export type LocalMinute = number;

/** Whatever takes time. `end` is not part of it, and may lie on a later day. */
export interface Span {
  start: LocalMinute;
  end: LocalMinute;
}

/** `HH:MM` each. An `end` that is not after `start` is on the next day. */
export interface ClockTimes {
  start: string;
  end: string;
}

export function minuteOfDay(clockTime: string): number {
  return Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3, 5));
}

export function minuteOn(date: LocalDate, clockTime = '00:00'): LocalMinute {
  return Date.parse(date) / MINUTE_MS + minuteOfDay(clockTime);
}

/** Days are numbered from 1970-01-01. */
export const dayOfMinute = (minute: LocalMinute): number => Math.floor(minute / DAY_MINUTES);

export function dateOfMinute(minute: LocalMinute): LocalDate {
  return new Date(dayOfMinute(minute) * DAY_MS).toISOString().slice(0, 10);
}

export function clockTimeOf(minute: LocalMinute): string {
  return new Date(minute * MINUTE_MS).toISOString().slice(11, 16);
}

export function spanOn(date: LocalDate, times: ClockTimes): Span {
  const start = minuteOn(date, times.start);
  const end = minuteOn(date, times.end);
  return { start, end: end > start ? end : end + DAY_MINUTES };
}

export function timesOf({ start, end }: Span): ClockTimes {
  return { start: clockTimeOf(start), end: clockTimeOf(end) };
}

export function minutesOf({ start, end }: Span): number {
  return end - start;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

export function localMinuteAt(instant: Date, timeZone: string): LocalMinute {
  return Math.floor(wallTimeAt(instant.getTime(), timeZone) / MINUTE_MS);
}

export function instantOfMinute(minute: LocalMinute, timeZone: string): Date {
  return new Date(instantOf(minute * MINUTE_MS, timeZone));
}
