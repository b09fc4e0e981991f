import { memoize } from '#collections';
import { Refusal } from '#contracts/refusal';
import { type CalendarEvent, MAX_CALENDAR_EVENTS } from '#contracts/schedule/calendar-event';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { parseRrule, timesPerDay } from '../recurrence/recurrence-rule';
import type { Schedule } from '../schedule';

/** Every series is expanded to find the time that it blocks. */
const MAX_REPEATS_PER_DAY = 2000;
const MANY_REPEATS_PER_DAY = 200;
/** More than four years of full timetables. */
const MANY_LESSONS = 5000;
/** More than a busy year has. */
const MANY_ENTRIES = 1500;
/** Series made by hand once had no limit, and such an account must still be able to move. */
const MAX_MOVED_REPEATS_PER_DAY = 10 * MAX_REPEATS_PER_DAY;

const repeatsOfSeries = memoize(({ rrule }: CalendarEvent) => timesPerDay(parseRrule(rrule ?? '')));

const repeatsOf = (events: (CalendarEvent | undefined)[]): number =>
  events.reduce((sum, event) => sum + (event?.rrule ? repeatsOfSeries(event) : 0), 0);

const repeatsIn = memoize((events: Schedule['calendarEvents']) => repeatsOf(Object.values(events)));

const lessonsIn = memoize((courses: Schedule['courses']) =>
  Object.values(courses).reduce((sum, { lessons }) => sum + lessons.length, 0),
);

/** Whether laying out its series and lessons day by day takes only a moment. */
export const isUncrowded = ({ calendarEvents, courses }: Schedule): boolean =>
  repeatsIn(calendarEvents) <= MANY_REPEATS_PER_DAY && lessonsIn(courses) <= MANY_LESSONS;

const sizeOf = memoize((entries: object) => Object.keys(entries).length);

/** Whether it is crowded, or going through all of its items and events takes more than a moment. */
export const isLarge = (schedule: Schedule): boolean =>
  !isUncrowded(schedule) || sizeOf(schedule.items) + sizeOf(schedule.calendarEvents) > MANY_ENTRIES;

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

/** Why the calendar in an account's export is too large to take in, if it is. */
export function loadFaultsOf({ calendarEvents }: Schedule): string[] | undefined {
  const events = Object.values(calendarEvents);
  const fits =
    events.length <= MAX_CALENDAR_EVENTS && repeatsOf(events) <= MAX_MOVED_REPEATS_PER_DAY;
  return fits ? undefined : ['its calendar has more events or repeats than an account can'];
}
