import { groupBy, range, sumOf } from '#collections';
import { PREFERRED_MINUTES_PER_DAY } from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';
import { dateOfMinute, dayOfMinute, minuteOn, minutesOf, type Span } from '#time/span';
import { settingsOf } from '../../study-settings';
import { plannedMinutes, spanOfItem } from '../items';
import { openWork } from '../work';
import type { Expansion } from './expansion';
import { freeTimeOfGoal } from './free-time';

export interface DayShare {
  date: LocalDate;
  minutes: number;
}

/** `minutes` is what other work leaves of the day's `open` study time. */
export interface FreeDay extends DayShare {
  open: number;
}

/** Other work comes in bursts before each deadline, so it is judged over the week around a day. */
const DAYS_AROUND = 3;
/** Even the fullest week gets this much of an even share, so that revision never stops. */
const LEAST_SHARE = 0.2;
const BISECTIONS = 24;

/** The other goals' work on each day. What has no day yet is spread evenly over its window. */
function otherWork({ schedule, clock, goal }: Expansion, first: number, count: number): number[] {
  const steps = new Array<number>(count + 1).fill(0);
  for (const { item, window } of openWork(schedule, clock.instant)) {
    if (item.classId === goal.id) continue;
    const start = spanOfItem(schedule, item)?.start ?? (item.idealDate && minuteOn(item.idealDate));
    const isDated = typeof start === 'number' && start >= clock.now;
    const from = dayOfMinute(isDated ? start : Math.max(window.start, clock.now)) - first;
    const to = isDated ? from + 1 : dayOfMinute(window.end - 1) + 1 - first;
    const perDay = plannedMinutes(schedule, item) / (to - from);
    for (const [day, step] of [
      [from, perDay],
      [to, -perDay],
    ] as const) {
      const index = Math.min(Math.max(day, 0), count);
      steps[index] = (steps[index] ?? 0) + step;
    }
  }
  let load = 0;
  return steps.map((step) => (load += step));
}

/** What each day of a window has left for this goal, after duties, limits and other work. */
export function freeDays(expansion: Expansion, window: Span): FreeDay[] {
  const { schedule } = expansion;
  const limit = settingsOf(schedule).maxMinutesPerDay ?? PREFERRED_MINUTES_PER_DAY;
  const first = dayOfMinute(window.start);
  const count = Math.max(1, dayOfMinute(window.end - 1) - first + 1);
  const stretches = groupBy(
    freeTimeOfGoal(expansion, window),
    ({ start }) => dayOfMinute(start) - first,
  );
  const taken = otherWork(expansion, first, count);
  return range(0, count - 1).map((day) => {
    const open = Math.min(limit, sumOf(stretches.get(day) ?? [], minutesOf));
    const minutes = Math.max(0, open - (taken[day] ?? 0));
    return { date: addDays(dateOfMinute(window.start), day), open, minutes };
  });
}

/** Shares work among days so that they end up equally full: the quiet weeks take the most. */
export function levelled(days: readonly FreeDay[], work: number): DayShare[] {
  const open = sumOf(days, (day) => day.open);
  if (open === 0 || work === 0) return days.map(({ date }) => ({ date, minutes: 1 }));
  const fullness = days.map((_, index) => {
    const week = days.slice(Math.max(0, index - DAYS_AROUND), index + DAYS_AROUND + 1);
    return 1 - sumOf(week, (day) => day.minutes) / (sumOf(week, (day) => day.open) || 1);
  });
  const sharesAt = (level: number): DayShare[] =>
    days.map((day, index) => ({
      date: day.date,
      minutes: day.open * Math.max(level - (fullness[index] ?? 0), (LEAST_SHARE * work) / open),
    }));

  let [low, high] = [0, 1 + work / open];
  for (let step = 0; step < BISECTIONS; step++) {
    const level = (low + high) / 2;
    if (sumOf(sharesAt(level), ({ minutes }) => minutes) < work) low = level;
    else high = level;
  }
  return sharesAt(high);
}

/** The index of the day on which this part of all the shares has passed. */
export function dayAtShare(days: readonly DayShare[], share: number): number {
  let rest = share * sumOf(days, ({ minutes }) => minutes);
  const index = days.findIndex(({ minutes }) => (rest -= minutes) <= 0);
  return index < 0 ? days.length - 1 : index;
}

/** A day for each length, in order, so that every day gets its share. */
export function spread(lengths: readonly number[], days: readonly DayShare[]): LocalDate[] {
  const perMinute = sumOf(days, ({ minutes }) => minutes) / sumOf(lengths, (length) => length);
  let [index, freeSoFar, workSoFar] = [0, days[0]?.minutes ?? 0, 0];
  return lengths.map((length) => {
    const middle = (workSoFar + length / 2) * perMinute;
    workSoFar += length;
    while (freeSoFar < middle && index < days.length - 1) freeSoFar += days[++index]?.minutes ?? 0;
    return days[index]?.date ?? '';
  });
}
