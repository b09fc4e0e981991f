import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import type { LocalDate } from '#contracts/values';
import { groupBy, memoize, range } from '#collections';
import { clockChangesIn } from '#time/clock-changes';
import { dayOfMinute, instantOfMinute, type LocalMinute, minuteOn, type Span } from '#time/span';
import { DAY_MS, dayOf, MINUTE_MS, wallTimeAt, wallTimeOf } from '#time/wall-time';
import { type Schedule, zoneOn } from '../schedule';
import { isRecurring, type Occurrence, occurrencesTouching } from '../recurrence/occurrences';

/** Series have no end, so they are expanded for this many days at a time. */
const PAGE_DAYS = 16;
const MAX_REMEMBERED_PAGES = 128;

/** One occurrence of an event, on the local clock. */
export interface EventSpan {
  event: CalendarEvent;
  span: Span;
  /** In epoch milliseconds. It tells the occurrences of a series apart. */
  startsAt: number;
  /** Where it stops being in the way: at the end of `span`, unless the clocks go back meanwhile. */
  busyUntil: LocalMinute;
}

export function blocksStudy({
  busy,
  allDay,
  blocksDays,
}: Omit<CalendarEvent, 'id' | 'source'>): boolean {
  return busy && (!allDay || blocksDays === true);
}

interface Page {
  zone: string;
  firstDay: number;
}

interface OnDay extends EventSpan {
  day: number;
}

/** Remembers the pages of something immutable, for as long as it lives. */
function paged<Source extends object, Value>(
  compute: (source: Source, page: Page) => Value,
): (source: Source, page: Page) => Value {
  const pagesOf = memoize<Source, Map<string, Value>>(() => new Map());
  return (source, page) => {
    const [pages, key] = [pagesOf(source), `${page.zone} ${page.firstDay}`];
    if (!pages.has(key) && pages.size >= MAX_REMEMBERED_PAGES) pages.clear();
    const value = pages.get(key) ?? compute(source, page);
    pages.set(key, value);
    return value;
  };
}

export function spanOfOccurrence({ start, end }: Occurrence, zone: string): Span {
  const first = Math.floor(wallTimeAt(start, zone) / MINUTE_MS);
  if (end === start) return { start: first, end: first };
  const last = Math.ceil(wallTimeAt(end, zone) / MINUTE_MS);
  // When the clocks go back, an event can end at an earlier time than it began.
  return { start: first, end: last > first ? last : first + Math.ceil((end - start) / MINUTE_MS) };
}

/** A time that is shown twice means the first, so what ends in the second has lasted through all of that. */
function busyUntilOf({ end: instant }: Occurrence, { end }: Span, zone: string): LocalMinute {
  if (instantOfMinute(end, zone).getTime() >= instant) return end;
  return clockChangesIn({ start: end, end: end + 1 }, zone)[0]?.end ?? end;
}

/** Remembered per event, so that changing one event expands only that one again. */
const daysOfEvent = paged((event: CalendarEvent, { zone, firstDay }): OnDay[] => {
  const lastDay = firstDay + PAGE_DAYS - 1;
  const window = { from: (firstDay - 1) * DAY_MS, to: (lastDay + 2) * DAY_MS };
  const days: OnDay[] = [];
  let coveredUntil = -Infinity;
  for (const occurrence of occurrencesTouching(event, zone, window)) {
    const span = spanOfOccurrence(occurrence, zone);
    const start = dayOfMinute(span.start);
    // Occurrences that outlast their interval would otherwise be on each day many times over.
    const later = range(
      Math.max(start + 1, dayOfMinute(coveredUntil), firstDay),
      Math.min(dayOfMinute(span.end - 1), lastDay),
    );
    coveredUntil = span.end;
    const busyUntil = busyUntilOf(occurrence, span, zone);
    for (const day of [start, ...later])
      days.push({ event, span, startsAt: occurrence.start, busyUntil, day });
  }
  return days;
});

/** The days that an event may touch. No two zones' clocks are two days apart. */
const reachOf = memoize((event: CalendarEvent) =>
  isRecurring(event)
    ? { event, first: -Infinity, last: Infinity }
    : { event, first: dayOf(wallTimeOf(event.start)) - 2, last: dayOf(wallTimeOf(event.end)) + 2 },
);
const reachesOf = memoize((events: Schedule['calendarEvents']) =>
  Object.values(events).map((event) => reachOf(event)),
);

const eventsByDay = paged((events: Schedule['calendarEvents'], page) => {
  const near = reachesOf(events).filter(
    ({ first, last }) => first < page.firstDay + PAGE_DAYS && last >= page.firstDay,
  );
  return groupBy(
    near.flatMap(({ event }) => daysOfEvent(event, page)),
    ({ day }) => day,
  );
});

/** The occurrences that start on a date, and those that last into it. */
export function eventSpansOn(schedule: Schedule, date: LocalDate): readonly EventSpan[] {
  const day = dayOfMinute(minuteOn(date));
  const page = { zone: zoneOn(schedule, date), firstDay: Math.floor(day / PAGE_DAYS) * PAGE_DAYS };
  return eventsByDay(schedule.calendarEvents, page).get(day) ?? [];
}
