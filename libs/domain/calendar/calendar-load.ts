import { memoize } from '#collections';
import { Refusal } from '#contracts/refusal';
import { type CalendarEvent, MAX_CALENDAR_EVENTS } from '#contracts/schedule/calendar-event';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { parseRrule, timesPerDay } from '../recurrence/recurrence-rule';
import type { Schedule } from '../schedule';

/** Every series is expanded to find the time that it blocks. */
const MAX_REPEATS_PER_DAY = 2000;
/** An export of 0.1.0 may hold more, since that release did not count series made by hand. */
const MAX_IMPORTED_REPEATS_PER_DAY = 10 * MAX_REPEATS_PER_DAY;

const repeatsOfSeries = memoize(({ rrule }: CalendarEvent) => timesPerDay(parseRrule(rrule ?? '')));

/** How many times a day their series repeat, in all. */
export const repeatsOf = (events: (CalendarEvent | undefined)[]): number =>
  events.reduce((sum, event) => sum + (event?.rrule ? repeatsOfSeries(event) : 0), 0);

export function checkEventCount(count: number): void {
  if (count <= MAX_CALENDAR_EVENTS) return;
  throw new Refusal('limit-exceeded', `A calendar holds at most ${MAX_CALENDAR_EVENTS} events.`);
}

/** Refuses a calendar that would be too slow to plan around. */
export function checkCalendarLoad(events: CalendarEvent[]): void {
  checkEventCount(events.length);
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

/** Why the calendar in an account's export is too large to take in, if it is. */
export function loadFaultsOf({ calendarEvents }: Schedule): string[] | undefined {
  const events = Object.values(calendarEvents);
  const fits =
    events.length <= MAX_CALENDAR_EVENTS && repeatsOf(events) <= MAX_IMPORTED_REPEATS_PER_DAY;
  return fits ? undefined : ['its calendar has more events or repeats than an account can'];
}
