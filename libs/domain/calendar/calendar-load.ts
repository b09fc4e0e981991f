import { Refusal } from '#contracts/refusal';
import { type CalendarEvent, MAX_CALENDAR_EVENTS } from '#contracts/schedule/calendar-event';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Schedule } from '../schedule';
import { parseRule, timesPerDay } from './recurrence-rule';

/** Every series is expanded to find the time that it blocks. */
const MAX_REPEATS_PER_DAY = 2000;

const repeatsOf = (events: (CalendarEvent | undefined)[]): number =>
  events.reduce((sum, event) => sum + (event?.rrule ? timesPerDay(parseRule(event.rrule)) : 0), 0);

/** Refuses a calendar that would be too slow to plan around. */
export function checkCalendarLoad(events: CalendarEvent[]): void {
  if (events.length > MAX_CALENDAR_EVENTS) {
    throw new Refusal('limit-exceeded', `A calendar holds at most ${MAX_CALENDAR_EVENTS} events.`);
  }
  if (repeatsOf(events) > MAX_REPEATS_PER_DAY) {
    throw new Refusal(
      'limit-exceeded',
      `A calendar holds at most ${MAX_REPEATS_PER_DAY} series. One that repeats within a day counts for each time.`,
    );
  }
}

/** The same for a change. One that adds no repeats always passes, so a full calendar can be edited. */
export function checkAddedLoad({ calendarEvents }: Schedule, changes: ScheduleEvent[]): void {
  const saved = changes.flatMap((change) =>
    change.type === 'CalendarEventAdded' || change.type === 'CalendarEventChanged'
      ? change.event
      : [],
  );
  const removedIds = changes.flatMap((change) =>
    change.type === 'CalendarEventRemoved' ? change.eventId : [],
  );
  const goneIds = new Set([...saved.map(({ id }) => id), ...removedIds]);
  if (repeatsOf(saved) <= repeatsOf([...goneIds].map((id) => calendarEvents[id]))) return;
  checkCalendarLoad([
    ...Object.values(calendarEvents).filter(({ id }) => !goneIds.has(id)),
    ...saved,
  ]);
}
