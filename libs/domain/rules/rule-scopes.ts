import type { Rule, Scope } from '#contracts/planning/rule';
import { covers } from '#rules/scope';
import type { Schedule } from '../schedule';

/** What is left of an earlier rule once a later one has had its way; `null` is nothing. */
export type Remainder = Rule | null;

export function itemsUnder(schedule: Schedule, scope: Scope): number[] {
  return Object.values(schedule.items)
    .filter(({ id, classId: goalId }) => covers(scope, id, goalId))
    .map(({ id }) => id);
}

export const isForEverything = (scope: Scope): boolean => !scope.task_class_ids && !scope.task_ids;

export function scopeIncludes(schedule: Schedule, outer: Scope, inner: Scope): boolean {
  // A rule for everything is also for the goals that are yet to come.
  if (isForEverything(inner) && !isForEverything(outer)) return false;
  const outerIds = new Set(itemsUnder(schedule, outer));
  return itemsUnder(schedule, inner).every((id) => outerIds.has(id));
}

export function haveSameScope(schedule: Schedule, a: Scope, b: Scope): boolean {
  const [first, second] = [a, b].map(({ task_class_ids, task_ids }) => ({
    task_class_ids,
    task_ids,
  })) as [Scope, Scope];
  return scopeIncludes(schedule, first, second) && scopeIncludes(schedule, second, first);
}

export function shareItems(schedule: Schedule, a: Scope, b: Scope): boolean {
  if (isForEverything(a) && isForEverything(b)) return true;
  const ids = new Set(itemsUnder(schedule, a));
  return itemsUnder(schedule, b).some((id) => ids.has(id));
}

export function exceptItems(rule: Rule, itemIds: number[]): Rule {
  if (itemIds.length === 0) return rule;
  return { ...rule, except_task_ids: [...new Set([...(rule.except_task_ids ?? []), ...itemIds])] };
}

/** The earlier rule goes on holding for the items that the later one does not speak of. */
export function withoutScopeOf(schedule: Schedule, earlier: Rule, later: Rule): Remainder {
  if (scopeIncludes(schedule, later, earlier)) return null;
  if (later.task_ids || !later.task_class_ids) {
    return exceptItems(earlier, itemsUnder(schedule, later));
  }
  const goalIds = new Set([...(earlier.except_task_class_ids ?? []), ...later.task_class_ids]);
  return { ...earlier, except_task_class_ids: [...goalIds] };
}
