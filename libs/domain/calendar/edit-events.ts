import { Refusal } from '#contracts/refusal';
import {
  type CalendarChange,
  type CalendarEvent,
  type EventChanges,
  type EventFields,
  type EventTarget,
  MAX_CALENDAR_EVENTS,
  MAX_LISTED_STARTS,
  type SavedEvent,
} from '#contracts/schedule/calendar-event';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Decision } from '../decider';
import { displacing } from '../placements/displacement';
import { currentTerm, idSeries, type Schedule } from '../schedule';
import { EVENT_DEFAULTS, withChanges } from './event-fields';
import { eventOf, eventView } from './event-views';
import { isRecurring, occurrencesOf } from './occurrences';
import { localDateTimeOf, wallTimeAt } from '#time/wall-time';

type Saving = Decision<ScheduleEvent, SavedEvent>;

const NOT_YET_TIMED = { start: localDateTimeOf(0), end: localDateTimeOf(0) };

export function addEvent(schedule: Schedule, fields: EventFields, now: Date): Saving {
  const blank = { ...EVENT_DEFAULTS, ...NOT_YET_TIMED, id: newId(schedule), title: fields.title };
  const event = withChanges(blank, fields, currentTerm(schedule).timeZone);
  return saving(schedule, { type: 'CalendarEventAdded', event }, now);
}

/** An occurrence that is changed alone leaves its series and becomes an event of its own. */
export function changeEvent(
  schedule: Schedule,
  { changes, ...target }: EventTarget & { changes: EventChanges },
  now: Date,
): Saving {
  const zone = currentTerm(schedule).timeZone;
  const whole = editableEvent(schedule, target.id);
  const split = splitOff(whole, target.occurrence, zone);
  if (!split) {
    const event = withChanges(whole, changes, zone);
    return saving(schedule, { type: 'CalendarEventChanged', event }, now);
  }
  const event = withChanges({ ...split.instance, id: newId(schedule) }, changes, zone);
  const leaving = { type: 'CalendarEventChanged', event: split.rest } as const;
  return saving(schedule, { type: 'CalendarEventAdded', event }, now, [leaving]);
}

export function removeEvent(
  schedule: Schedule,
  { id, occurrence }: EventTarget,
): Decision<ScheduleEvent, { id: number; title: string }> {
  const event = editableEvent(schedule, id);
  const split = splitOff(event, occurrence, currentTerm(schedule).timeZone);
  const change: CalendarChange = split
    ? { type: 'CalendarEventChanged', event: split.rest }
    : { type: 'CalendarEventRemoved', eventId: id };
  return { events: [change], result: { id, title: event.title } };
}

function newId(schedule: Schedule): number {
  if (Object.keys(schedule.calendarEvents).length >= MAX_CALENDAR_EVENTS) {
    throw new Refusal('limit-exceeded', `A calendar holds at most ${MAX_CALENDAR_EVENTS} events.`);
  }
  return idSeries(schedule, 'event')();
}

function editableEvent(schedule: Schedule, eventId: number): CalendarEvent {
  const event = eventOf(schedule, eventId);
  if (event.source.kind !== 'subscription') return event;
  throw new Refusal(
    'conflict',
    `"${event.title}" comes from a subscribed calendar. Change it there, or unsubscribe.`,
  );
}

/** Nothing is split off where no occurrence is named, or the event has no other. */
function splitOff(
  event: CalendarEvent,
  occurrence: string | undefined,
  termZone: string,
): { rest: CalendarEvent; instance: CalendarEvent } | undefined {
  if (occurrence === undefined) return undefined;
  const from = Date.parse(occurrence);
  const [found] = occurrencesOf(event, termZone, { from, to: from + 1 });
  if (!found) {
    throw new Refusal('event-not-found', `"${event.title}" does not start at ${occurrence}.`);
  }
  if (!isRecurring(event)) return undefined;
  if (event.excludedStarts.length >= MAX_LISTED_STARTS) {
    throw new Refusal('limit-exceeded', `A series has at most ${MAX_LISTED_STARTS} exceptions.`);
  }

  const local = (instant: number): string =>
    localDateTimeOf(wallTimeAt(instant, event.timeZone ?? termZone));
  const [start, end] = [local(found.start), local(found.end)];
  const once = { rrule: null, excludedStarts: [], extraStarts: [] };
  return {
    rest: { ...event, excludedStarts: [...event.excludedStarts, start] },
    instance: { ...event, ...once, start, end, recurrenceId: start },
  };
}

function saving(
  schedule: Schedule,
  change: Extract<CalendarChange, { event: CalendarEvent }>,
  now: Date,
  earlier: CalendarChange[] = [],
): Saving {
  const { events, result: displaced } = displacing(schedule, [...earlier, change]);
  const view = eventView(change.event, currentTerm(schedule).timeZone, now);
  return { events, result: { ...view, displaced } };
}
