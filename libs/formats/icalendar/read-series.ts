import { MAX_LISTED_STARTS } from '#contracts/schedule/calendar-event';
import type { CalendarContent, PortableEvent } from '#contracts/schedule/calendar-exchange';
import { note } from '#contracts/words/import-notes';
import { occurrencesOf, ONE_OFF } from '#domain/recurrence/occurrences';
import { lastCounted } from '#domain/recurrence/recurrence';
import { compactTime, parseRrule, withRruleParts } from '#domain/recurrence/recurrence-rule';
import { DAY_MS, dayOf, instantOf, localDateTimeOf, wallTimeOf } from '#time/wall-time';
import { Unreadable } from '../files/unreadable';
import { type Component, parameterOf, propertiesOf, propertyText } from './content-lines';
import { momentOf, startNamedBy, startOf } from './event-times';
import { asStored, readEvent } from './read-event';
import type { Zones } from './zones';

/** All that a file says under one UID: an event or a series, and the instances that differ from it. */
export interface UidGroup {
  uid: string;
  master?: Component;
  instances: Component[];
}

type GroupContent = Pick<CalendarContent, 'events' | 'cancellations'>;

export const sequenceOf = (event: Component): number =>
  Number(propertyText(event, 'SEQUENCE')) || 0;

function meetsOn(series: PortableEvent, local: string, floatingZone: string): boolean {
  const from = instantOf(wallTimeOf(local.slice(0, 10)), series.timeZone ?? floatingZone);
  return !occurrencesOf(asStored(series), floatingZone, { from, to: from + DAY_MS }).next().done;
}

function endingAt(rule: string, lastStart: number, isUtc = false): string {
  const until = compactTime(lastStart) + (isUtc ? 'Z' : '');
  return withRruleParts(rule, { COUNT: undefined, UNTIL: until });
}

function movedRule(series: PortableEvent, shift: number, changesDay: boolean): string | null {
  if (series.rrule === null) return null;
  const rule = changesDay ? series.rrule.replace(/;BYDAY=[A-Z]{2}(?=;|$)/, '') : series.rrule;
  if (changesDay && rule.includes('BY')) {
    throw new Unreadable(note('series-moved'));
  }
  const parsed = parseRrule(series.rrule);
  const last = lastCounted(parsed, wallTimeOf(series.start));
  if (last !== Infinity) return endingAt(rule, last + shift);
  if (!parsed.UNTIL) return rule;
  return endingAt(rule, parsed.UNTIL.at + shift, parsed.UNTIL.isUtc);
}

/** RANGE=THISANDFUTURE: the series ends before the instance, which carries its dates on. */
function splitAt(series: PortableEvent, from: string, instance?: PortableEvent): PortableEvent[] {
  const earlier = {
    ...series,
    rrule: series.rrule && endingAt(series.rrule, wallTimeOf(from) - 1000),
    extraStarts: series.extraStarts.filter((start) => start < from),
  };
  if (!instance) return [earlier];

  const shift = wallTimeOf(instance.start) - wallTimeOf(from);
  const changesDay = dayOf(wallTimeOf(instance.start)) !== dayOf(wallTimeOf(from));
  const moved = (starts: string[]): string[] =>
    starts
      .filter((start) => start > from)
      .map((start) => localDateTimeOf(wallTimeOf(start) + shift).slice(0, start.length));
  const later = {
    ...instance,
    rrule: movedRule(series, shift, changesDay),
    excludedStarts: moved(series.excludedStarts),
    extraStarts: moved(series.extraStarts),
  };
  return [earlier, later];
}

/** A moved instance becomes an event of its own, and its series excludes the start that it had. */
export function readUidGroup(
  { uid, master, instances }: UidGroup,
  zones: Zones,
  cancelsAll: boolean,
): GroupContent {
  const isCancelled = (event: Component): boolean =>
    cancelsAll || /^CANCELL?ED$/i.test(propertyText(event, 'STATUS'));
  if (master && isCancelled(master)) {
    const title = propertyText(master, 'SUMMARY');
    return { events: [], cancellations: [{ uid, recurrenceId: null, title }] };
  }
  if (instances.length > MAX_LISTED_STARTS) {
    throw new Unreadable(note('too-many-exceptions', { max: MAX_LISTED_STARTS }));
  }

  const [first, ...periods] = master ? readEvent(master, uid, zones) : [];
  const changes = new Map<string, { event?: PortableEvent; isOnward: boolean }>(
    periods.map((event) => [event.start, { event, isOnward: false }]),
  );
  for (const instance of instances) {
    for (const property of propertiesOf(instance, 'RECURRENCE-ID').slice(0, 1)) {
      const moment = momentOf(property, zones);
      const recurrenceId = startNamedBy(moment, master ? startOf(master, zones) : moment, zones);
      // Thunderbird leaves an edited instance in the file when a later version of the series drops it.
      const isOlder = master !== undefined && sequenceOf(instance) < sequenceOf(master);
      if (isOlder && first && !meetsOn(first, recurrenceId, zones.floating)) continue;
      const [read] = isCancelled(instance) ? [] : readEvent(instance, uid, zones);
      const event = read && { ...read, ...ONE_OFF, recurrenceId };
      changes.set(recurrenceId, {
        event,
        isOnward: parameterOf(property, 'RANGE') === 'THISANDFUTURE',
      });
    }
  }

  const content: GroupContent = { events: [], cancellations: [] };
  let series = first;
  for (const [from, { event, isOnward }] of [...changes].sort(([a], [b]) => (a < b ? -1 : 1))) {
    if (series && isOnward) {
      const parts = splitAt(series, from, event);
      series = parts.pop();
      content.events.push(...parts.map((part) => excluding(part, from)));
      continue;
    }
    if (series) series = excluding(series, from);
    if (event) content.events.push(event);
    else if (!series) content.cancellations.push({ uid, recurrenceId: from });
  }
  return { ...content, events: [...(series ? [series] : []), ...content.events] };
}

function excluding(series: PortableEvent, start: string): PortableEvent {
  if (series.excludedStarts.length >= MAX_LISTED_STARTS) {
    throw new Unreadable(note('too-many-exceptions', { max: MAX_LISTED_STARTS }));
  }
  return { ...series, excludedStarts: [...series.excludedStarts, start] };
}
