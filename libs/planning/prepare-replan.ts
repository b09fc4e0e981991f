import type { ReplanRequest } from '#contracts/planning/replan-request';
import type { Rule } from '#contracts/planning/rule';
import type { Schedule } from '#domain/schedule';
import { type Choice, framedToArrange, framedToRepair, type Occasion } from './framings';
import type { FramedProblem } from './problem-of';

function goalsToPlan(
  schedule: Schedule,
  chosenGoalIds: readonly number[],
  { task_class_ids = [], rules = [] }: ReplanRequest,
): Choice {
  if (task_class_ids.length > 0) return { goalIds: task_class_ids, namedIds: task_class_ids };
  const namedIds = chosenGoalIds.filter((id) => id in schedule.goals);
  if (namedIds.length === 0) {
    return { goalIds: Object.values(schedule.goals).map(({ id }) => id), namedIds };
  }
  // A wish about a goal is acted on, even in a conversation that began about others.
  const mentioned = rules.flatMap((rule: Rule) => [
    ...(rule.task_class_ids ?? []),
    ...(rule.task_ids ?? []).flatMap((id) => schedule.items[id]?.classId ?? []),
  ]);
  return { goalIds: [...new Set([...namedIds, ...mentioned])], namedIds };
}

/** The problem to solve for a request whose rules are in the draft. No chosen goals means all. */
export function prepareReplan(
  schedule: Schedule,
  occasion: Occasion,
  chosenGoalIds: readonly number[],
  request: ReplanRequest,
): FramedProblem {
  return request.catch_up
    ? framedToRepair(schedule, occasion)
    : framedToArrange(schedule, occasion, {
        ...goalsToPlan(schedule, chosenGoalIds, request),
        othersMayMove: request.others_may_move,
      });
}
