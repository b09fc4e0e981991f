import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '#contracts/refusal';
import {
  type CalendarChange,
  type CalendarEvent,
  type LocalDateTime,
  type SeriesPart,
} from '#contracts/schedule/calendar-event';
import type { CommandOf } from '#contracts/schedule/commands';
import type { ScheduleEvent } from '#contracts/schedule/events';
import { localDateTimeOf, wallTimeAt } from '#time/wall-time';
import { withDisplaced } from '../placements/displacement';
import { isRecurring, occurrencesOf, ONE_OFF } from '../recurrence/occurrences';
import { currentTerm, eventOf, idSeries, type Schedule } from '../schedule';
import { checkAddedLoad, checkEventCount } from './calendar-load';
import { changedSeries } from './change-series';
import { EVENT_DEFAULTS, withEventChanges } from './event-fields';
import { excluding, instancesOf, seriesOfInstance, splitSeries, startingAt } from './series';

const NOT_YET_TIMED = { start: localDateTimeOf(0), end: localDateTimeOf(0) };

/** The part of an event that a command means. `start` is the occurrence that it was chosen at. */
interface Part {
  event: CalendarEvent;
  scope: NonNullable<SeriesPart['scope']>;
  start: LocalDateTime;
  zone: string;
}

function editableEvent(schedule: Schedule, eventId: number): CalendarEvent {
  const event = eventOf(schedule, eventId);
  if (event.source.kind !== 'subscription') return event;
  throw new Refusal(
    'conflict',
    `"${event.title}" comes from a subscribed calendar. Change it there, or unsubscribe.`,
  ).because({ code: 'subscribed-event' });
}

function startOfOccurrence(event: CalendarEvent, occurrence: string, zone: string): LocalDateTime {
  const from = Date.parse(occurrence);
  const [found] = occurrencesOf(event, zone, { from, to: from + 1 });
  if (found) return localDateTimeOf(wallTimeAt(found.start, zone));
  throw new Refusal('event-not-found', `"${event.title}" does not start at ${occurrence}.`);
}

function chosenPart(schedule: Schedule, { eventId, occurrence, scope: given }: SeriesPart): Part {
  const chosen = editableEvent(schedule, eventId);
  const zone = chosen.timeZone ?? currentTerm(schedule).timeZone;
  const own = occurrence ? startOfOccurrence(chosen, occurrence, zone) : chosen.start;
  const series = given && given !== 'one' ? seriesOfInstance(schedule, chosen) : undefined;
  const [event, start] = series ? [series, chosen.recurrenceId ?? own] : [chosen, own];
  const scope = given ?? (occurrence ? 'one' : 'all');
  const isWhole = !isRecurring(event) || (scope === 'following' && start <= event.start);
  return { event, scope: isWhole ? 'all' : scope, start, zone };
}

function newId(schedule: Schedule): number {
  checkEventCount(Object.keys(schedule.calendarEvents).length + 1);
  return idSeries(schedule, 'event')();
}

function saving(schedule: Schedule, events: CalendarEvent[]): ScheduleEvent[] {
  const change = events.flatMap((event): CalendarChange[] => {
    const stored = schedule.calendarEvents[event.id];
    if (isDeepStrictEqual(stored, event)) return [];
    return [{ type: stored ? 'CalendarEventChanged' : 'CalendarEventAdded', event }];
  });
  checkAddedLoad(schedule, change);
  return withDisplaced(schedule, change);
}

const instancesFrom = (schedule: Schedule, { event, start }: Part): CalendarEvent[] =>
  instancesOf(schedule, event).filter(({ recurrenceId }) => (recurrenceId ?? '') >= start);

export function addEvent(schedule: Schedule, { fields }: CommandOf<'AddEvent'>): ScheduleEvent[] {
  const blank = { ...EVENT_DEFAULTS, ...NOT_YET_TIMED, id: newId(schedule), title: fields.title };
  return saving(schedule, [withEventChanges(blank, fields, currentTerm(schedule).timeZone)]);
}

export function changeEvent(
  schedule: Schedule,
  { changes, ...target }: CommandOf<'ChangeEvent'>,
): ScheduleEvent[] {
  const part = chosenPart(schedule, target);
  const { event, scope, start, zone } = part;
  const edit = { changes, start, zone };
  if (scope === 'all')
    return saving(schedule, changedSeries(event, instancesOf(schedule, event), edit));

  const split = { id: newId(schedule), splitFrom: event.id };
  if (scope === 'one') {
    const instance = { ...startingAt(event, start), ...ONE_OFF, ...split, recurrenceId: start };
    return saving(schedule, [excluding(event, start), withEventChanges(instance, changes, zone)]);
  }
  // The later part is the student's own: its file knows only the one series.
  const { earlier, later } = splitSeries(event, start, zone);
  const own = { ...later, ...split, source: EVENT_DEFAULTS.source, uid: null };
  return saving(schedule, [earlier, ...changedSeries(own, instancesFrom(schedule, part), edit)]);
}

export function removeEvent(schedule: Schedule, target: CommandOf<'RemoveEvent'>): ScheduleEvent[] {
  const part = chosenPart(schedule, target);
  const { event, scope, start, zone } = part;
  const removed = ({ id }: CalendarEvent): CalendarChange => ({
    type: 'CalendarEventRemoved',
    eventId: id,
  });
  if (scope === 'all') return [event, ...instancesOf(schedule, event)].map(removed);
  if (scope === 'one') return [{ type: 'CalendarEventChanged', event: excluding(event, start) }];
  return [
    { type: 'CalendarEventChanged', event: splitSeries(event, start, zone).earlier },
    ...instancesFrom(schedule, part).map(removed),
  ];
}
