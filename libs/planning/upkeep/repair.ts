import type { PlanChange } from '#contracts/schedule/placement';
import { runningItem } from '#domain/goals/progress/stopwatch';
import { localNow, type Schedule } from '#domain/schedule';
import { settingsOf } from '#domain/study-settings';
import { spanOf } from '#domain/time/bells';
import type { Plan, Problem } from '#planner';
import { DAY_MINUTES, type LocalMinute } from '#time/span';
import { framedToRepair, type Occasion } from '../framings';
import { changesOf } from '../read-plan';
import type { Trouble } from '../troubles';
import { keyOf, type UpkeepMemory } from './memory';

/** A student's day ends at this hour of the next, not at midnight. */
const DAY_STARTS_AT = 4 * 60;

export type Solve = (problem: Problem) => Plan | Promise<Plan>;

export interface Repair {
  /** The troubles that it is for. */
  answered: Trouble[];
  changes: PlanChange[];
  unfitIds: number[];
  /** With `repair: auto`, it leaves out nothing that the student does not know of. */
  isAutomatic: boolean;
  /** What would not fit even if the troubles that it leaves alone were repaired too. */
  shortIds: number[];
}

export const NO_REPAIR: Repair = {
  answered: [],
  changes: [],
  unfitIds: [],
  isAutomatic: false,
  shortIds: [],
};

export function startOfDay(minute: LocalMinute): LocalMinute {
  return Math.floor((minute - DAY_STARTS_AT) / DAY_MINUTES) * DAY_MINUTES + DAY_STARTS_AT;
}

/** The smallest change that gives a usable place to all that lacks one, but for `leaveOut`. */
export async function solveRepair(
  schedule: Schedule,
  occasion: Occasion,
  solve: Solve,
  leaveOut?: ReadonlySet<number>,
): Promise<Pick<Repair, 'changes' | 'unfitIds'>> {
  const framed = framedToRepair(schedule, occasion, { leaveOut });
  const plan = await solve(framed.problem);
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

export async function workOutRepair(
  schedule: Schedule,
  now: Date,
  { troubles, memory }: { troubles: readonly Trouble[]; memory: UpkeepMemory },
  solve: Solve,
): Promise<Repair> {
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

  const { changes, unfitIds } =
    answered.length > 0
      ? await solveRepair(schedule, { now }, solve, leaveOut)
      : { changes: [], unfitIds: [] };
  const isPartial = troubles.some(({ itemId }) => itemId !== runningId && leaveOut.has(itemId));
  const whole = isPartial
    ? await solveRepair(schedule, { now }, solve, new Set(runningId ? [runningId] : []))
    : { unfitIds };

  const known = new Set(memory.unfitIds);
  const leavesNothingOut = unfitIds.every((id) => known.has(id)) && changes.every(({ to }) => to);
  const isAutomatic = settingsOf(schedule).repair === 'auto' && leavesNothingOut;
  return { answered, changes, unfitIds, isAutomatic, shortIds: whole.unfitIds };
}
