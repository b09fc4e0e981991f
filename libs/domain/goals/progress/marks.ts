import { sumOf } from '#collections';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Item } from '#contracts/schedule/goal';
import type { Effort, Progress } from '#contracts/schedule/progress';
import { dateOfMinute } from '#time/span';
import { isSameEntry } from '../../by-id';
import { unplacing } from '../../placements/move-item';
import type { Schedule } from '../../schedule';
import type { LocalClock } from '../../time/local-clock';
import { spanOfItem } from '../items';

export function hasBegun(schedule: Schedule, clock: LocalClock, item: Item): boolean {
  return (spanOfItem(schedule, item)?.start ?? Infinity) <= clock.now;
}

/** Whole minutes in proportion to the weights, adding up to `total`. */
export function proportionalShares(total: number, weights: readonly number[]): number[] {
  const sum = sumOf(weights, (weight) => weight);
  let [weightSoFar, given] = [0, 0];
  return weights.map((weight, index) => {
    weightSoFar += weight;
    const share =
      Math.round(total * (sum > 0 ? weightSoFar / sum : (index + 1) / weights.length)) - given;
    given += share;
    return share;
  });
}

/** Marks one item and keeps what was reported of it. Done ahead of its time, it frees that time. */
export function marking(
  schedule: Schedule,
  clock: LocalClock,
  item: Item,
  progress: Progress,
  reported: Omit<Effort, 'date'> = {},
): ScheduleEvent[] {
  const { id: itemId } = item;
  const [before, stored] = [schedule.progress[itemId] ?? 'open', schedule.efforts[itemId]];
  const kept = before === 'done' && progress !== 'done' ? undefined : stored;
  const { minutesSpent = kept?.minutesSpent, recall = kept?.recall } = reported;
  const begun = hasBegun(schedule, clock, item) ? spanOfItem(schedule, item) : undefined;
  const isEarly = progress === 'done' && before !== 'done' && !begun;

  const date =
    (before === 'done' && kept?.date) || (begun ? dateOfMinute(begun.start) : clock.today);
  const hasNews = minutesSpent !== undefined || recall !== undefined || isEarly;
  const effort = hasNews ? { date, minutesSpent, recall } : kept;
  return [
    ...(before === progress ? [] : [{ type: 'ItemMarked' as const, itemId, progress }]),
    ...(isSameEntry(effort, stored)
      ? []
      : [{ type: 'EffortRecorded' as const, itemId, effort: effort ?? null }]),
    ...(isEarly ? unplacing(schedule, [itemId]) : []),
  ];
}
