import type { Goal, Item } from '#contracts/schedule/goal';
import { DAY_MINUTES } from '#time/span';
import { itemsOfGoal, type Schedule } from '../../schedule';
import { localClock } from '../../time/local-clock';
import { spentMinutes } from '../items';
import { isUnfinished, type Work, workOf } from '../work';

const MAX_DAYS_LATE = 2;

const byWindowEnd = (a: Work, b: Work): number => a.window.end - b.window.end;

/** The items that "it" means when a student speaks of a goal: its next round, or today's habit. */
export function currentItems(schedule: Schedule, goal: Goal, now: Date): Item[] {
  const work = workOf(schedule, now, [goal]).sort(byWindowEnd);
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
  const minute = localClock(schedule, now).now;
  const work = workOf(schedule, now, [goal]).sort(byWindowEnd);
  const late = work.findLast(({ item, state }) => item.round && state === 'overdue');
  const next = work.find(({ state }) => state === 'open');
  if (!late || !next) return [];

  const roundOf = ({ item: { round } }: Work): Work[] =>
    work.filter(({ item }) => item.round?.key === round?.key);
  const isNear =
    minute - late.window.end < Math.min(MAX_DAYS_LATE * DAY_MINUTES, next.window.end - minute);
  const isNextBegun = roundOf(next).some(({ item }) => spentMinutes(schedule, item) > 0);
  return isNear && !isNextBegun
    ? roundOf(late)
        .filter(isUnfinished)
        .map(({ item }) => item)
    : [];
}
