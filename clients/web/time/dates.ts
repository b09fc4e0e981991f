// The domain's helpers for zones bring in Luxon, which is too heavy for the first load.
import {
  clockTimeOf,
  dateOfMinute,
  type LocalMinute,
  minuteOn,
  type Span,
  spanOn,
} from '#time/span';

const DAY_MS = 86_400_000;

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];

export function isDate(text: string): boolean {
  return (
    /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text
  );
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export const weekdayOf = (date: string): number => new Date(date).getUTCDay() || 7;

export function mondayOf(date: string): string {
  return addDays(date, 1 - weekdayOf(date));
}

/** What a zone's clocks show at an instant. */
export function wallClock(
  instant: Date | string,
  timeZone: string,
): { date: string; time: string } {
  // Swedish writes dates the ISO way.
  const shown = new Date(instant).toLocaleString('sv-SE', { timeZone });
  return { date: shown.slice(0, 10), time: shown.slice(11, 16) };
}

/** The instant at which a zone's clocks show `local`, such as `2026-03-09T08:00`. */
export function instantAt(local: string, timeZone: string): string {
  const wanted = Date.parse(`${local}Z`);
  const corrected = (guess: number): number => {
    const { date, time } = wallClock(new Date(guess), timeZone);
    return guess + wanted - Date.parse(`${date}T${time}Z`);
  };
  // Twice, since the first guess may lie across a change to summer time.
  return new Date(corrected(corrected(wanted))).toISOString();
}

export function clamp(date: string, first: string, last: string): string {
  if (date < first) return first;
  return date > last ? last : date;
}

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** As a `datetime-local` field has it. */
export const localOf = (minute: LocalMinute): string =>
  `${dateOfMinute(minute)}T${clockTimeOf(minute)}`;
export const minuteOfLocal = (local: string): LocalMinute =>
  minuteOn(local.slice(0, 10), local.slice(11));

interface Place {
  date: string;
  start_time: string;
  end_time: string;
}

export function spanOf({ date, start_time, end_time }: Place): Span {
  return spanOn(date, { start: start_time, end: end_time });
}

export function spanOfEvent(event: Place & { end_date: string }): Span {
  return {
    start: minuteOn(event.date, event.start_time),
    end: minuteOn(event.end_date, event.end_time),
  };
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Counted from 1. */
export function weekOf(date: string, termStart: string): number {
  return Math.floor(daysBetween(mondayOf(termStart), date) / 7) + 1;
}
