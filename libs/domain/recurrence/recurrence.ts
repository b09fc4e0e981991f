import { range } from '#collections';
import type { RecurrenceRule } from './recurrence-rule';
import { holdsDay, periodsOf, withDaysImplied } from './rule-days';
import { DAY_MS, dayOf, HOUR_MS, MINUTE_MS, type WallTime } from '#time/wall-time';

/** One search ends after this many days: some 30 years, in which the calendar repeats itself. */
const MAX_DAYS_SEARCHED = 11_000;
const LAST_WALL_TIME = Date.UTC(9000, 0);

const ascending = (a: number, b: number): number => a - b;

/** Negative positions count from the end. */
function atPositions(values: number[], positions: number[] | undefined): number[] {
  if (!positions) return values;
  const picked = positions.flatMap((nth) => values.at(nth > 0 ? nth - 1 : nth) ?? []);
  return [...new Set(picked)].sort(ascending);
}

function hoursOn(rule: RecurrenceRule, start: WallTime, day: number): number[] {
  if (rule.FREQ !== 'HOURLY') return rule.BYHOUR ?? [new Date(start).getUTCHours()];
  const hoursSinceStart = day * 24 - Math.floor(start / HOUR_MS);
  const hours = rule.BYHOUR ?? range(0, 23);
  return hours.filter((hour) => (hoursSinceStart + hour) % rule.INTERVAL === 0);
}

function timesOn(rule: RecurrenceRule, start: WallTime, day: number): WallTime[] {
  const minutes = rule.BYMINUTE ?? [new Date(start).getUTCMinutes()];
  const seconds = rule.BYSECOND ?? [new Date(start).getUTCSeconds()];
  const allInHour = minutes
    .flatMap((minute) => seconds.map((second) => minute * MINUTE_MS + second * 1000))
    .sort(ascending);
  const inHour = rule.FREQ === 'HOURLY' ? atPositions(allInHour, rule.BYSETPOS) : allInHour;
  const times: WallTime[] = [];
  for (const hour of hoursOn(rule, start, day).toSorted(ascending)) {
    for (const time of inHour) times.push(day * DAY_MS + hour * HOUR_MS + time);
  }
  return times;
}

/**
 * The times in `[from, to)` that fit a rule, in order, leaving COUNT and UNTIL aside. The search
 * jumps straight to `from`, so the age of a series costs nothing.
 */
export function* timesFitting(
  given: RecurrenceRule,
  start: WallTime,
  from: WallTime,
  to: WallTime,
): Generator<WallTime> {
  const rule = withDaysImplied(given, dayOf(start));
  const periods = periodsOf(rule);
  const step = rule.FREQ === 'HOURLY' ? 1 : rule.INTERVAL;
  const earliest = Math.max(from, start);
  const startPeriod = periods.numberOf(dayOf(start));
  const stepsSkipped = Math.ceil((periods.numberOf(dayOf(earliest)) - startPeriod) / step);

  let daysSearched = 0;
  for (let number = startPeriod + stepsSkipped * step; ; number += step) {
    const period = { first: periods.firstDayOf(number), end: periods.firstDayOf(number + 1) };
    const isInReach = period.first * DAY_MS < Math.min(to, LAST_WALL_TIME);
    if (!isInReach || daysSearched > MAX_DAYS_SEARCHED) return;
    daysSearched += period.end - period.first;

    const times = range(period.first, period.end - 1)
      .filter((day) => holdsDay(rule, day, period))
      .flatMap((day) => timesOn(rule, start, day));
    const kept = rule.FREQ === 'HOURLY' ? times : atPositions(times, rule.BYSETPOS);
    yield* kept.filter((time) => earliest <= time && time < to);
  }
}

/** Where COUNT ends a series, whose start is always its first time. One beyond the search never does. */
export function lastCounted(rule: RecurrenceRule, start: WallTime): WallTime {
  if (rule.COUNT === undefined) return Infinity;
  let left = rule.COUNT - 1;
  if (left === 0) return start;
  for (const time of timesFitting(rule, start, start + 1, Infinity)) {
    if (--left === 0) return time;
  }
  return Infinity;
}
