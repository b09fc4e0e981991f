import { MAX_GOAL_DAYS } from '#contracts/schedule/goal';
import { memoize } from '#collections';
import { addDays } from '#time/dates';
import { DAY_MINUTES, dateOfMinute, type Span } from '#time/span';
import { unionOf, widened, within, without } from '#time/span-sets';
import { occupantsDuring } from '../../placements/occupancy';
import { type Schedule, termOn } from '../../schedule';
import { settingsOf, studyHoursBetween } from '../settings';

function isDayOff(schedule: Schedule, { start }: Span): boolean {
  const date = dateOfMinute(start);
  return termOn(schedule, date)?.daysOff.includes(date) ?? false;
}

function findFreeTime(schedule: Schedule, window: Span): Span[] {
  const settings = settingsOf(schedule);
  const { travelMinutes: travel, studyOnDaysOff } = settings;
  const eve = addDays(dateOfMinute(window.start), -1);
  const hours = studyHoursBetween(settings, eve, dateOfMinute(window.end)).filter(
    (span) => studyOnDaysOff || !isDayOff(schedule, span),
  );
  const duties = occupantsDuring(schedule, window)
    .filter(({ kind }) => kind !== 'item')
    .map(({ span }) => widened(span, travel));
  return without(within(hours, window), unionOf(duties));
}

// Every topic of an exam asks about the same window.
const foundIn = memoize((_schedule: Schedule) => new Map<string, Span[]>());

/** The study hours in a window that lessons, events and the way to them leave, in order. */
export function freeTime(schedule: Schedule, { start, end }: Span): Span[] {
  if (end <= start) return [];
  const found = foundIn(schedule);
  const key = `${start}-${end}`;
  const searched = { start, end: Math.min(end, start + MAX_GOAL_DAYS * DAY_MINUTES) };
  const spans = found.get(key) ?? findFreeTime(schedule, searched);
  found.set(key, spans);
  return spans;
}
