import { PREFERRED_MINUTES_PER_DAY } from '#contracts/schedule/settings';
import type { LocalDate } from '#contracts/values';
import { groupBy, range } from '#collections';
import { addDays } from '#time/dates';
import { DAY_MINUTES, dateOfMinute, minuteOn, minutesOf, type Span } from '#time/span';
import { placeOf, plannedMinutes, sumOf } from '../amounts';
import { settingsOf } from '../settings';
import { openWork } from '../work';
import type { Expansion } from './expansion';
import { freeTime } from './free-time';

export interface FreeDay {
  date: LocalDate;
  minutes: number;
}

const dayOf = (minute: number): number => Math.floor(minute / DAY_MINUTES);

/** The other goals' work on each day. What has no day yet is spread evenly over its window. */
function otherWork({ schedule, clock, goal }: Expansion, first: number, count: number): number[] {
  const steps = new Array<number>(count + 1).fill(0);
  for (const { item, window } of openWork(schedule, clock.instant)) {
    if (item.classId === goal.id) continue;
    const start = placeOf(schedule, item)?.start ?? (item.idealDate && minuteOn(item.idealDate));
    const isDated = typeof start === 'number' && start >= clock.now;
    const from = dayOf(isDated ? start : Math.max(window.start, clock.now)) - first;
    const to = isDated ? from + 1 : dayOf(window.end - 1) + 1 - first;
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
  const first = dayOf(window.start);
  const count = Math.max(1, dayOf(window.end - 1) - first + 1);
  const stretches = groupBy(freeTime(schedule, window), ({ start }) => dayOf(start) - first);
  const taken = otherWork(expansion, first, count);
  return range(0, count - 1).map((day) => {
    const open = Math.min(limit, sumOf(stretches.get(day) ?? [], minutesOf));
    // A day that other work fills still gets a little, so that the pace is defined when all do.
    const minutes = Math.max(open - (taken[day] ?? 0), open / 10, 0.01);
    return { date: addDays(dateOfMinute(window.start), day), minutes };
  });
}

/** The index of the day on which this share of the free time has passed. */
export function dayAtShare(days: readonly FreeDay[], share: number): number {
  let rest = share * sumOf(days, ({ minutes }) => minutes);
  const index = days.findIndex(({ minutes }) => (rest -= minutes) <= 0);
  return index < 0 ? days.length - 1 : index;
}

/** A day for each length, in order, so that every day gets the same share of its free time. */
export function spread(lengths: readonly number[], days: readonly FreeDay[]): LocalDate[] {
  const perMinute = sumOf(days, ({ minutes }) => minutes) / sumOf(lengths, (length) => length);
  let [index, freeSoFar, workSoFar] = [0, days[0]?.minutes ?? 0, 0];
  return lengths.map((length) => {
    const middle = (workSoFar + length / 2) * perMinute;
    workSoFar += length;
    while (freeSoFar < middle && index < days.length - 1) freeSoFar += days[++index]?.minutes ?? 0;
    return days[index]?.date ?? '';
  });
}
