import type { PlanChange } from '#contracts/schedule/placement';
import { spanOfItem } from '#domain/goals/items';
import { runningItem } from '#domain/goals/progress/stopwatch';
import { openWork } from '#domain/goals/work';
import type { Schedule } from '#domain/schedule';
import { spanOf } from '#domain/time/bells';
import { localClock } from '#domain/time/local-clock';
import { DAY_MINUTES } from '#time/span';
import { startOfDay } from './repair';

/** A proposed place that began this recently can still be taken. */
const MINUTES_TO_ACCEPT = 10;

export function nextDayStart(schedule: Schedule, now: Date): Date {
  const clock = localClock(schedule, now);
  return new Date(clock.instantAt(startOfDay(clock.now) + DAY_MINUTES));
}

/** The first moment at which time alone may change what the plan needs, or outdate these changes. */
export function nextLook(schedule: Schedule, now: Date, changes: readonly PlanChange[]): Date {
  const clock = localClock(schedule, now);
  const minutes = [
    startOfDay(clock.now) + DAY_MINUTES,
    ...openWork(schedule, now).flatMap(({ item, window }) => [
      window.end,
      spanOfItem(schedule, item)?.end ?? 0,
    ]),
    ...changes.flatMap(({ from, to }) =>
      [from, to].flatMap((slot) => (slot ? spanOf(schedule, slot).start + MINUTES_TO_ACCEPT : [])),
    ),
  ];
  const first = Math.min(...minutes.filter((minute) => minute > clock.now));
  const expiry = runningItem(schedule, now)?.expiresAt.getTime() ?? Infinity;
  // In the hour that the clocks repeat, a later minute can be an earlier instant.
  return new Date(Math.max(Math.min(Date.parse(clock.instantAt(first)), expiry), +now + 1000));
}
