import type { Language } from '#contracts/language';
import type { Obstacle } from '#contracts/planning/unfit';
import { Refusal } from '#contracts/refusal';
import type { PlanChange } from '#contracts/schedule/placement';
import { groupBy } from '#collections';
import { withMoves } from '#domain/drafts/moves';
import { itemOf, localNow, type Schedule, todayOf } from '#domain/schedule';
import { spanOf } from '#domain/time/bells';
import { describeSlot, isSameSlot } from '#time/slots';
import { type Fault, newFaultsOf, phrasesIn } from '#planner';
import { listed } from '#rules/words/english';
import { framedAsItStands } from './framings';

const MAX_ITEMS_NAMED = 5;

/** What holds an item where it is: it is done, or its time has begun and it was not missed. */
export function whyImmovable(
  schedule: Schedule,
  itemId: number,
  now: Date,
  language?: Language,
): Obstacle | undefined {
  const say = phrasesIn(language).obstacles;
  const [progress, slot] = [schedule.progress[itemId], schedule.placements[itemId]];
  if (progress === 'done') return { kind: 'done', text: say.isDone };
  if (!slot || progress === 'missed') return undefined;
  const hasBegun = spanOf(schedule, slot).start <= localNow(schedule, now);
  return hasBegun ? { kind: 'past', text: say.hasBegun } : undefined;
}

/**
 * What changes made by hand would newly break: a hard rule, a goal's order, dates or settings, the
 * past, or a done item. The study settings bind only the planner, and overlaps are left to `applyPlan`.
 */
export function faultsOfChanges(
  schedule: Schedule,
  changes: readonly PlanChange[],
  now: Date,
): Fault[] {
  const real = changes.filter(({ itemId, to }) => !isSameSlot(schedule.placements[itemId], to));
  if (real.length === 0) return [];
  const unmoving = real.flatMap(({ itemId }) => {
    const immovable = whyImmovable(schedule, itemId, now);
    return immovable ? [{ itemId, ...immovable }] : [];
  });
  const itemIds = real.map(({ itemId }) => itemId);
  const subject = { itemIds, dates: real.flatMap(({ to }) => to?.date ?? []) };
  const before = framedAsItStands(schedule, { now }, subject);
  const after = framedAsItStands(withMoves(schedule, real), { now }, subject);
  const say = phrasesIn().obstacles;
  const { calendar } = after.problem;
  const tooFar = real.flatMap(({ itemId, to }): Fault[] => {
    if (!to || (to.date >= (calendar[0]?.date ?? '') && to.date <= (calendar.at(-1)?.date ?? '')))
      return [];
    const isPast = to.date < todayOf(schedule, now);
    return [
      isPast
        ? { itemId, kind: 'past', text: say.past }
        : { itemId, kind: 'class_dates', text: say.tooFar },
    ];
  });
  return [...unmoving, ...tooFar, ...newFaultsOf(before.problem, after.problem, itemIds)];
}

/** Refuses the changes if they have faults, and names each. */
export function refuseFaults(schedule: Schedule, changes: readonly PlanChange[], now: Date): void {
  const faults = faultsOfChanges(schedule, changes, now);
  if (faults.length === 0) return;

  const sentences = [...groupBy(faults, ({ itemId }) => itemId)]
    .slice(0, MAX_ITEMS_NAMED)
    .map(([itemId, own]) => {
      const { name } = itemOf(schedule, itemId);
      const immovable = whyImmovable(schedule, itemId, now);
      if (immovable) return `"${name}" cannot move: ${immovable.text}.`;
      const to = changes.find((change) => change.itemId === itemId)?.to;
      const step = to ? `go to ${describeSlot(to)}` : 'leave the plan';
      return `"${name}" cannot ${step}, because of ${listed(own.map(({ text }) => text))}.`;
    });
  throw new Refusal('rule-broken', sentences.join(' '), { faults });
}
