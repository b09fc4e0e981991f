import type { Rule, Scope } from '#contracts/planning/rule';
import { Refusal } from '#contracts/refusal';

export function covers(scope: Scope, itemId: number, goalId: number): boolean {
  return (
    (scope.task_class_ids?.includes(goalId) ?? true) &&
    (scope.task_ids?.includes(itemId) ?? true) &&
    !scope.except_task_class_ids?.includes(goalId) &&
    !scope.except_task_ids?.includes(itemId)
  );
}

/** Refuses a rule that names a goal or an item that does not exist. */
export function checkRuleIds(
  rules: readonly Rule[],
  exists: { goal(id: number): boolean; item(id: number): boolean },
): void {
  rules.forEach((rule, index) => {
    for (const field of ['task_class_ids', 'except_task_class_ids'] as const) {
      const unknown = rule[field]?.find((id) => !exists.goal(id));
      if (unknown === undefined) continue;
      throw new Refusal('class-not-found', `rules.${index}.${field}: there is no goal ${unknown}`);
    }
    for (const field of ['task_ids', 'except_task_ids'] as const) {
      const unknown = rule[field]?.find((id) => !exists.item(id));
      if (unknown === undefined) continue;
      throw new Refusal('item-not-found', `rules.${index}.${field}: there is no item ${unknown}`);
    }
  });
}
