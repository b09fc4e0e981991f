import type { BodyOf, DataOf } from '#client/routes';
import { dateOfMinute, type Span } from '#time/span';
import { type AgendaEvent, api } from '../data/api';
import { instantAt, localOf } from '../time/dates';

export type EventFields = BodyOf<'post', '/calendar/events'>;
export type EventTimes = Pick<EventFields, 'start' | 'end' | 'all_day'>;

export function eventTimesOf({ start, end }: Span, all_day: boolean, timeZone: string): EventTimes {
  const shown = (minute: number): string =>
    all_day ? dateOfMinute(minute) : instantAt(localOf(minute), timeZone);
  return { all_day, start: shown(start), end: shown(end) };
}

/** Of a series, only this occurrence moves. */
export function moveEvent(
  event: AgendaEvent,
  span: Span,
  timeZone: string,
): Promise<DataOf<'put', '/calendar/events'>> {
  const occurrence = event.recurring ? event.occurrence : undefined;
  return api.put('/calendar/events', eventTimesOf(span, event.all_day, timeZone), {
    id: event.event_id,
    occurrence,
  });
}
