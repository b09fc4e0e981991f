import type {
  EventChanges,
  EventEdit,
  EventTarget,
  SavedEvent,
  SeriesPart,
} from '#contracts/schedule/calendar-event';
import { viewOfEvent } from '#domain/calendar/event-views';
import { seriesOfInstance } from '#domain/calendar/series';
import { eventOf } from '#domain/schedule';
import type { Outcome } from '../stream/schedules';

export function eventEditOf(changes: EventChanges): EventEdit {
  const { all_day, time_zone, reminder_offset_minutes, ...same } = changes;
  return {
    ...same,
    allDay: all_day,
    timeZone: time_zone,
    reminderOffsetMinutes: reminder_offset_minutes,
  };
}

export function seriesPartOf({ id, occurrence, scope }: EventTarget): SeriesPart {
  return { eventId: id, occurrence, scope };
}

/** The event that a command made, or else the one that it was meant for. */
export function savedEvent(
  { before, after, now, displaced }: Outcome,
  target?: EventTarget,
): SavedEvent {
  const isMade = after.lastIds.event > before.lastIds.event;
  const event = eventOf(after, target && !isMade ? target.id : after.lastIds.event);
  const series = target?.scope === 'all' ? seriesOfInstance(after, event) : undefined;
  return { ...viewOfEvent(after, series ?? event, now), displaced };
}
