import type { Rule } from '#contracts/planning/rule';
import type { Setting } from '../setting';
import { avoidRules, daysInRules, onlyRules } from './rule-times';
import type { Said, Statement } from './said';
import { idsOf, isNamed, itemsIn, type Scope, scoped, scopeWithout } from './scope';
import { ALWAYS, liesIn, subtract, type Time } from './time';

/** What the same message leaves alone, or allows at that time, is exempt from a wish. */
function sparing(wish: Statement, wishes: Statement[], setting: Setting): Scope {
  const spared = wishes.flatMap(({ kind, scope, times }) => {
    if (kind === 'keep') return scope.isRest ? [] : itemsIn(scope, setting, times);
    const isExempt = kind === 'allow' && wish.kind === 'avoid' && isNamed(scope);
    return isExempt && liesIn(wish.times ?? [], times ?? [], setting.term)
      ? itemsIn(scope, setting)
      : [];
  });
  return scopeWithout(spared, wish.scope, setting);
}

/** "Leave the rest alone": all but what the message clears. */
function untouched(wishes: Statement[], setting: Setting): Scope {
  const cleared = wishes.flatMap(({ kind, scope, times }) =>
    kind === 'avoid' || kind === 'move' ? itemsIn(scope, setting, times) : [],
  );
  const placed = cleared.length > 0 ? itemsIn({}, setting, ALWAYS) : [];
  return { itemIds: idsOf(placed.filter((item) => !cleared.includes(item))) };
}

function rulesOfWish(wish: Statement, wishes: Statement[], setting: Setting): Rule[] {
  const { kind, scope, times = [], target = [], amount = 0 } = wish;
  const { term, schedule } = setting;
  const movable = sparing(wish, wishes, setting);
  const timesOfAll = (other: Said['kind']): Time[] =>
    wishes.flatMap((one) => (one.kind === other && !isNamed(one.scope) ? (one.times ?? []) : []));
  // 周末不排,周六上午可以 makes an exception; 周末可以,周六晚上不行 already is one.
  const allowed = (isInside: boolean): Time[] =>
    timesOfAll('allow').filter((time) => liesIn([time], times, term) === isInside);
  const there = (some: Scope): number[] => idsOf(itemsIn(some, setting, times));

  switch (kind) {
    case 'avoid':
      return scoped(avoidRules(subtract(times, allowed(true), term), term), movable);
    case 'only':
      return scoped(onlyRules([...times, ...allowed(false)], term), movable);
    case 'move': {
      const itemIds = liesIn(ALWAYS, [...times, ...target], term) ? [] : there(movable);
      return [
        ...scoped(avoidRules(times, term), movable),
        ...scoped(onlyRules(target, term), { itemIds }),
      ];
    }
    case 'earlier':
    case 'later':
      return there(movable).map((id) => ({
        kind: 'between',
        [kind === 'later' ? 'from' : 'to']: schedule.placements[id]?.date,
        task_ids: [id],
      }));
    case 'keep':
      if (scope.isRest) return scoped([{ kind: 'pin' }], untouched(wishes, setting));
      return scoped([{ kind: 'pin' }], wish.times ? { itemIds: there(scope) } : scope);
    case 'keepOut':
      return scoped(
        avoidRules(times, term),
        scopeWithout(itemsIn(scope, setting, times), scope, setting),
      );
    case 'limit': {
      const limits = (wish.times ?? subtract(ALWAYS, timesOfAll('limit'), term)).map(
        (time): Rule => ({ kind: 'daily_limit', max_items: amount, ...daysInRules(time, term) }),
      );
      if (!wish.clause.has('each')) return scoped(limits, scope);
      return (scope.goalIds ?? setting.goalIds).flatMap((id) => scoped(limits, { goalIds: [id] }));
    }
    case 'gap':
      return scoped([{ kind: 'min_gap', days: amount }], movable);
    case 'sameWeek':
      return scoped([{ kind: 'same_week' }], scope);
    case 'anyOrder':
      return scoped([{ kind: 'any_order' }], scope);
    default:
      return [];
  }
}

/** The planner's rules for the wishes of one message. */
export function rulesOf(wishes: Statement[], setting: Setting): Rule[] {
  const rules = wishes.flatMap((wish) => {
    const isSoft = wish.clause.has('soft', 'prefer', 'dislike');
    return rulesOfWish(wish, wishes, setting).map((rule) =>
      isSoft && rule.kind !== 'min_gap' ? { ...rule, soft: true } : rule,
    );
  });
  // A preference that is also demanded adds nothing.
  const byDemand = rules
    .toSorted((a, b) => Number(b.soft ?? false) - Number(a.soft ?? false))
    .map((rule): [string, Rule] => [JSON.stringify({ ...rule, soft: undefined }), rule]);
  return [...new Map(byDemand).values()];
}
