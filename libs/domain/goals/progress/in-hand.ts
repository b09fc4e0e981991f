import type { Goal, Item } from '#contracts/schedule/goal';
import { DAY_MINUTES } from '#time/span';
import { itemsOfGoal, type Schedule } from '../../schedule';
import { spentMinutes } from '../amounts';
import { localClock } from '../local-clock';
import { isUnfinished, workOf } from '../work';

const MAX_DAYS_LATE = 2;

/** The items that "it" means when a student speaks of a goal: its next round, or today's habit. */
export function itemsInHand(schedule: Schedule, goal: Goal, now: Date): Item[] {
  const work = workOf(schedule, now, [goal]).sort((a, b) => a.window.end - b.window.end);
  const items = itemsOfGoal(schedule, goal.id);
  if (goal.kind === 'habit') {
    const { today } = localClock(schedule, now);
    return items.filter(({ date = '' }) => date <= today).slice(-1);
  }
  const next =
    work.find(({ state }) => state === 'open') ?? work.findLast(isUnfinished) ?? work.at(-1);
  return items.filter(({ round }) => round?.key === next?.item.round?.key);
}

/**
 * The unfinished items of a round that has just fallen due, while no time has gone into
 * the next. A student who then says "it is done" or "it was extended" means that round.
 */
export function lateRoundOf(schedule: Schedule, goal: Goal, now: Date): Item[] {
  const clock = localClock(schedule, now);
  const late = workOf(schedule, now, [goal])
    .filter(({ item, state }) => item.round && state === 'overdue')
    .filter(({ window }) => window.end > clock.now - MAX_DAYS_LATE * DAY_MINUTES)
    .map(({ item }) => item);
  const lastKey = late.at(-1)?.round?.key;
  const next = itemsInHand(schedule, goal, now).filter(({ round }) => round?.key !== lastKey);
  if (next.length === 0 || next.some((item) => spentMinutes(schedule, item) > 0)) return [];
  return late.filter(({ round }) => round?.key === lastKey);
}
