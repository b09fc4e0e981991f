import { isDeepStrictEqual } from 'node:util';
import type { Rule, RuleOf } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import { withoutUndefined } from '#collections';
import type { Permission } from '../intent';
import type { Setting } from '../setting';
import { avoidRules, onlyRules, timeOfRule } from './rule-times';
import { itemsIn, type Scope, scoped, scopeWithout } from './scope';
import { daysOf, intersect, liesIn, overlap, subtract, type Time, unitsOf } from './time';

const scopeOf = (rule: Rule): Scope => ({ goalIds: rule.task_class_ids, itemIds: rule.task_ids });

function timesOfRule(rule: RuleOf<'avoid' | 'only'>, term: Term): Time[] {
  const own = [timeOfRule(rule, term)];
  const exceptions = (rule.except_times ?? []).map((time) => timeOfRule(time, term));
  return rule.kind === 'only' ? [...own, ...exceptions] : subtract(own, exceptions, term);
}

/** For the same items as that rule, and as firmly. */
function inMannerOf(rule: Rule, rules: Rule[]): Rule[] {
  const { soft, except_task_class_ids, except_task_ids } = rule;
  const manner = withoutUndefined({ soft, except_task_class_ids, except_task_ids });
  return scoped(rules, scopeOf(rule)).map((one) => ({ ...one, ...manner }) as Rule);
}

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
  const ruled = timesOfRule(rule, term);
  const hasSameUnits = isDeepStrictEqual(unitsOf(ruled), unitsOf(times));
  const isInside = liesIn(times, ruled, term);
  const left =
    rule.kind === 'only'
      ? hasSameUnits && !isInside && onlyRules([...ruled, ...times], term)
      : (isInside || (hasSameUnits && overlap(ruled, times))) &&
        avoidRules(subtract(ruled, times, term), term);
  return left ? inMannerOf(rule, left) : undefined;
}

/** Each recurring `avoid` that was meant for these times alone, with what takes its place. */
export function narrowed(rules: Rule[], times: Time[], term: Term): Map<Rule, Rule[]> {
  const recurring = rules
    .filter((rule) => rule.kind === 'avoid')
    .filter((rule) => !rule.dates && !rule.weeks);
  const weekly = recurring.filter((rule) => rule.days_of_week);
  return new Map(
    (weekly.length > 0 ? weekly : recurring).flatMap((rule) => {
      const left = intersect(timesOfRule(rule, term), times).map((time) => ({
        days: daysOf(time),
        hours: time.hours,
      }));
      return left.length > 0 ? [[rule, inMannerOf(rule, avoidRules(left, term))]] : [];
    }),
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
