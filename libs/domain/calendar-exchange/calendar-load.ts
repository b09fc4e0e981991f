import { Refusal } from '#contracts/refusal';
import { type CalendarEvent, MAX_CALENDAR_EVENTS } from '#contracts/schedule/calendar-event';
import { parseRule, timesPerDay } from '../calendar/recurrence-rule';

/** Every series is expanded over the whole term to find the sections that it blocks. */
const MAX_REPEATS_PER_DAY = 2000;

/** Refuses a calendar that would be too slow to plan around. */
export function checkCalendarLoad(events: CalendarEvent[]): void {
  if (events.length > MAX_CALENDAR_EVENTS) {
    throw new Refusal('limit-exceeded', `A calendar holds at most ${MAX_CALENDAR_EVENTS} events.`);
  }
  const repeats = events
    .map(({ rrule }) => (rrule === null ? 0 : timesPerDay(parseRule(rrule))))
    .reduce((sum, times) => sum + times, 0);
  if (repeats > MAX_REPEATS_PER_DAY) {
    throw new Refusal(
      'limit-exceeded',
      `A calendar holds at most ${MAX_REPEATS_PER_DAY} series. One that repeats within a day counts for each time.`,
    );
  }
}
