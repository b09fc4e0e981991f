import type { Language } from '#contracts/language';
import type { Obstacle } from '#contracts/planning/problem';
import { Refusal } from '#contracts/refusal';
import type { PlanChange } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import { Layout, obstaclesAmong } from '#planner/explain/layout';
import { newHindrances } from '#planner/explain/new-hindrances';
import { Model } from '#planner/model';
import { phrasesIn } from '#planner/phrases/phrases';
import { listed } from '#planner/wording';
import { groupBy } from '#collections';
import { currentTerm, itemOf, type Schedule, termOn } from '#domain/schedule';
import { describeSlot, isSameSlot } from '#domain/time/grid';
import { bindingRules } from './binding-rules';
import { firstOpenPosition, isBefore, problemOf } from './problem-of';

const MAX_ITEMS_NAMED = 5;

export interface Circumstances {
  now: Date;
}

export interface Fault extends Obstacle {
  itemId: number;
}

/** One term as it stands, under the rules that bind changes made by hand. */
function layoutOf(schedule: Schedule, term: Term, { now }: Circumstances): Layout {
  const { problem } = problemOf(schedule, {
    term,
    now,
    rules: bindingRules(schedule),
    roleOf: () => 'movable',
  });
  return new Layout(new Model(problem));
}

/** What holds an item where it is: it is done, or its time has begun and it was not missed. */
export function anchorOf(
  schedule: Schedule,
  itemId: number,
  now: Date,
  language?: Language,
): Obstacle | undefined {
  const say = phrasesIn(language).obstacles;
  const [progress, slot] = [schedule.progress[itemId], schedule.placements[itemId]];
  if (progress === 'done') return { kind: 'done', text: say.isDone };
  if (!slot || progress === 'missed') return undefined;
  const term = termOn(schedule, slot.date) ?? currentTerm(schedule);
  if (!isBefore(slot, firstOpenPosition(term, now))) return undefined;
  return { kind: 'past', text: say.hasBegun };
}

function withChanges(schedule: Schedule, changes: readonly PlanChange[]): Schedule {
  const placements = new Map(Object.entries(schedule.placements));
  for (const { itemId, to } of changes) {
    const term = to && termOn(schedule, to.date);
    if (to && term) placements.set(String(itemId), { ...to, termId: term.id });
    else placements.delete(String(itemId));
  }
  return { ...schedule, placements: Object.fromEntries(placements) };
}

/**
 * What changes made by hand would newly break: a hard rule, a class's order, dates or settings,
 * the past, or a done item. Any run of sections will do, and overlaps are left to `applyPlan`.
 */
export function faultsOf(
  schedule: Schedule,
  changes: readonly PlanChange[],
  circumstances: Circumstances,
): Fault[] {
  const real = changes.filter(({ itemId, to }) => !isSameSlot(schedule.placements[itemId], to));
  const anchored = real.flatMap(({ itemId }) => {
    const anchor = anchorOf(schedule, itemId, circumstances.now);
    return anchor ? [{ itemId, ...anchor }] : [];
  });

  const outcome = withChanges(schedule, real);
  const byTerm = groupBy(real, ({ from, to }) => termOn(schedule, (to ?? from)?.date ?? ''));
  const broken = [...byTerm].flatMap(([term, inTerm]) => {
    if (!term) return [];
    const before = layoutOf(schedule, term, circumstances);
    const after = layoutOf(outcome, term, circumstances);
    return inTerm.flatMap(({ itemId }) => {
      const task = after.model.task(itemId);
      if (!task) return [];
      const hindrances = newHindrances(task, before, after);
      return obstaclesAmong(hindrances, task).map((obstacle) => ({ itemId, ...obstacle }));
    });
  });
  return [...anchored, ...broken];
}

/** Refuses the changes if they have faults, and names each. */
export function refuseFaults(
  schedule: Schedule,
  changes: readonly PlanChange[],
  circumstances: Circumstances,
): void {
  const faults = faultsOf(schedule, changes, circumstances);
  if (faults.length === 0) return;

  const sentences = [...groupBy(faults, ({ itemId }) => itemId)]
    .slice(0, MAX_ITEMS_NAMED)
    .map(([itemId, own]) => {
      const { name } = itemOf(schedule, itemId);
      const anchor = anchorOf(schedule, itemId, circumstances.now);
      if (anchor) return `"${name}" cannot move: ${anchor.text}.`;
      const to = changes.find((change) => change.itemId === itemId)?.to;
      const step = to ? `go to ${describeSlot(to)}` : 'leave the plan';
      return `"${name}" cannot ${step}, because of ${listed(own.map(({ text }) => text))}.`;
    });
  throw new Refusal('rule-broken', sentences.join(' '), { faults });
}
