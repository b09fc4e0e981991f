import ICAL from 'ical.js';
import { Info } from 'luxon';
import { groupBy } from '#collections';
import type { ExportedCalendar, PortableEvent } from '#contracts/schedule/calendar-exchange';
import { compactTime, parseRrule } from '#domain/recurrence/recurrence-rule';
import { blocksStudy } from '#domain/time/event-spans';
import { DAY_MS, instantOf, localDateTimeOf, MINUTE_MS, wallTimeOf } from '#time/wall-time';

// jCal (RFC 7265): iCalendar as arrays, from which ical.js writes the text.
type ValueType = 'text' | 'integer' | 'date' | 'date-time' | 'duration' | 'utc-offset' | 'unknown';

type JProperty = [name: string, parameters: object, type: ValueType, value: unknown];
type JComponent = [name: string, properties: JProperty[], children: JComponent[]];

function property(name: string, type: ValueType, value: string | number): JProperty {
  return [name, {}, type, value];
}

/** No zone changes its clocks and back again within this time. */
const SEARCH_STEP_MS = 14 * DAY_MS;

function utcOffset(minutes: number): string {
  const whole = Math.round(Math.abs(minutes));
  const digits = [Math.floor(whole / 60), whole % 60].map((part) => String(part).padStart(2, '0'));
  return (minutes < 0 ? '-' : '+') + digits.join(':');
}

function observance(at: number, before: number, after: number): JComponent {
  const properties = [
    property('dtstart', 'date-time', localDateTimeOf(at + before * MINUTE_MS)),
    property('tzoffsetfrom', 'utc-offset', utcOffset(before)),
    property('tzoffsetto', 'utc-offset', utcOffset(after)),
  ];
  return [after > before ? 'daylight' : 'standard', properties, []];
}

/** A VTIMEZONE that lists every change of the clocks from the first to the last year. */
function zoneDefinition(
  name: string,
  tzid: string,
  firstYear: number,
  lastYear: number,
): JComponent {
  const zone = Info.normalizeZone(name);
  const from = Date.UTC(firstYear - 1, 11, 1);
  const observances = [observance(from, zone.offset(from), zone.offset(from))];
  for (let step = from; step < Date.UTC(lastYear + 1, 0); step += SEARCH_STEP_MS) {
    let [early, late] = [step, step + SEARCH_STEP_MS];
    const [before, after] = [zone.offset(early), zone.offset(late)];
    if (before === after) continue;
    while (late - early > MINUTE_MS) {
      const middle = early + Math.floor((late - early) / 2 / MINUTE_MS) * MINUTE_MS;
      [early, late] = zone.offset(middle) === before ? [middle, late] : [early, middle];
    }
    observances.push(observance(late, before, after));
  }
  return ['vtimezone', [property('tzid', 'text', tzid)], observances];
}

/** Zones are written out for this many years around the present; clients know the rest by name. */
const ZONE_YEARS = 10;
const REFRESH_INTERVAL = 'PT1H';

// The library does not count the space that opens a folded line.
ICAL.foldLength = 74;

const inUtc = (instant: number): string => `${localDateTimeOf(instant)}Z`;

/** Fixed zones such as `UTC+5:30` have no name that a client would know, but repeats need one. */
const tzidOf = (zone: string): string => zone.replace(':', '');

/** The library escapes text, but passes on the control characters that iCalendar forbids. */
function text(name: string, value: string): JProperty {
  const lines = value.replace(/\r\n|[\r\u0085\u2028\u2029]/g, '\n');
  return property(name, 'text', lines.replace(/(?![\t\n])\p{Cc}/gu, ''));
}

function time(name: string, local: string, { allDay, timeZone }: PortableEvent): JProperty {
  if (allDay) return property(name, 'date', local.slice(0, 10));
  const value = localDateTimeOf(wallTimeOf(local));
  if (timeZone === null) return property(name, 'date-time', value);
  if (timeZone === 'UTC') return property(name, 'date-time', `${value}Z`);
  return [name, { tzid: tzidOf(timeZone) }, 'date-time', value];
}

