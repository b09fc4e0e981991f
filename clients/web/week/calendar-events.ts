// The calendar library runs in UTC and is given local times, so that no zone ever shifts them.
import type { EventApi } from '@fullcalendar/react';
import { type LocalMinute, minutesOf, type Span } from '#time/span';
import type { Block } from './blocks';

export const STEP_MINUTES = 5;
const MINUTE_MS = 60_000;

export const dateAt = (minute: LocalMinute): Date => new Date(minute * MINUTE_MS);
export const minuteAt = (date: Date | null): LocalMinute => Number(date) / MINUTE_MS;

/** What takes no time gets a minute, or the library would give it an hour. */
export const drawnSpanOf = ({ start, end }: Span): Span => ({
  start,
  end: Math.max(end, start + 1),
});

export function rangeOf(span: Span): { start: Date; end: Date } {
  return { start: dateAt(span.start), end: dateAt(drawnSpanOf(span).end) };
}

export function spanAt({ start, end }: Pick<EventApi, 'start' | 'end'>): Span {
  const span = { start: minuteAt(start), end: minuteAt(end) };
  return minutesOf(span) === 1 ? { ...span, end: span.start } : span;
}

export function blockOf(event: EventApi | null): Block | undefined {
  return event?.extendedProps.block as Block | undefined;
}
