import type { Wording } from '#contracts/language';
import { Refusal } from '#contracts/refusal';
import {
  type CalendarEvent,
  MAX_DESCRIPTION_LENGTH,
  MAX_LISTED_STARTS,
  MAX_REMINDER_OFFSET_MINUTES,
  MAX_REMINDERS_PER_EVENT,
} from '#contracts/schedule/calendar-event';
import type { PortableEvent } from '#contracts/schedule/calendar-exchange';
import { MAX_NAME_LENGTH } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import { ONE_OFF } from '#domain/recurrence/occurrences';
import { parseRrule } from '#domain/recurrence/recurrence-rule';
import { localDateTimeOf, MINUTE_MS } from '#time/wall-time';
import { clipped, orElse, quoted, Unreadable } from '../files/unreadable';
import { type Component, parameterOf, propertiesOf, propertyText } from './content-lines';
import { afterDuration, endOf, type Moment, momentOf, startNamedBy, startOf } from './event-times';
import { parseDuration } from './time-values';
import type { Zones } from './zones';

const MAX_TITLE_LENGTH = 1000;
const MAX_RULE_LENGTH = 2000;

function ruleOf(event: Component): string | null {
  const rules = new Set(propertiesOf(event, 'RRULE').map(({ value }) => value));
  if (rules.size > 1 || propertiesOf(event, 'EXRULE').length > 0) {
    throw new Unreadable(note('several-rules'));
  }
  const [written] = rules;
  if (written === undefined) return null;
  if (written.length > MAX_RULE_LENGTH) throw new Unreadable(note('rule-too-long'));

  const parts = written.toUpperCase().replace(/\s/g, '').split(';');
  // Some writers say COUNT=-1 for a series that has no count.
  const rule = parts.filter((part) => /^(?!COUNT=-1$)\w+=[\w,+-]+$/.test(part)).join(';');
  try {
    parseRrule(rule);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Unreadable(note('unknown-rule', { text: quoted(written) }));
  }
  return rule;
}

/** Only alarms that go by the start: the others have no meaning for a series. */
function remindersOf({ children }: Component): number[] {
  const minutes = children
    .filter((alarm) => propertyText(alarm, 'ACTION') !== 'NONE')
    .flatMap((alarm) => propertiesOf(alarm, 'TRIGGER'))
    .filter((trigger) => parameterOf(trigger, 'RELATED') !== 'END')
    .flatMap(({ value }) =>
      orElse(
        () => [parseDuration(value)],
        () => [],
      ),
    )
    .map(({ days, time }) => Math.round((0 - days - time) / MINUTE_MS))
    .filter((before) => before >= 0 && before <= MAX_REMINDER_OFFSET_MINUTES);
  return [...new Set(minutes)].slice(0, MAX_REMINDERS_PER_EVENT);
}

interface Listed {
  start: string;
  isDate: boolean;
  /** Where an RDATE is a period. */
  end?: string;
}

/** One bad date in a list costs that date and not the whole series, and is noted. */
function listedIn(event: Component, name: string, series: Moment, zones: Zones): Listed[] {
  const values = propertiesOf(event, name).flatMap((property) =>
    property.value.split(',', MAX_LISTED_STARTS + 1).map((text) => ({ property, text })),
  );
  if (values.length > MAX_LISTED_STARTS) {
    throw new Unreadable(note('too-many-dates', { max: MAX_LISTED_STARTS, name }));
  }
  const read = ({ property, text }: (typeof values)[number]): Listed[] => {
    const [first = '', last] = text.split('/');
    const moment = momentOf(property, zones, first);
    const listed = { start: startNamedBy(moment, series, zones), isDate: moment.isDate };
    if (last === undefined) return [listed];
    const end = /^\+?P/i.test(last)
      ? { ...moment, wall: afterDuration(moment, last, zones) }
      : momentOf(property, zones, last);
    return [{ ...listed, end: startNamedBy(end, series, zones) }];
  };
  const leaveOut = (reason: Wording): Listed[] => {
    zones.addNote(
      note('date-left-out', { title: quoted(propertyText(event, 'SUMMARY')), name, reason }),
    );
    return [];
  };
  return values
    .filter(({ text }) => text.trim())
    .flatMap((value) => orElse(() => read(value), leaveOut));
}

/** In the shape that the calendar expands. */
export function asStored(event: PortableEvent): CalendarEvent {
  return { ...event, id: 1, source: { kind: 'file' } };
}

/** The event, followed by those of its extra dates that have a length of their own. */
export function readEvent(component: Component, uid: string, zones: Zones): PortableEvent[] {
  const start = startOf(component, zones);
  const extra = listedIn(component, 'RDATE', start, zones);
  const excluded = listedIn(component, 'EXDATE', start, zones);
  const flag = (name: string): string => propertyText(component, name).toUpperCase();
  // Only a day that is marked busy is blocked: birthdays and holidays often say nothing.
  const status = flag('X-MICROSOFT-CDO-BUSYSTATUS');
  const isMarkedBusy = status ? ['BUSY', 'OOF'].includes(status) : flag('TRANSP') === 'OPAQUE';
  const isAllDay = start.isDate || flag('X-MICROSOFT-CDO-ALLDAYEVENT') === 'TRUE';
  const event: PortableEvent = {
    uid,
    recurrenceId: null,
    title: clipped(propertyText(component, 'SUMMARY'), MAX_TITLE_LENGTH),
    location: clipped(propertyText(component, 'LOCATION'), MAX_NAME_LENGTH),
    description: clipped(propertyText(component, 'DESCRIPTION'), MAX_DESCRIPTION_LENGTH),
    start: localDateTimeOf(start.wall),
    end: localDateTimeOf(endOf(component, start, zones)),
    timeZone: start.zone,
    allDay: start.isDate,
    busy: flag('TRANSP') !== 'TRANSPARENT' && (start.isDate || !isAllDay || isMarkedBusy),
    ...(start.isDate && isMarkedBusy && { blocksDays: true }),
    rrule: ruleOf(component),
    excludedStarts: excluded.map((one) => (one.isDate ? one.start.slice(0, 10) : one.start)),
    extraStarts: extra.filter(({ end }) => end === undefined).map((one) => one.start),
    reminderOffsetMinutes: remindersOf(component),
  };
  const periods = extra.flatMap(({ start: from, end }) =>
    end === undefined || event.excludedStarts.includes(from)
      ? []
      : [{ ...event, ...ONE_OFF, start: from, end: end < from ? from : end, recurrenceId: from }],
  );
  return [event, ...periods];
}
