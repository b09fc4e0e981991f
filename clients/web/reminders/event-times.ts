import type { BodyOf } from '#client/routes';
import { addDays, instantAt, wallClock } from '../time/dates';

const HOUR_MS = 3_600_000;

/** An event's times as its form shows them: local, such as `2026-03-09T08:00`. */
export interface Span {
  start: string;
  /** For an all-day event, a time on its last day. */
  end: string;
  allDay: boolean;
}

const msOf = (local: string): number => Date.parse(`${local}Z`);
const shifted = (local: string, ms: number): string =>
  new Date(msOf(local) + ms).toISOString().slice(0, 16);

export function hourFrom(start: string): Span {
  return { start, end: shifted(start, HOUR_MS), allDay: false };
}

export function spanOf(
  event: { start: string; end: string; all_day: boolean },
  timeZone: string,
): Span {
  const [start, end] = [wallClock(event.start, timeZone), wallClock(event.end, timeZone)];
  if (event.all_day)
    return { start: `${start.date}T09:00`, end: `${addDays(end.date, -1)}T10:00`, allDay: true };
  return { start: `${start.date}T${start.time}`, end: `${end.date}T${end.time}`, allDay: false };
}

/** A new start takes the end along. */
export function startingAt(span: Span, start: string): Span {
  const length = msOf(span.end) - msOf(span.start);
  const isWhole = length >= 0 && !Number.isNaN(msOf(start));
  return { ...span, start, end: isWhole ? shifted(start, length) : span.end };
}

export function timesOf(
  { start, end, allDay }: Span,
  timeZone: string,
): Pick<BodyOf<'post', '/calendar/events'>, 'start' | 'end' | 'all_day'> {
  if (allDay)
    return { all_day: true, start: start.slice(0, 10), end: addDays(end.slice(0, 10), 1) };
  return { all_day: false, start: instantAt(start, timeZone), end: instantAt(end, timeZone) };
}
