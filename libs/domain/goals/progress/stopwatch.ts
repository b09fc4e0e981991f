import { Refusal } from '#contracts/refusal';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { SittingOutcome, Stopwatch } from '#contracts/schedule/progress';
import { MINUTE_MS } from '#time/wall-time';
import type { Decision } from '../../decider';
import { itemOf, type Schedule, STOPWATCH_ID } from '../../schedule';
import { isDone, plannedMinutes, spentMinutes } from '../items';
import { reportOnItems } from './report-on-items';

/** A stopwatch that runs this much longer than its item was forgotten, and records nothing. */
const MAX_OVERRUN_MINUTES = 240;

export interface Running extends Stopwatch {
  /** When it counts as forgotten. */
  expiresAt: Date;
}

/** Marking or deleting the item by any other route ends its stopwatch too. */
export function runningItem(schedule: Schedule, now: Date): Running | undefined {
  const stopwatch = schedule.stopwatch[STOPWATCH_ID];
  const item = stopwatch && schedule.items[stopwatch.itemId];
  if (!item || schedule.progress[item.id]) return undefined;
  const longest = plannedMinutes(schedule, item) + MAX_OVERRUN_MINUTES;
  const expiresAt = new Date(Date.parse(stopwatch.startedAt) + longest * MINUTE_MS);
  return now < expiresAt ? { ...stopwatch, expiresAt } : undefined;
}

export function stopItem(
  schedule: Schedule,
  outcome: SittingOutcome,
  now: Date,
): Decision<ScheduleEvent, { itemId: number; minutesSpent: number }> {
  const running = runningItem(schedule, now);
  if (!running)
    throw new Refusal('conflict', 'No item is running.').because({ code: 'nothing-running' });
  const { itemId, startedAt } = running;
  const elapsed = Math.max(0, Math.round((+now - Date.parse(startedAt)) / MINUTE_MS));
  const minutesSpent = spentMinutes(schedule, itemOf(schedule, itemId)) + elapsed;

  const progress = ({ done: 'done', paused: 'open', rest_later: undefined } as const)[outcome];
  const hasNews = minutesSpent > 0 || outcome === 'done';
  const report = { progress, minutesSpent: minutesSpent || undefined };
  return {
    events: [
      { type: 'StopwatchStopped' },
      ...(hasNews ? reportOnItems(schedule, [itemId], report, now) : []),
    ],
    result: { itemId, minutesSpent },
  };
}

export function startItem(schedule: Schedule, itemId: number, now: Date): ScheduleEvent[] {
  const item = itemOf(schedule, itemId);
  if (isDone(schedule, item))
    throw new Refusal('conflict', `"${item.name}" is done already.`).because({
      code: 'already-done',
      values: { name: item.name },
    });
  const running = runningItem(schedule, now);
  if (running?.itemId === itemId) return [];
  return [
    ...(running ? stopItem(schedule, 'paused', now).events : []),
    ...(schedule.progress[itemId]
      ? [{ type: 'ItemMarked', itemId, progress: 'open' } as const]
      : []),
    { type: 'StopwatchStarted', stopwatch: { itemId, startedAt: now.toISOString() } },
  ];
}
