import { isDeepStrictEqual } from 'node:util';
import type { Rule } from '#contracts/planning/rule';
import type { Term } from '#contracts/schedule/term';
import { range } from '#collections';
import type { Permission } from '../intent';
import type { Setting } from '../setting';
import { avoidRules, daysInRules, onlyRules, timeOfRule } from './rule-times';
import { itemsIn, type Scope, scoped, scopeWithout } from './scope';
import { daysOf, intersect, liesIn, overlap, subtract, type Time, unitsOf } from './time';
import { timesOf } from './time-phrase';
import { normalise } from './words/normalise';
import { tokenise } from './words/tokenise';

const OBJECTION =
  /^(?:(?:no|sorry|oh|not every \w+|不是每[^,]{1,4}?|不对|不)(?:[, ]+|(?=[只就])))*/;
const JUST =
  /^(?:i meant?(?: just| only)?|just|only|我?(?:说的|指的)是|我是说|只是?|就|仅|是)|(?: only|而已)$/g;
const ONCE = /^ ?(?:th(?:is|e) (?:once|one|time)|once|这?一?[次回天])$/;
const NOT_EVERY = /^(?:not every \w+|不是每[^,]{1,4})$/;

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

/** The days that "just this Saturday" or 只是这一次 confine the wish before to. */
export function narrowingIn(message: string, setting: Setting): Time[] | undefined {
  const said = normalise(message)
    .replace(OBJECTION, '')
    .replace(/(?:,? please|[.。!吧啊])+$/, '');
  const words = said.replace(JUST, '');
  if (words === said && !NOT_EVERY.test(said)) return undefined;
  if (ONCE.test(words) || NOT_EVERY.test(said))
    return [{ days: range(setting.todayInTerm, setting.todayInTerm + 6) }];
  const phrase = tokenise(words, setting).filter(({ kind }) => kind !== 'filler');
  const times = phrase.every(({ bound }) => !bound) && timesOf(phrase, false, setting);
  return times && times.every(({ days }) => days) ? times : undefined;
}

/** Each rule that was meant for these times alone, with what takes its place. */
export function narrowed(rules: Rule[], times: Time[], term: Term): Map<Rule, Rule[]> {
  const recurring = rules
    .filter((rule) => rule.kind === 'avoid' || rule.kind === 'daily_limit')
    .filter((rule) => !(rule.dates ?? rule.weeks));
  const weekly = recurring.filter((rule) => rule.days_of_week);
  return new Map(
    (weekly.length > 0 ? weekly : recurring).flatMap((rule) => {
      const { days_of_week: weekdays, ...rest } = rule;
      const left = intersect([{ weekdays }], times).map((time) => ({
        ...rest,
        ...daysInRules({ days: daysOf(time) }, term),
      }));
      return left.length > 0 ? [[rule, left]] : [];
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
