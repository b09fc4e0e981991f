import { IANAZone } from 'luxon';
import { Refusal } from '#contracts/refusal';
import type { CalendarEvent, EventChanges } from '#contracts/schedule/calendar-event';
import { parseRule } from './recurrence-rule';
import {
  DAY_MS,
  dayOf,
  localDateTimeOf,
  type WallTime,
  wallTimeAt,
  wallTimeOf,
} from '#time/wall-time';

const FIRST_YEAR = 1900;
const LAST_YEAR = 2200;

/** What an event is like unless more is said. */
export const EVENT_DEFAULTS: Omit<CalendarEvent, 'id' | 'title' | 'start' | 'end'> = {
  location: '',
  description: '',
  timeZone: null,
  allDay: false,
  busy: true,
  rrule: null,
  excludedStarts: [],
  extraStarts: [],
  source: { kind: 'manual' },
  uid: null,
  recurrenceId: null,
  reminderOffsetMinutes: [],
};

export function readTime(field: string, text: string, zone: string): WallTime {
  const year = Number(text.slice(0, 4));
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    throw new Refusal('invalid-input', `${field}: the year must be ${FIRST_YEAR} to ${LAST_YEAR}.`);
  }
  const hasOffset = /T.*(Z|[+-]\d\d:\d\d)$/.test(text);
  return hasOffset ? wallTimeAt(Date.parse(text), zone) : wallTimeOf(text);
}

function readRule(text: string | null): string | null {
  const rule = text
    ?.trim()
    .toUpperCase()
    .replace(/^RRULE:/, '');
  if (!rule) return null;
  parseRule(rule);
  return rule;
}

type Times = Pick<CalendarEvent, 'start' | 'end' | 'allDay' | 'timeZone'>;

/** An event that is given only a new start keeps its length. */
function timesAfter(event: CalendarEvent, changes: EventChanges, termZone: string): Times {
  if (changes.time_zone !== undefined && !IANAZone.isValidZone(changes.time_zone)) {
    throw new Refusal('invalid-input', 'time_zone: expected an IANA zone such as Europe/London.');
  }
  const zone = changes.time_zone ?? event.timeZone ?? termZone;
  const allDay = changes.all_day ?? (changes.start ? !changes.start.includes('T') : event.allDay);
  const length = allDay === event.allDay ? wallTimeOf(event.end) - wallTimeOf(event.start) : 0;
  const start = changes.start ? readTime('start', changes.start, zone) : wallTimeOf(event.start);
  const end = changes.end ? readTime('end', changes.end, zone) : start + length;
  if (end < start) throw new Refusal('invalid-input', 'end: it lies before the start.');

  if (!allDay) {
    return { allDay, timeZone: zone, start: localDateTimeOf(start), end: localDateTimeOf(end) };
  }
  const endDay = Math.max(dayOf(start) + 1, changes.end ? Math.ceil(end / DAY_MS) : dayOf(end));
  return {
    allDay,
    timeZone: null,
    start: localDateTimeOf(dayOf(start) * DAY_MS),
    end: localDateTimeOf(endDay * DAY_MS),
  };
}

export const longestFirst = (offsets: number[]): number[] =>
  [...new Set(offsets)].sort((a, b) => b - a);

export function withChanges(
  event: CalendarEvent,
  changes: EventChanges,
  termZone: string,
): CalendarEvent {
  const times = timesAfter(event, changes, termZone);
  const offsets = changes.reminder_offset_minutes ?? event.reminderOffsetMinutes;
  return {
    ...event,
    ...times,
    title: changes.title ?? event.title,
    location: changes.location ?? event.location,
    description: changes.description ?? event.description,
    busy: changes.busy ?? event.busy,
    ...(times.allDay && changes.busy && { blocksDays: true }),
    rrule: changes.rrule === undefined ? event.rrule : readRule(changes.rrule),
    // A day that was left out stays out when the series moves to another hour.
    excludedStarts:
      times.start === event.start
        ? event.excludedStarts
        : event.excludedStarts.map((start) => start.slice(0, 10)),
    reminderOffsetMinutes: longestFirst(offsets),
  };
}
