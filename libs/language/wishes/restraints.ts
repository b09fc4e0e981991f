import type { Rule } from '#contracts/planning/rule';
import { itemsIn, scopeWithout } from './grammar/scope';
import type { Scope } from './grammar/statement';
import type { Setting } from '../setting';
import { scoped } from './rules-of';

const PLACING = ['avoid', 'only', 'between'];

const scopeOf = (rule: Rule): Scope => ({ goalIds: rule.task_class_ids, itemIds: rule.task_ids });

/** A wish that names a class outranks an earlier "don't move it". */
function isOverruled(restraint: Rule, wishes: Rule[]): boolean {
  return wishes.some(
    ({ task_class_ids: goalIds, task_ids: itemIds }) =>
      Boolean(goalIds?.some((id) => restraint.task_class_ids?.includes(id))) ||
      Boolean(itemIds?.some((id) => restraint.task_ids?.includes(id))),
  );
}

/** Joins wishes with what earlier messages said to leave alone, which is exempt from them. */
export function restrained(wishes: Rule[], earlier: Rule[], setting: Setting): Rule[] {
  const restraints = earlier.filter((restraint) => !isOverruled(restraint, wishes));
  const pinned = restraints.flatMap((rule) =>
    rule.kind === 'pin' ? itemsIn(scopeOf(rule), setting) : [],
  );
  const sparing = (wish: Rule): Rule[] =>
    PLACING.includes(wish.kind)
      ? scoped([wish], scopeWithout(pinned, scopeOf(wish), setting))
      : [wish];
  return [...restraints, ...wishes.flatMap(sparing)];
}
