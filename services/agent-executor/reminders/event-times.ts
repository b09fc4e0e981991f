import { Refusal } from '#contracts/refusal';
import {
  type CalendarEvent,
  type EventChanges,
  MAX_REMINDERS_PER_EVENT,
} from '#contracts/schedule/calendar-event';
import { nextOccurrence, type Occurrence, occurrencesOf } from '#domain/calendar/occurrences';
import { HOUR_MS, instantOf, localDateTimeOf, MINUTE_MS, wallTimeOf } from '#time/wall-time';
import { timestamp } from '#time/dates';
import type { SpokenDate } from '#language/dates/spoken-date';
import type { Listener } from './listener';

const DEFAULT_TIME = '09:00:00';

/** The times that words give an event, and what the user should hear about how they were read. */
export interface Timing {
  times: Pick<EventChanges, 'end' | 'rrule'> & { start: string };
  remarks: string[];
}

/** A day, several days or a part of a day: anything but times on the clock. */
const isLoose = ({ kind, value, isPartOfDay }: SpokenDate): boolean =>
  kind === 'date' || isPartOfDay || /T00:00:00\/.*T00:00:00$/.test(value);

/** The default hour or, once that has gone, the next full hour that the words still cover. */
function looseStart(spoken: SpokenDate, listener: Listener): string {
  const usual = spoken.isPartOfDay
    ? spoken.value.slice(0, 19)
    : `${spoken.value.slice(0, 10)}T${DEFAULT_TIME}`;
  if (usual > listener.now || spoken.rrule) return usual;
  const nextHour = (Math.floor(wallTimeOf(listener.now) / HOUR_MS) + 1) * HOUR_MS;
  const isCovered = instantOf(nextHour, listener.zone) <= listener.windowOf(spoken).to;
  return isCovered ? localDateTimeOf(nextHour) : usual;
}

function timingOf(spoken: SpokenDate, listener: Listener): Timing {
  const [start = '', end] = isLoose(spoken)
    ? [looseStart(spoken, listener)]
    : spoken.value.split('/');
  if ((end ?? start) < listener.now && !spoken.rrule) listener.refusePast(start);
  const exact = (local: string): string =>
    timestamp(new Date(instantOf(wallTimeOf(local), listener.zone)), listener.zone);
  return {
    times: { start: exact(start), end: end && exact(end), rrule: spoken.rrule },
    remarks: [
      isLoose(spoken) ? listener.words.defaultHour(start.slice(11, 16)) : '',
      listener.sayAlternatives(spoken),
    ],
  };
}

export const newTiming = (when: string, listener: Listener): Timing =>
  timingOf(listener.read(when), listener);

/** If each reminder that was asked for has passed already, one comes at the start. */
export function withOneToCome(
  offsets: number[],
  { start, rrule }: Timing['times'],
  now: Date,
): number[] {
  const minutesLeft = (Date.parse(start) - now.getTime()) / MINUTE_MS;
  const haveAllPassed =
    offsets.length > 0 && offsets.every((offset) => offset > Math.max(0, minutesLeft));
  return haveAllPassed && !rrule ? [...offsets.slice(0, MAX_REMINDERS_PER_EVENT - 1), 0] : offsets;
}

/** A new time alone keeps the day, and a new day alone keeps the time. */
export function movedTiming(
  when: string,
  { event, start }: Occurrence,
  listener: Listener,
): Timing {
  const [day = '', time = ''] = listener.localAt(start).split('T');
  const heard = listener.read(when);
  const spoken = heard.isTimeOnly ? listener.read(when, `${day}T00:00:00`) : heard;
  if (spoken.kind !== 'date') return timingOf(spoken, listener);
  if (event.allDay) return { times: { start: spoken.value, rrule: spoken.rrule }, remarks: [] };
  return timingOf({ ...spoken, kind: 'datetime', value: `${spoken.value}T${time}` }, listener);
}

/** The next occurrence, or the first if there are no more. */
export function nearestOccurrence(event: CalendarEvent, now: Date, zone: string): Occurrence {
  const start = instantOf(wallTimeOf(event.start), event.timeZone ?? zone);
  return nextOccurrence(event, zone, now.getTime()) ?? { event, start, end: start };
}

export function occurrenceOn(event: CalendarEvent, day: string, listener: Listener): Occurrence {
  const spoken = listener.read(day);
  const [found] = occurrencesOf(event, listener.zone, listener.windowOf(spoken));
  if (found) return found;
  throw new Refusal(
    'event-not-found',
    listener.words.notOn(event.title, listener.say(spoken.value)),
  );
}
