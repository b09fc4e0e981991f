// The calendar library runs in UTC and is given local times, so that no zone ever shifts them.
import type { EventApi } from '@fullcalendar/react';
import type { LocalMinute, Span } from '#time/span';
import type { Block } from './blocks';

export const STEP_MINUTES = 5;
const MINUTE_MS = 60_000;

export const dateAt = (minute: LocalMinute): Date => new Date(minute * MINUTE_MS);
export const minuteAt = (date: Date | null): LocalMinute => Number(date) / MINUTE_MS;

export function spanAt({ start, end }: Pick<EventApi, 'start' | 'end'>): Span {
  return { start: minuteAt(start), end: minuteAt(end) };
}

export function blockOf(event: EventApi | null): Block | undefined {
  return event?.extendedProps.block as Block | undefined;
}
