import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import type { Permission } from '../intent';
import type { Setting } from '../setting';
import { avoidRules, onlyRules, timeOfRule } from './rule-times';
import { itemsIn, type Scope, scoped, scopeWithout } from './scope';
import { liesIn, overlap, subtract, unitsOf } from './time';

const scopeOf = (rule: Rule): Scope => ({ goalIds: rule.task_class_ids, itemIds: rule.task_ids });

/**
 * What is left of a rule once a time is allowed, or `undefined` if the permission is not about it:
 * "Saturday is fine" shortens "no weekends", but says nothing of "no mornings".
 */
export function afterPermission(
  rule: Rule,
  { times, goalIds }: Permission,
  term: Term,
): Rule[] | undefined {
  if (rule.kind !== 'avoid' && rule.kind !== 'only') return undefined;
  if (rule.task_ids ?? (goalIds && !isDeepStrictEqual(goalIds, rule.task_class_ids)))
    return undefined;
  const ruled = [timeOfRule(rule, term)];
  const hasSameUnits = isDeepStrictEqual(unitsOf(ruled), unitsOf(times));
  const isInside = liesIn(times, ruled, term);
  const left =
    rule.kind === 'only'
      ? hasSameUnits && !isInside && onlyRules([...ruled, ...times], term)
      : (isInside || (hasSameUnits && overlap(ruled, times))) &&
        avoidRules(subtract(ruled, times, term), term);
  if (!left) return undefined;
  return scoped(left, scopeOf(rule)).map((one) =>
    rule.soft ? ({ ...one, soft: true } as Rule) : one,
  );
}

/** Joins wishes with what earlier messages said to leave alone, which is exempt from them. */
export function restrained(wishes: Rule[], earlier: Rule[], setting: Setting): Rule[] {
  // A wish that names a goal outranks an earlier "don't move it".
  const isOverruled = ({ task_class_ids: goalIds = [], task_ids: itemIds = [] }: Rule): boolean =>
    goalIds.some((id) => wishes.some((wish) => wish.task_class_ids?.includes(id))) ||
    itemIds.some((id) => wishes.some((wish) => wish.task_ids?.includes(id)));
  const restraints = earlier.filter((restraint) => !isOverruled(restraint));
  const pinned = restraints.flatMap((rule) =>
    rule.kind === 'pin' ? itemsIn(scopeOf(rule), setting) : [],
  );
  const sparing = (wish: Rule): Rule[] =>
    ['avoid', 'only', 'between'].includes(wish.kind)
      ? scoped([wish], scopeWithout(pinned, scopeOf(wish), setting))
      : [wish];
  return [...restraints, ...wishes.flatMap(sparing)];
}
