import type { Rule } from '#contracts/planning/rule';
import { idsOf, isNamed, itemsIn, scopeWithout } from './grammar/scope';
import type { Scope } from './grammar/statement';
import type { Setting } from '../setting';
import { ALWAYS, subtract, type Time } from './times/time';
import type { Resolved } from './resolved';
import { avoidRules, onlyRules, daysInRules } from './rule-times';

/** A scope that holds nothing gives no rule. */
export function scoped(rules: Rule[], { goalIds, itemIds }: Scope): Rule[] {
  if ((itemIds ?? goalIds)?.length === 0) return [];
  const scope = itemIds ? { task_ids: itemIds } : goalIds && { task_class_ids: goalIds };
  return rules.map((rule) => ({ ...rule, ...scope }));
}

/** What the same message leaves alone, or allows at that time, is exempt from a wish. */
function sparing({ said, scope }: Resolved, wishes: Resolved[], setting: Setting): Scope {
  const spared = wishes.flatMap((other) => {
    if (other.said.kind === 'keep')
      return other.scope.isRest ? [] : itemsIn(other.scope, setting, other.said.times);
    if (other.said.kind !== 'allow' || said.kind !== 'avoid' || !isNamed(other.scope)) return [];
    return subtract(said.times ?? [], other.said.times, setting.term).length === 0
      ? itemsIn(other.scope, setting)
      : [];
  });
  return scopeWithout(spared, scope, setting);
}

/** "Leave the rest alone": all but what the message clears. */
function untouched(wishes: Resolved[], setting: Setting): Scope {
  const cleared = wishes.flatMap(({ said, scope }) =>
    said.kind === 'avoid' || said.kind === 'move' ? itemsIn(scope, setting, said.times) : [],
  );
  const placed = cleared.length > 0 ? itemsIn({}, setting, ALWAYS) : [];
  return { itemIds: idsOf(placed.filter((item) => !cleared.includes(item))) };
}

const daysWithOwnLimit = (wishes: Resolved[]): Time[] =>
  wishes.flatMap(({ said, scope }) =>
    said.kind === 'limit' && !isNamed(scope) ? (said.times ?? []) : [],
  );

function rulesOfWish(wish: Resolved, wishes: Resolved[], setting: Setting): Rule[] {
  const { said, scope, isPerClass } = wish;
  const { term } = setting;
  const movable = sparing(wish, wishes, setting);
  const allowed = wishes.flatMap((other) =>
    other.said.kind === 'allow' && !isNamed(other.scope) ? other.said.times : [],
  );
  const liesIn = (time: Time, times: Time[]): boolean => subtract([time], times, term).length === 0;

  switch (said.kind) {
    case 'avoid': {
      // 周末不排,周六上午可以 makes an exception; 周末可以,周六晚上不行 already is one.
      const times = said.times ?? [];
      const exceptions = allowed.filter((time) => liesIn(time, times));
      return scoped(avoidRules(subtract(times, exceptions, term), term), movable);
    }
    case 'only': {
      const additions = allowed.filter((time) => !liesIn(time, said.times));
      return scoped(onlyRules([...said.times, ...additions], term), movable);
    }
    case 'move': {
      const source = said.times ?? [];
      const isImplied = liesIn({}, [...source, ...said.target]);
      const itemIds = isImplied ? [] : idsOf(itemsIn(movable, setting, source));
      return [
        ...scoped(avoidRules(source, term), movable),
        ...scoped(onlyRules(said.target, term), { itemIds }),
      ];
    }
    case 'shift':
      return itemsIn(movable, setting, said.times).map(({ id }) => ({
        kind: 'between',
        [said.direction === 'later' ? 'from' : 'to']: setting.schedule.placements[id]?.date,
        task_ids: [id],
      }));
    case 'keep': {
      const atThatTime = said.times && { itemIds: idsOf(itemsIn(scope, setting, said.times)) };
      return scoped(
        [{ kind: 'pin' }],
        scope.isRest ? untouched(wishes, setting) : (atThatTime ?? scope),
      );
    }
    case 'keepOut': {
      const staying = itemsIn(scope, setting, said.times);
      const itemIds = idsOf(itemsIn(scope, setting).filter((item) => !staying.includes(item)));
      return scoped(avoidRules(said.times, term), staying.length > 0 ? { itemIds } : scope);
    }
    case 'limit': {
      const limits = (said.times ?? subtract(ALWAYS, daysWithOwnLimit(wishes), term)).map(
        (time): Rule => ({
          kind: 'daily_limit',
          max_items: said.maxItems,
          ...daysInRules(time, term),
        }),
      );
      if (!isPerClass) return scoped(limits, scope);
      return (scope.goalIds ?? setting.goalIds).flatMap((id) => scoped(limits, { goalIds: [id] }));
    }
    case 'gap':
      return scoped([{ kind: 'min_gap', days: said.days }], movable);
    case 'sameWeek':
      return scoped([{ kind: 'same_week' }], scope);
    case 'anyOrder':
      return scoped([{ kind: 'any_order' }], scope);
    default:
      return [];
  }
}

/** The planner's rules for the wishes of one message. */
export function rulesOf(wishes: Resolved[], setting: Setting): Rule[] {
  const rules = wishes.flatMap((wish) =>
    rulesOfWish(wish, wishes, setting).map((rule) =>
      wish.isSoft && rule.kind !== 'min_gap' ? { ...rule, soft: true } : rule,
    ),
  );
  // A preference that is also demanded adds nothing.
  const byDemand = rules
    .toSorted((a, b) => Number(b.soft ?? false) - Number(a.soft ?? false))
    .map((rule): [string, Rule] => [JSON.stringify({ ...rule, soft: undefined }), rule]);
  return [...new Map(byDemand).values()];
}
