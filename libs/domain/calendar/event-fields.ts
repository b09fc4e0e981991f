import { IANAZone } from 'luxon';
import { Refusal } from '#contracts/refusal';
import type { CalendarEvent, EventEdit } from '#contracts/schedule/calendar-event';
import {
  DAY_MS,
  dayOf,
  instantOf,
  localDateTimeOf,
  type WallTime,
  wallTimeAt,
  wallTimeOf,
} from '#time/wall-time';
import { timesFitting } from '../recurrence/recurrence';
import { parseRrule } from '../recurrence/recurrence-rule';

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

export function readWallTime(field: string, text: string, zone: string): WallTime {
  const year = Number(text.slice(0, 4));
  if (year < FIRST_YEAR || year > LAST_YEAR) {
    throw new Refusal('invalid-input', `${field}: the year must be ${FIRST_YEAR} to ${LAST_YEAR}.`);
  }
  const hasOffset = /T.*(Z|[+-]\d\d:\d\d)$/.test(text);
  return hasOffset ? wallTimeAt(Date.parse(text), zone) : wallTimeOf(text);
}

export function readRrule(text: string | null): string | null {
  const rule = text
    ?.trim()
    .toUpperCase()
    .replace(/^RRULE:/, '');
  if (!rule) return null;
  parseRrule(rule);
  return rule;
}

function endsBeforeStart(field: 'end' | 'rrule'): Refusal {
  const refusal = new Refusal('invalid-input', `${field}: it ends before the start.`);
  return refusal.because({ code: 'ends-before-start', field });
}

/** A series begins on the first day that its rule names: "every weekday" has no Saturday. */
function startingOnRule(event: CalendarEvent, termZone: string): CalendarEvent {
  if (event.rrule === null) return event;
  const [rule, given] = [parseRrule(event.rrule), wallTimeOf(event.start)];
  const [start] = timesFitting(rule, given, given, Infinity);
  const { at: until = Infinity, isUtc = false } = rule.UNTIL ?? {};
  const asUntil = (wall: WallTime): number =>
    isUtc && !event.allDay ? instantOf(wall, event.timeZone ?? termZone) : wall;
  if (start === undefined || asUntil(start) > until) throw endsBeforeStart('rrule');
  const end = wallTimeOf(event.end) + start - given;
  return { ...event, start: localDateTimeOf(start), end: localDateTimeOf(end) };
}

type Times = Pick<CalendarEvent, 'start' | 'end' | 'allDay' | 'timeZone'>;

/** An event that is given only a new start keeps its length. */
function timesAfter(event: CalendarEvent, changes: EventEdit, termZone: string): Times {
  if (changes.timeZone !== undefined && !IANAZone.isValidZone(changes.timeZone)) {
    throw new Refusal(
      'invalid-input',
      'time_zone: expected an IANA zone such as Europe/London.',
    ).because({ code: 'unknown-zone', field: 'time_zone' });
  }
  const zone = changes.timeZone ?? event.timeZone ?? termZone;
  const allDay = changes.allDay ?? (changes.start ? !changes.start.includes('T') : event.allDay);
  const length = allDay === event.allDay ? wallTimeOf(event.end) - wallTimeOf(event.start) : 0;
  const start = changes.start
    ? readWallTime('start', changes.start, zone)
    : wallTimeOf(event.start);
  const end = changes.end ? readWallTime('end', changes.end, zone) : start + length;
  if (end < start) throw endsBeforeStart('end');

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

export function withEventChanges(
  event: CalendarEvent,
  changes: EventEdit,
  termZone: string,
): CalendarEvent {
  const times = timesAfter(event, changes, termZone);
  const changed: CalendarEvent = {
    ...event,
    ...times,
    title: changes.title ?? event.title,
    location: changes.location ?? event.location,
    description: changes.description ?? event.description,
    busy: changes.busy ?? event.busy,
    ...(times.allDay && changes.busy && { blocksDays: true }),
    rrule: changes.rrule === undefined ? event.rrule : readRrule(changes.rrule),
    reminderOffsetMinutes: longestFirst(
      changes.reminderOffsetMinutes ?? event.reminderOffsetMinutes,
    ),
  };
  const keepsRule = changed.start === event.start && changed.rrule === event.rrule;
  return keepsRule ? changed : startingOnRule(changed, termZone);
}
