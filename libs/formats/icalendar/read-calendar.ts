import { createHash } from 'node:crypto';
import { groupBy } from '#collections';
import type { Wording } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import type { CalendarContent } from '#contracts/schedule/calendar-exchange';
import { MAX_NAME_LENGTH } from '#contracts/values';
import { note, numbered } from '#contracts/words/import-notes';
import { instantOf, wallTimeOf } from '#time/wall-time';
import { unpacked } from '../files/archive';
import { fileKindOf } from '../files/file-kind';
import { clipped, orElse, parsing, quoted, tooMuch, Unreadable } from '../files/unreadable';
import {
  type Component,
  isCalendar,
  parseCalendar,
  propertiesOf,
  propertyText,
  unfoldedText,
} from './content-lines';
import { deadlineIn } from './deadlines';
import { readUidGroup, sequenceOf, type UidGroup } from './read-series';
import { zoneByExactName } from './zone-names';
import { Zones } from './zones';

const MAX_EVENTS = 5000;
const MAX_SERIES = 1000;
const MAX_UID_LENGTH = 255;
const MAX_NOTES = 20;
const CALENDAR_IN_ARCHIVE = /^(?!__MACOSX).*\.ics$/i;

export interface CalendarReading extends CalendarContent {
  name: string;
  skipped: { where: Wording; reason: Wording }[];
  notes: Wording[];
}

const digest = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 32);

const contentKeyOf = (event: Component): string =>
  digest(...['SUMMARY', 'DTSTART', 'RRULE'].map((name) => propertyText(event, name)));

/** An event without a UID is known by what it says, so that a second import still finds it. */
function uidOf(event: Component): string {
  const uid = propertyText(event, 'UID') || contentKeyOf(event);
  return uid.length > MAX_UID_LENGTH ? digest(uid) : uid;
}

const isInstance = (event: Component): boolean => propertiesOf(event, 'RECURRENCE-ID').length > 0;

/** Of several versions the latest counts. Some exporters give all their events one UID; those all count. */
function uidGroupsOf(uid: string, events: Component[]): UidGroup[] {
  const inOrder = events.toSorted((a, b) => sequenceOf(a) - sequenceOf(b));
  const masters = inOrder.filter((event) => !isInstance(event));
  const newest = Math.max(...masters.map(sequenceOf));
  const current = masters.filter((event) => sequenceOf(event) === newest);
  const distinct = new Map(current.map((event) => [contentKeyOf(event), event]));
  const instances = inOrder.filter(isInstance);
  if (distinct.size <= 1) return [{ uid, master: current.at(-1), instances }];
  return [...distinct].map(([key, master], index) => ({
    uid: `${uid}#${key}`,
    master,
    instances: index === 0 ? instances : [],
  }));
}

/** A term that is left in the wrong zone would otherwise show every time shifted, without a word. */
function otherZoneNotes(calendar: Component, { events }: CalendarContent, own: string): Wording[] {
  const stated = zoneByExactName(propertyText(calendar, 'X-WR-TIMEZONE'));
  const others = events.flatMap(({ start, timeZone }) => {
    // UTC is how many programs write any zone.
    const zone = timeZone === 'UTC' ? stated : timeZone;
    if (!zone || zone === 'UTC') return [];
    return instantOf(wallTimeOf(start), zone) === instantOf(wallTimeOf(start), own) ? [] : [zone];
  });
  return [...new Set(others)].map((zone) => note('other-zone', { zone, own }));
}

export function readCalendarText(unfolded: string, floatingZone: string): CalendarReading {
  const calendar = parseCalendar(unfolded);
  const entries = calendar.children.filter(({ name }) => /^V(EVENT|TODO|JOURNAL)$/.test(name));
  const events = entries.filter(({ name }) => name === 'VEVENT');
  if (entries.length > MAX_EVENTS) throw tooMuch('events', MAX_EVENTS);
  if (events.filter((event) => propertyText(event, 'RRULE')).length > MAX_SERIES) {
    throw tooMuch('repeating events', MAX_SERIES);
  }

  const skipped: CalendarReading['skipped'] = [];
  const skip = (entry: Component, reason: Wording): void => {
    const [outer, inner] = [
      numbered('entry', entries.indexOf(entry)),
      quoted(propertyText(entry, 'SUMMARY')),
    ];
    skipped.push({ where: note('within', { outer, inner }), reason });
  };
  for (const entry of entries) {
    if (entry.name !== 'VEVENT') skip(entry, note('no-event'));
  }

  const zones = new Zones(calendar, floatingZone);
  const cancelsAll = propertyText(calendar, 'METHOD').toUpperCase() === 'CANCEL';
  const content: CalendarContent = {
    events: [],
    cancellations: [],
    deadlines: [],
    revisedUids: [],
    unreadUids: [],
    isComplete: calendar.isClosed,
  };
  for (const group of [...groupBy(events, uidOf)].flatMap(([uid, own]) => uidGroupsOf(uid, own))) {
    const members = [...(group.master ? [group.master] : []), ...group.instances];
    orElse(
      () => {
        const isCutOff =
          !calendar.isClosed && members.some((one) => one === events.at(-1) && !one.isClosed);
        if (isCutOff) throw new Unreadable(note('cut-off'));
        const read = readUidGroup(group, zones, cancelsAll);
        content.events.push(...read.events);
        content.cancellations.push(...read.cancellations);
        const { master } = group;
        if (!master) return;
        content.deadlines.push(
          ...read.events.flatMap((event) => deadlineIn(event, master, floatingZone) ?? []),
        );
        if (sequenceOf(master) > 0) content.revisedUids.push(group.uid);
      },
      (reason) => {
        content.unreadUids.push(group.uid);
        for (const member of members.slice(0, 1)) skip(member, reason);
      },
    );
    if (content.events.length > MAX_EVENTS) throw tooMuch('events', MAX_EVENTS);
  }
  const strayNotes = calendar.strayLines
    .slice(0, MAX_NOTES)
    .map((line) => note('stray-line', { text: quoted(line) }));
  return {
    ...content,
    name: clipped(propertyText(calendar, 'X-WR-CALNAME'), MAX_NAME_LENGTH),
    skipped,
    notes: [
      ...otherZoneNotes(calendar, content, floatingZone),
      ...zones.notes,
      ...strayNotes,
    ].slice(0, MAX_NOTES),
  };
}

/** Google Calendar exports an archive with a file for each calendar. */
function textIn(bytes: Uint8Array): string {
  if (fileKindOf(bytes) !== 'zip') return unfoldedText(bytes);
  const files = parsing('an archive', () => unpacked(bytes, CALENDAR_IN_ARCHIVE));
  return Object.values(files).map(unfoldedText).join('\n');
}

/** `timeZone` is the one in which times without a zone are meant. */
export function readCalendar(file: { bytes: Uint8Array; timeZone: string }): CalendarReading {
  const text = textIn(file.bytes);
  if (isCalendar(text)) return readCalendarText(text, file.timeZone);
  throw new Refusal(
    'unreadable-file',
    'This is not an iCalendar file: it has no BEGIN:VCALENDAR.',
  ).because({ code: 'not-a-calendar' });
}
