import { memoize } from '#collections';
import type { CalendarEvent } from '#contracts/schedule/calendar-event';
import { DAY_MS, instantOf, localDateTimeOf, type WallTime, wallTimeOf } from '#time/wall-time';
import { lastCounted, timesFitting } from './recurrence';
import { parseRrule } from './recurrence-rule';

/** One time that an event takes place, in epoch milliseconds. */
export interface Occurrence {
  event: CalendarEvent;
  start: number;
  end: number;
}

/** In epoch milliseconds; `to` is not included and may be `Infinity`. */
export interface InstantRange {
  from: number;
  to: number;
}

/** The fields of an event that does not repeat. */
export const ONE_OFF = { rrule: null, excludedStarts: [], extraStarts: [] };

export const isRecurring = ({
  rrule,
  extraStarts,
}: Pick<CalendarEvent, 'rrule' | 'extraStarts'>): boolean =>
  rrule !== null || extraStarts.length > 0;

const parsedSeries = memoize((event: CalendarEvent) => {
  const start = wallTimeOf(event.start);
  const rule = event.rrule === null ? undefined : parseRrule(event.rrule);
  return {
    start,
    end: wallTimeOf(event.end),
    rule,
    lastCounted: rule ? lastCounted(rule, start) : start,
    listed: [...new Set([start, ...event.extraStarts.map(wallTimeOf)])].sort((a, b) => a - b),
    excluded: new Set(event.excludedStarts),
  };
});

function* ruledStarts(
  event: CalendarEvent,
  zone: string,
  walls: InstantRange,
): Generator<WallTime> {
  const { start, rule, lastCounted } = parsedSeries(event);
  if (!rule) return;
  const { at = Infinity, isUtc = false } = rule.UNTIL ?? {};
  const to = Math.min(walls.to, lastCounted + 1, at + DAY_MS);
  for (const wall of timesFitting(rule, start, walls.from, to)) {
    // The last day of an all-day series is meant as a date, whatever zone it is read in.
    if ((isUtc && !event.allDay ? instantOf(wall, zone) : wall) > at) return;
    yield wall;
  }
}

/** The ruled and the listed starts, merged in order. */
function* allStarts(event: CalendarEvent, zone: string, walls: InstantRange): Generator<WallTime> {
  const listed = parsedSeries(event).listed.filter((wall) => walls.from <= wall && wall < walls.to);
  let passed = 0;
  for (const wall of ruledStarts(event, zone, walls)) {
    for (let one; (one = listed[passed]) !== undefined && one <= wall; passed++) {
      if (one < wall) yield one;
    }
    yield wall;
  }
  yield* listed.slice(passed);
}

function isExcluded(event: CalendarEvent, wall: WallTime): boolean {
  const { excluded } = parsedSeries(event);
  if (excluded.size === 0) return false;
  const local = localDateTimeOf(wall);
  return excluded.has(local) || excluded.has(local.slice(0, 10));
}

/** Every timed occurrence lasts as long as the first, also across a change of the clocks. */
function endsOf(event: CalendarEvent, zone: string): (wall: WallTime) => number {
  const { start, end } = parsedSeries(event);
  if (event.allDay) return (wall) => instantOf(wall + end - start, zone);
  const length = Math.max(0, instantOf(end, zone) - instantOf(start, zone));
  return (wall) => instantOf(wall, zone) + length;
}

/** Those that start in the window, in order and only as far as they are read. */
export function* occurrencesOf(
  event: CalendarEvent,
  floatingZone: string,
  { from, to }: InstantRange,
): Generator<Occurrence, undefined> {
  const zone = event.timeZone ?? floatingZone;
  const endOf = endsOf(event, zone);
  // No zone's clocks are a whole day from UTC.
  for (const wall of allStarts(event, zone, { from: from - DAY_MS, to: to + DAY_MS })) {
    const start = instantOf(wall, zone);
    if (start < from || start >= to || isExcluded(event, wall)) continue;
    yield { event, start, end: endOf(wall) };
  }
}

/** Those that start in the window, and those under way when it opens. */
export function* occurrencesTouching(
  event: CalendarEvent,
  floatingZone: string,
  { from, to }: InstantRange,
): Generator<Occurrence, undefined> {
  const { start, end } = parsedSeries(event);
  const wider = { from: from - (end - start) - DAY_MS, to };
  for (const occurrence of occurrencesOf(event, floatingZone, wider)) {
    if (occurrence.start >= from || occurrence.end > from) yield occurrence;
  }
}

export function nextOccurrence(
  event: CalendarEvent,
  floatingZone: string,
  from: number,
): Occurrence | undefined {
  return occurrencesOf(event, floatingZone, { from, to: Infinity }).next().value;
}

/** As the event itself is timed, whether its series leaves that start out or not. */
export function firstOccurrence(event: CalendarEvent, floatingZone: string): Occurrence {
  const [zone, { start }] = [event.timeZone ?? floatingZone, parsedSeries(event)];
  return { event, start: instantOf(start, zone), end: endsOf(event, zone)(start) };
}
