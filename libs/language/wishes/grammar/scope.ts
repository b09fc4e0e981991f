import type { Item } from '#contracts/schedule/goal';
import { spanOf } from '#domain/time/bells';
import type { Token } from '../lexicon/token';
import type { Setting } from '../../setting';
import { type Time, touchesSpan } from '../times/time';
import type { Scope } from './statement';

export const isNamed = ({ goalIds, itemIds }: Scope): boolean => Boolean(goalIds ?? itemIds);

export const idsOf = (items: Item[]): number[] => items.map(({ id }) => id);

/** With `at`, only those that are placed at that time. */
export function itemsIn({ goalIds, itemIds }: Scope, setting: Setting, at?: Time[]): Item[] {
  return Object.values(setting.schedule.items).filter(({ id, classId: goalId }) => {
    const placement = setting.schedule.placements[id];
    const isInScope = itemIds?.includes(id) ?? (goalIds ?? setting.goalIds).includes(goalId);
    return (
      isInScope &&
      (!at ||
        (placement !== undefined &&
          touchesSpan(at, spanOf(setting.schedule, placement), setting.term)))
    );
  });
}

export function othersThan(scopes: Scope[], setting: Setting): Scope {
  if (scopes.some(({ itemIds }) => itemIds)) {
    const named = new Set(scopes.flatMap((scope) => itemsIn(scope, setting)));
    return { itemIds: idsOf(itemsIn({}, setting).filter((item) => !named.has(item))) };
  }
  return {
    goalIds: setting.goalIds.filter((id) => !scopes.some(({ goalIds }) => goalIds?.includes(id))),
  };
}

/** Stated as classes where it can be, so that it also covers items that are added later. */
export function scopeWithout(spared: Item[], scope: Scope, setting: Setting): Scope {
  const all = itemsIn(scope, setting);
  const bound = all.filter((item) => !spared.includes(item));
  if (bound.length === all.length) return scope;
  const goalIds = [...new Set(bound.map(({ classId: goalId }) => goalId))];
  return itemsIn({ goalIds }, setting).length === bound.length
    ? { goalIds }
    : { itemIds: idsOf(bound) };
}

/** A list of classes, a list of items, or one class's items: 概率论的模拟卷. */
export function scopeOf(phrase: Token[], { schedule }: Setting): Scope | undefined {
  const names = phrase.flatMap((token) => (token.kind === 'name' ? [token.names] : []));
  // A short form that fits two classes is not guessed at.
  if (names.some(({ goalIds }) => goalIds.length > 1)) return undefined;
  const goalIds = [...new Set(names.flatMap((one) => one.goalIds))];
  const named = [...new Set(names.flatMap((one) => one.itemIds))];
  if (named.length === 0) return { goalIds };
  if (goalIds.length === 0) return { itemIds: named };

  const itemIds = named.filter((id) => schedule.items[id]?.classId === goalIds[0]);
  const isList = goalIds.length > 1 || phrase.some(({ kind }) => kind === 'and');
  return itemIds.length > 0 && !isList ? { itemIds } : undefined;
}
