import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import type { Permission } from '../intent';
import { intersect, subtract, unitsOf } from './times/time';
import { avoidRules, onlyRules, timeOfRule } from './rule-times';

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
  const liesWithin = subtract(times, ruled, term).length === 0;
  const inSameManner = (rules: Rule[]): Rule[] =>
    rules.map(
      (one) =>
        ({
          ...one,
          ...(rule.soft && one.kind !== 'min_gap' && { soft: true }),
          task_class_ids: rule.task_class_ids,
        }) as Rule,
    );

  if (rule.kind === 'only')
    return hasSameUnits && !liesWithin
      ? inSameManner(onlyRules([...ruled, ...times], term))
      : undefined;
  const isAboutIt = liesWithin || (hasSameUnits && intersect(ruled, times).length > 0);
  return isAboutIt ? inSameManner(avoidRules(subtract(ruled, times, term), term)) : undefined;
}
