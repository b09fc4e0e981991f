import type { Rule } from '#contracts/planning/rule';
import type { Item } from '#contracts/schedule/goal';
import { spanOf } from '#domain/time/bells';
import type { Setting } from '../setting';
import { overlap, type Time, timesOfSpan } from './time';

/** Whom a wish concerns. With nothing set, that is everything. */
export interface Scope {
  goalIds?: number[];
  itemIds?: number[];
  /** "The others": those that the sentence does not name. */
  isRest?: boolean;
}

export const isNamed = ({ goalIds, itemIds }: Scope): boolean => Boolean(goalIds ?? itemIds);

export const idsOf = (things: { id: number }[]): number[] => things.map(({ id }) => id);

/** With `at`, only those that are placed at that time. */
export function itemsIn({ goalIds, itemIds }: Scope, setting: Setting, at?: Time[]): Item[] {
  const { schedule, term } = setting;
  return Object.values(schedule.items).filter(({ id, classId: goalId }) => {
    const placement = schedule.placements[id];
    const isInScope = itemIds?.includes(id) ?? (goalIds ?? setting.goalIds).includes(goalId);
    return (
      isInScope &&
      (!at || (placement && overlap(at, timesOfSpan(spanOf(schedule, placement), term))))
    );
  });
}

/** Stated as goals where it can be, so that it also covers items that are added later. */
export function scopeWithout(spared: Item[], scope: Scope, setting: Setting): Scope {
  const all = itemsIn(scope, setting);
  const bound = all.filter((item) => !spared.includes(item));
  if (bound.length === all.length) return scope;
  const goalIds = [...new Set(bound.map(({ classId: goalId }) => goalId))];
  const isWhole = itemsIn({ goalIds }, setting).length === bound.length;
  return isWhole ? { goalIds } : { itemIds: idsOf(bound) };
}

export function othersThan(scopes: Scope[], setting: Setting): Scope {
  const named = scopes.flatMap((scope) => itemsIn(scope, setting));
  return scopeWithout(named, { goalIds: setting.goalIds }, setting);
}

/** A scope that holds nothing gives no rule. */
export function scoped(rules: Rule[], { goalIds, itemIds }: Scope): Rule[] {
  if ((itemIds ?? goalIds)?.length === 0) return [];
  const scope = itemIds ? { task_ids: itemIds } : goalIds && { task_class_ids: goalIds };
  return rules.map((rule) => ({ ...rule, ...scope }));
}