/** UNTIL must be a date for an all-day series, and in UTC for any other. */
function repeatRule(rule: string, { allDay, timeZone }: PortableEvent): JProperty {
  const { at = 0, isUtc = true } = parseRrule(rule).UNTIL ?? {};
  const until = allDay
    ? compactTime(at).slice(0, 8)
    : `${compactTime(isUtc ? at : instantOf(at, timeZone ?? 'UTC'))}Z`;
  const written = rule
    .toUpperCase()
    .replace(/\s/g, '')
    .replace(/UNTIL=\w+/, `UNTIL=${until}`);
  return ICAL.Property.fromString(`RRULE:${written}`).toJSON() as JProperty;
}

function alarm(title: string, minutes: number): JComponent {
  const trigger = property('trigger', 'duration', `-PT${minutes}M`);
  return ['valarm', [text('action', 'DISPLAY'), text('description', title), trigger], []];
}

function eventComponent(event: PortableEvent, calendar: ExportedCalendar): JComponent {
  const { uid, title, location, description, start, end, rrule } = event;
  const withTime = (local: string): string => local + start.slice(local.length);
  const properties = [
    text('uid', uid),
    property('dtstamp', 'date-time', inUtc(Date.parse(calendar.changedAt))),
    property('sequence', 'integer', calendar.version),
    time('dtstart', start, event),
    // A deadline has no DTEND, which must be later than the start.
    ...(end > start ? [time('dtend', end, event)] : []),
    ...(rrule === null ? [] : [repeatRule(rrule, event)]),
    ...event.extraStarts.map((local) => time('rdate', local, event)),
    ...event.excludedStarts.map((local) => time('exdate', withTime(local), event)),
    text('summary', title),
    ...(location ? [text('location', location)] : []),
    ...(description ? [text('description', description)] : []),
    text('transp', blocksStudy(event) ? 'OPAQUE' : 'TRANSPARENT'),
  ];
  const alarms = event.reminderOffsetMinutes.map((minutes) => alarm(title, minutes));
  return ['vevent', properties, alarms];
}

function zoneDefinitions({ events, changedAt }: ExportedCalendar): JComponent[] {
  const present = new Date(changedAt).getUTCFullYear();
  const timed = events.filter(({ allDay }) => !allDay);
  return [...groupBy(timed, ({ timeZone }) => timeZone)].flatMap(([zone, own]) => {
    if (zone === null || zone === 'UTC') return [];
    const years = own.flatMap(({ start, end, rrule, extraStarts }) => [
      ...[start, end, ...extraStarts].map((local) => Number(local.slice(0, 4))),
      ...(rrule === null ? [] : [present + ZONE_YEARS]),
    ]);
    const span = [...new Set(years)].map((year) =>
      Math.min(Math.max(year, present - ZONE_YEARS), present + ZONE_YEARS),
    );
    return [zoneDefinition(zone, tzidOf(zone), Math.min(...span), Math.max(...span))];
  });
}

/** The same schedule gives the same bytes, wherever and whenever it is written. */
export function writeCalendar(calendar: ExportedCalendar): string {
  const properties = [
    text('version', '2.0'),
    text('prodid', '-//Termwise//Termwise//EN'),
    text('calscale', 'GREGORIAN'),
    property('x-wr-calname', 'unknown', 'Termwise'),
    property('x-wr-timezone', 'unknown', calendar.timeZone),
    property('refresh-interval', 'duration', REFRESH_INTERVAL),
    property('x-published-ttl', 'unknown', REFRESH_INTERVAL),
  ];
  const events = calendar.events.map((event) => eventComponent(event, calendar));
  return ICAL.stringify(['vcalendar', properties, [...zoneDefinitions(calendar), ...events]]);
}
