import type { Item } from '#contracts/schedule/task-class';
import type { Token } from '../lexicon/token';
import type { Setting } from '../setting';
import { type Time, touchesSlot } from '../times/time';
import type { Scope } from './statement';

export const isNamed = ({ classIds, itemIds }: Scope): boolean => Boolean(classIds ?? itemIds);

export const idsOf = (items: Item[]): number[] => items.map(({ id }) => id);

/** With `at`, only those that are placed at that time. */
export function itemsIn({ classIds, itemIds }: Scope, setting: Setting, at?: Time[]): Item[] {
  return Object.values(setting.schedule.items).filter(({ id, classId }) => {
    const placement = setting.schedule.placements[id];
    const isInScope = itemIds?.includes(id) ?? (classIds ?? setting.classIds).includes(classId);
    return (
      isInScope && (!at || (placement !== undefined && touchesSlot(at, placement, setting.term)))
    );
  });
}

export function othersThan(scopes: Scope[], setting: Setting): Scope {
  if (scopes.some(({ itemIds }) => itemIds)) {
    const named = new Set(scopes.flatMap((scope) => itemsIn(scope, setting)));
    return { itemIds: idsOf(itemsIn({}, setting).filter((item) => !named.has(item))) };
  }
  return {
    classIds: setting.classIds.filter(
      (id) => !scopes.some(({ classIds }) => classIds?.includes(id)),
    ),
  };
}

/** Stated as classes where it can be, so that it also covers items that are added later. */
export function scopeWithout(spared: Item[], scope: Scope, setting: Setting): Scope {
  const all = itemsIn(scope, setting);
  const bound = all.filter((item) => !spared.includes(item));
  if (bound.length === all.length) return scope;
  const classIds = [...new Set(bound.map(({ classId }) => classId))];
  return itemsIn({ classIds }, setting).length === bound.length
    ? { classIds }
    : { itemIds: idsOf(bound) };
}

/** A list of classes, a list of items, or one class's items: 概率论的模拟卷. */
export function scopeOf(phrase: Token[], { schedule }: Setting): Scope | undefined {
  const names = phrase.flatMap((token) => (token.kind === 'name' ? [token.names] : []));
  // A short form that fits two classes is not guessed at.
  if (names.some(({ classIds }) => classIds.length > 1)) return undefined;
  const classIds = [...new Set(names.flatMap((one) => one.classIds))];
  const named = [...new Set(names.flatMap((one) => one.itemIds))];
  const hasOnlyCourse = names.some((one) => one.classIds.length + one.itemIds.length === 0);
  if (hasOnlyCourse) return classIds.length + named.length === 0 ? {} : undefined;
  if (named.length === 0) return { classIds };
  if (classIds.length === 0) return { itemIds: named };

  const itemIds = named.filter((id) => schedule.items[id]?.classId === classIds[0]);
  const isList = classIds.length > 1 || phrase.some(({ kind }) => kind === 'and');
  return itemIds.length > 0 && !isList ? { itemIds } : undefined;
}
