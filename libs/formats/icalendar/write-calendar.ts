import type { ExportedCalendar, PortableEvent } from '#contracts/schedule/calendar-exchange';
import { parseRule } from '#domain/calendar/recurrence-rule';
import { instantOf, localDateTimeOf, wallTimeOf } from '#time/wall-time';
import { groupBy } from '#collections';
import { escaped, foldedLine } from './content-lines';
import { compact } from './time-values';
import { zoneLines } from './write-zone';

/** Zones are written out for this many years around the present; clients know the rest by name. */
const ZONE_YEARS = 10;
const REFRESH_INTERVAL = 'PT1H';

const inUtc = (instant: number): string => `${compact(localDateTimeOf(instant))}Z`;

/** Fixed zones such as `UTC+5:30` have no name that a client would know, but repeats need one. */
const tzidOf = (zone: string): string => zone.replace(':', '');

function timeLine(name: string, local: string, { allDay, timeZone }: PortableEvent): string {
  if (allDay) return `${name};VALUE=DATE:${compact(local.slice(0, 10))}`;
  const value = compact(localDateTimeOf(wallTimeOf(local)));
  if (timeZone === null) return `${name}:${value}`;
  return timeZone === 'UTC' ? `${name}:${value}Z` : `${name};TZID=${tzidOf(timeZone)}:${value}`;
}

/** UNTIL must be a date for an all-day series, and in UTC for any other. */
function ruleLine(rule: string, { allDay, timeZone }: PortableEvent): string {
  const until = parseRule(rule).UNTIL;
  const written = `RRULE:${rule.toUpperCase().replace(/\s/g, '')}`;
  if (!until) return written;
  const value = allDay
    ? compact(localDateTimeOf(until.at).slice(0, 10))
    : inUtc(until.isUtc ? until.at : instantOf(until.at, timeZone ?? 'UTC'));
  return written.replace(/UNTIL=\w+/, `UNTIL=${value}`);
}

function alarmLines(title: string, minutes: number): string[] {
  const trigger = `TRIGGER:-PT${minutes}M`;
  return ['BEGIN:VALARM', 'ACTION:DISPLAY', `DESCRIPTION:${escaped(title)}`, trigger, 'END:VALARM'];
}

function eventLines(event: PortableEvent, { changedAt, version }: ExportedCalendar): string[] {
  const { uid, title, location, description, start, end, rrule } = event;
  const withTime = (local: string): string => local + start.slice(local.length);
  return [
    'BEGIN:VEVENT',
    `UID:${escaped(uid)}`,
    `DTSTAMP:${inUtc(Date.parse(changedAt))}`,
    `SEQUENCE:${version}`,
    timeLine('DTSTART', start, event),
    // A deadline has no DTEND, which must be later than the start.
    ...(end > start ? [timeLine('DTEND', end, event)] : []),
    ...(rrule === null ? [] : [ruleLine(rrule, event)]),
    ...event.extraStarts.map((local) => timeLine('RDATE', local, event)),
    ...event.excludedStarts.map((local) => timeLine('EXDATE', withTime(local), event)),
    `SUMMARY:${escaped(title)}`,
    ...(location ? [`LOCATION:${escaped(location)}`] : []),
    ...(description ? [`DESCRIPTION:${escaped(description)}`] : []),
    ...(event.busy && !event.allDay ? [] : ['TRANSP:TRANSPARENT']),
    ...event.reminderOffsetMinutes.flatMap((minutes) => alarmLines(title, minutes)),
    'END:VEVENT',
  ];
}

function zonesLines({ events, changedAt }: ExportedCalendar): string[] {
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
    return zoneLines(zone, tzidOf(zone), Math.min(...span), Math.max(...span));
  });
}

/** The same schedule gives the same bytes, wherever and whenever it is written. */
export function writeCalendar(calendar: ExportedCalendar): string {
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Termwise//Termwise//EN',
    'CALSCALE:GREGORIAN',
    'X-WR-CALNAME:Termwise',
    `X-WR-TIMEZONE:${calendar.timeZone}`,
    `REFRESH-INTERVAL;VALUE=DURATION:${REFRESH_INTERVAL}`,
    `X-PUBLISHED-TTL:${REFRESH_INTERVAL}`,
    ...zonesLines(calendar),
    ...calendar.events.flatMap((event) => eventLines(event, calendar)),
    'END:VCALENDAR',
  ];
  return lines.map((line) => `${foldedLine(line)}\r\n`).join('');
}
