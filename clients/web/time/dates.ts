// The domain's own date helpers bring in Luxon, which is too heavy for the first load.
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

export function mondayOf(date: string): string {
  return addDays(date, 1 - (new Date(date).getUTCDay() || 7));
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

export function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3, 5));
}

export function clamp(date: string, first: string, last: string): string {
  if (date < first) return first;
  return date > last ? last : date;
}

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** The clock times of the part of an event that falls on a date, if any does. */
export function spanOn(
  date: string,
  event: { start: string; end: string },
  timeZone: string,
): { start: string; end: string } | undefined {
  const start = wallClock(event.start, timeZone);
  const end = wallClock(event.end, timeZone);
  const endedByMidnight = start.date < date && end.date === date && end.time === '00:00';
  if (start.date > date || end.date < date || endedByMidnight) return undefined;
  return {
    start: start.date === date ? start.time : '00:00',
    end: end.date === date ? end.time : '24:00',
  };
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** Counted from 1. */
export function weekOf(date: string, termStart: string): number {
  return Math.floor(daysBetween(termStart, date) / 7) + 1;
}
