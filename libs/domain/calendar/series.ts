import { groupBy, memoize } from '#collections';
import { Refusal } from '#contracts/refusal';
import {
  type CalendarEvent,
  type LocalDateTime,
  MAX_LISTED_STARTS,
} from '#contracts/schedule/calendar-event';
import { DAY_MS, instantOf, localDateTimeOf, wallTimeAt, wallTimeOf } from '#time/wall-time';
import { isRecurring, nextOccurrence, ONE_OFF } from '../recurrence/occurrences';
import { timesFitting } from '../recurrence/recurrence';
import { compactTime, parseRrule, withRruleParts } from '../recurrence/recurrence-rule';
import type { Schedule } from '../schedule';

// An occurrence that is changed alone becomes an event of its own, an instance, and its series
// excludes the start that it had. A change to the whole series still reaches it.

/** What ties a series to its instances where no id does: a file's UID, or the excluded start. */
const originOf = ({ source, uid }: CalendarEvent, start: string): string =>
  JSON.stringify([source, uid ?? start.slice(0, 10)]);

const seriesByOrigin = memoize((events: Schedule['calendarEvents']) => {
  const origins = Object.values(events)
    .filter(isRecurring)
    .flatMap((series) => series.excludedStarts.map((start) => ({ series, start })));
  return groupBy(origins, ({ series, start }) => originOf(series, start));
});

export function seriesOfInstance(
  { calendarEvents }: Schedule,
  event: CalendarEvent,
): CalendarEvent | undefined {
  if (event.recurrenceId === null) return undefined;
  if (event.splitFrom !== undefined) return calendarEvents[event.splitFrom];
  const found = seriesByOrigin(calendarEvents).get(originOf(event, event.recurrenceId)) ?? [];
  const isIt = ({ series, start }: (typeof found)[number]): boolean =>
    event.uid !== null || series.title === event.title || start === event.recurrenceId;
  return found.find(isIt)?.series;
}

export function instancesOf(schedule: Schedule, series: CalendarEvent): CalendarEvent[] {
  return Object.values(schedule.calendarEvents).filter(
    (event) => seriesOfInstance(schedule, event) === series,
  );
}

export function excluding(series: CalendarEvent, start: LocalDateTime): CalendarEvent {
  if (series.excludedStarts.length >= MAX_LISTED_STARTS) {
    throw new Refusal('limit-exceeded', `A series has at most ${MAX_LISTED_STARTS} exceptions.`);
  }
  return { ...series, excludedStarts: [...series.excludedStarts, start] };
}

/** The event as it is at one of its starts, with the same length. */
export function startingAt(event: CalendarEvent, start: LocalDateTime): CalendarEvent {
  const end = wallTimeOf(event.end) + wallTimeOf(start) - wallTimeOf(event.start);
  return { ...event, start, end: localDateTimeOf(end) };
}

/** The first start that a series' rule names from `cut` on. It is `cut`, unless that is an extra date. */
function ruledStartFrom(
  series: CalendarEvent,
  cut: LocalDateTime,
  zone: string,
): LocalDateTime | undefined {
  const ruled = { ...series, ...ONE_OFF, rrule: series.rrule };
  const next = nextOccurrence(ruled, zone, instantOf(wallTimeOf(cut), zone));
  return next && localDateTimeOf(wallTimeAt(next.start, zone));
}

function rulesAround(
  { start: first, allDay }: CalendarEvent,
  rrule: string,
  cut: LocalDateTime,
  zone: string,
): [earlier: string, later: string] {
  const [rule, start, wall] = [parseRrule(rrule), wallTimeOf(first), wallTimeOf(cut)];
  const until = allDay
    ? compactTime(wall - DAY_MS).slice(0, 8)
    : `${compactTime(instantOf(wall, zone) - 1000)}Z`;
  // The start always counts, whether the rule names it or not.
  const left =
    rule.COUNT && rule.COUNT - 1 - [...timesFitting(rule, start, start + 1, wall)].length;
  return [
    withRruleParts(rrule, { COUNT: undefined, UNTIL: until }),
    withRruleParts(rrule, { COUNT: left?.toString() }),
  ];
}

/** A series in two: what lies before one of its starts, and the rest, which still has its id. */
export function splitSeries(
  series: CalendarEvent,
  cut: LocalDateTime,
  zone: string,
): { earlier: CalendarEvent; later: CalendarEvent } {
  const { rrule } = series;
  const ruledStart = ruledStartFrom(series, cut, zone);
  const [earlierRule, laterRule] =
    rrule && ruledStart ? rulesAround(series, rrule, ruledStart, zone) : [rrule, null];
  const listed = (isEarlier: boolean): Pick<CalendarEvent, 'excludedStarts' | 'extraStarts'> => ({
    excludedStarts: series.excludedStarts.filter((start) => start < cut === isEarlier),
    extraStarts: series.extraStarts.filter((start) => start < cut === isEarlier),
  });
  return {
    earlier: { ...series, ...listed(true), rrule: earlierRule },
    later: { ...startingAt(series, ruledStart ?? cut), ...listed(false), rrule: laterRule },
  };
}
