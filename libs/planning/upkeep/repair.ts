import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { DraftedCommand } from '#contracts/schedule/draft';
import type { Item } from '#contracts/schedule/goal';
import type { PlanChange } from '#contracts/schedule/placement';
import { runningItem } from '#domain/goals/progress/stopwatch';
import { draftIdsOf } from '#domain/drafts/renumber';
import { isDone } from '#domain/goals/items';
import { pieceKeyOf } from '#domain/goals/progress/work-left';
import { itemOf, itemsOfGoal, localNow, type Schedule } from '#domain/schedule';
import { settingsOf } from '#domain/study-settings';
import { spanOf } from '#domain/time/bells';
import { solve } from '#planner';
import { DAY_MINUTES, type LocalMinute } from '#time/span';
import { framedToRepair, type Occasion } from '../framings';
import { changesOf } from '../read-plan';
import { planSplittingAnew, type SplitPlan } from '../split-anew';
import type { Trouble } from '../troubles';
import { keyOf, type UpkeepMemory } from './memory';

/** A student's day ends at this hour of the next, not at midnight. */
const DAY_STARTS_AT = 4 * 60;

export interface Repair {
  /** The troubles that it is for. */
  answered: Trouble[];
  /** Shortens sittings that fit nowhere. `changes` and `unfitIds` are for the schedule after it. */
  splitting: ScheduleCommand[];
  /** The ids that the splitting hands out. */
  draftIds?: DraftedCommand['draftIds'];
  changes: PlanChange[];
  unfitIds: number[];
  /** With `repair: auto`, it leaves out nothing that the student does not know of. */
  isAutomatic: boolean;
  /** What would not fit even if the troubles that it leaves alone were repaired too. */
  shortIds: number[];
}

type Moves = Pick<Repair, 'changes' | 'unfitIds'>;

export const NO_REPAIR: Repair = {
  answered: [],
  splitting: [],
  changes: [],
  unfitIds: [],
  isAutomatic: false,
  shortIds: [],
};

export function startOfDay(minute: LocalMinute): LocalMinute {
  return Math.floor((minute - DAY_STARTS_AT) / DAY_MINUTES) * DAY_MINUTES + DAY_STARTS_AT;
}

/** The smallest change that gives a usable place to all that lacks one, but for `leaveOut`. */
export function solveRepair(
  schedule: Schedule,
  occasion: Occasion,
  leaveOut?: ReadonlySet<number>,
): Moves {
  const framed = framedToRepair(schedule, occasion, { leaveOut });
  const plan = solve(framed.problem, { keepPlaced: true });
  return {
    changes: changesOf(schedule, framed, plan),
    unfitIds: plan.unfit.map(({ itemId }) => itemId),
  };
}

/** Nothing is moved unasked before the student has had until the day's end to say that it was done. */
function awaitsMark(schedule: Schedule, { itemId, cause }: Trouble, now: Date): boolean {
  const placement = schedule.placements[itemId];
  if (cause !== 'unmarked' || !placement || settingsOf(schedule).repair !== 'auto') return false;
  return spanOf(schedule, placement).end > startOfDay(localNow(schedule, now));
}

export function solveSplitting(
  schedule: Schedule,
  occasion: Occasion,
  leaveOut?: ReadonlySet<number>,
): SplitPlan<Moves> {
  const planFor = (split: Schedule): Moves => solveRepair(split, occasion, leaveOut);
  return planSplittingAnew(schedule, { now: occasion.now, planFor, keptIds: leaveOut });
}

/** A sitting that only the splitting would make is stood for by the last of its kind that exists. */
function storedUnfitIds(stored: Schedule, { schedule, plan }: SplitPlan<Moves>): number[] {
  const storedIds = plan.unfitIds.flatMap((id) => {
    if (id in stored.items) return id;
    const made = itemOf(schedule, id);
    const isOfItsPiece = (item: Item): boolean =>
      !item.review && !isDone(stored, item) && pieceKeyOf(item) === pieceKeyOf(made);
    return itemsOfGoal(stored, made.classId).findLast(isOfItsPiece)?.id ?? [];
  });
  return [...new Set(storedIds)];
}

export function workOutRepair(
  schedule: Schedule,
  now: Date,
  { troubles, memory }: { troubles: readonly Trouble[]; memory: UpkeepMemory },
): Repair {
  const settled = new Set(memory.settled);
  const runningId = runningItem(schedule, now)?.itemId;
  const answered = troubles.filter(
    (trouble) =>
      trouble.itemId !== runningId &&
      !settled.has(keyOf(schedule, trouble)) &&
      !awaitsMark(schedule, trouble, now),
  );
  const leaveOut = new Set([
    ...troubles.map(({ itemId }) => itemId),
    ...(runningId ? [runningId] : []),
  ]);
  for (const { itemId } of answered) leaveOut.delete(itemId);

  const repair =
    answered.length > 0
      ? solveSplitting(schedule, { now }, leaveOut)
      : { splitting: [], schedule, plan: NO_REPAIR };
  const isPartial = troubles.some(({ itemId }) => itemId !== runningId && leaveOut.has(itemId));
  const whole = isPartial
    ? solveSplitting(schedule, { now }, new Set(runningId ? [runningId] : []))
    : repair;

  const [{ splitting }, { changes, unfitIds }] = [repair, repair.plan];
  const known = new Set(memory.unfitIds);
  const leavesNothingOut = unfitIds.every((id) => known.has(id)) && changes.every(({ to }) => to);
  const isAutomatic = settingsOf(schedule).repair === 'auto' && leavesNothingOut;
  const shortIds = storedUnfitIds(schedule, whole);
  const draftIds = draftIdsOf(schedule.lastIds, repair.schedule.lastIds);
  return { answered, splitting, draftIds, changes, unfitIds, isAutomatic, shortIds };
}
