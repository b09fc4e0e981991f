import { groupBy, sumOf } from '#collections';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type { Item } from '#contracts/schedule/goal';
import { decideAll } from '#domain/decide';
import { afterEvents } from '#domain/evolve';
import { plannedMinutes, spanOfItem } from '#domain/goals/items';
import { goalOf, itemOf, localNow, type Schedule } from '#domain/schedule';
import { slotOf } from '#time/slots';

/** Each costs a replay of the draft. */
const MAX_GOALS_SPLIT_ANEW = 10;

/** A plan, and the schedule that it is for: the given one after `splitting`. */
export interface SplitPlan<Plan> {
  splitting: ScheduleCommand[];
  schedule: Schedule;
  plan: Plan;
}

interface Planning<Plan> {
  now: Date;
  planFor: (schedule: Schedule) => Plan;
  /** Goals with one of these items stay as they are. */
  keptIds?: ReadonlySet<number>;
}

/** A sitting keeps its length while it lies in the past, so those are taken off the calendar first. */
function splittingGoal(
  schedule: Schedule,
  now: Date,
  goalId: number,
  unfit: Item[],
): ScheduleCommand[] {
  const minute = localNow(schedule, now);
  const changes = unfit.flatMap((item) => {
    const from = schedule.placements[item.id];
    const isPast = (spanOfItem(schedule, item)?.end ?? Infinity) <= minute;
    return from && isPast ? [{ itemId: item.id, from: slotOf(from), to: null }] : [];
  });
  const change: ScheduleCommand = { type: 'ChangeGoal', goalId, changes: {} };
  return changes.length > 0 ? [{ type: 'ApplyPlan', changes }, change] : [change];
}

/** Nothing, if no sitting would change or there would be too many. */
function afterSplitting(
  schedule: Schedule,
  commands: ScheduleCommand[],
  now: Date,
): Schedule | undefined {
  try {
    const events = decideAll(schedule, commands, now);
    const isSplit = events.some(({ type }) => type === 'ItemChanged');
    return isSplit ? afterEvents(schedule, events) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Sittings were cut for the time that was free then. What fits nowhere now may fit in shorter ones. */
export function planSplittingAnew<Plan extends { unfitIds: number[] }>(
  given: Schedule,
  { now, planFor, keptIds = new Set() }: Planning<Plan>,
): SplitPlan<Plan> {
  const first = { splitting: [], schedule: given, plan: planFor(given) };
  const keptGoalIds = new Set([...keptIds].map((id) => itemOf(given, id).classId));
  const splittable = first.plan.unfitIds
    .map((id) => itemOf(given, id))
    .filter(({ round, topic, review }) => (round ?? topic) && !review)
    .filter(({ classId }) => goalOf(given, classId).mode === 'auto' && !keptGoalIds.has(classId));
  const byGoal = [...groupBy(splittable, ({ classId }) => classId)];

  const splitting: ScheduleCommand[] = [];
  let schedule = given;
  for (const [goalId, unfit] of byGoal.slice(0, MAX_GOALS_SPLIT_ANEW)) {
    const commands = splittingGoal(schedule, now, goalId, unfit);
    const split = afterSplitting(schedule, commands, now);
    if (split) splitting.push(...commands);
    schedule = split ?? schedule;
  }
  if (splitting.length === 0) return first;

  const second = { splitting, schedule, plan: planFor(schedule) };
  return minutesLeftOut(second) < minutesLeftOut(first) ? second : first;
}

function minutesLeftOut({ schedule, plan }: SplitPlan<{ unfitIds: number[] }>): number {
  return sumOf(plan.unfitIds, (id) => plannedMinutes(schedule, itemOf(schedule, id)));
}
