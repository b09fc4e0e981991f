import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '#collections';

/** State is plain JSON, so that it can be a snapshot or cross to a worker as it is. */
export type ById<Value> = Readonly<Record<number, Value>>;

/** The copies made by the fold that is running. Nobody else has seen them, so it may change them. */
let ownCopies: WeakSet<object> | undefined;

/** What each copy was made from, and where it differs. So a small change costs little however long the list. */
const origins = new WeakMap<object, { original: WeakRef<object>; keys: Set<PropertyKey> }>();

/**
 * Folds events as `reduce` would, but copies each collection once and not for every event. The
 * state that it starts from stays as it is. Evolvers must not keep or index the states between.
 */
export function foldEvents<State, Event>(
  evolve: (state: State, event: Event) => State,
  start: State,
  events: readonly Event[],
): State {
  const outer = ownCopies;
  ownCopies = new WeakSet();
  try {
    return events.reduce((state, event) => evolve(state, event), start);
  } finally {
    ownCopies = outer;
  }
}

function changeable<Entries extends object>(entries: Entries, changedKey: PropertyKey): Entries {
  if (ownCopies?.has(entries)) {
    origins.get(entries)?.keys.add(changedKey);
    return entries;
  }
  // Four times as fast as a spread, which here sees too many shapes to be optimised.
  const copy = {} as Entries;
  for (const key in entries) copy[key] = entries[key];
  ownCopies?.add(copy);
  origins.set(copy, { original: new WeakRef(entries), keys: new Set([changedKey]) });
  return copy;
}

export function withEntry<Entries extends object, Key extends keyof Entries>(
  entries: Entries,
  key: Key,
  value: Entries[Key],
): Entries {
  return Object.assign(changeable(entries, key), { [key]: value });
}

export function withoutEntry<Value>(entries: ById<Value>, id: number): ById<Value> {
  if (!(id in entries)) return entries;
  const rest = changeable(entries, id);
  Reflect.deleteProperty(rest, id);
  return rest;
}

const rising = (a: number, b: number): number => a - b;

function idsChangedIn(copy: object, original: object): number[] | undefined {
  const origin = origins.get(copy);
  return origin?.original.deref() === original ? [...origin.keys].map(Number) : undefined;
}

function idsOfEither(a: ById<unknown>, b: ById<unknown>): number[] {
  return [...Object.keys(a), ...Object.keys(b).filter((id) => !(id in a))].map(Number);
}

/** The ids whose entries differ between two versions of a collection, in rising order. */
export function differingIds<Value>(a: ById<Value>, b: ById<Value>): number[] {
  if (a === b) return [];
  return (idsChangedIn(a, b) ?? idsChangedIn(b, a) ?? idsOfEither(a, b))
    .filter((id) => !isSameEntry(a[id], b[id]))
    .sort(rising);
}

/** A decider indexes its copy of a state, which is itself a copy of the last indexed one. */
const MAX_COPIES_BACK = 2;

type Index<Key> = ReadonlyMap<Key, number[]>;

/** Groups a collection's ids, in rising order. A copy's index starts from its original's. */
export function indexBy<Value, Key>(
  keyOf: (value: Value) => Key,
): (entries: ById<Value>) => Index<Key> {
  const indexes = new WeakMap<object, Index<Key>>();
  const grouped = (entries: ById<Value>, ids: number[]): Index<Key> =>
    groupBy(
      ids.filter((id) => id in entries),
      (id) => keyOf(entries[id] as Value),
    );

  const build = (entries: ById<Value>, copiesBack: number): Index<Key> => {
    const original = origins.get(entries)?.original.deref() as ById<Value> | undefined;
    if (!original || copiesBack === MAX_COPIES_BACK)
      return grouped(entries, Object.keys(entries).map(Number));

    const changed = differingIds(original, entries);
    const index = new Map(indexOf(original, copiesBack + 1));
    for (const [key, ids] of grouped(original, changed)) {
      index.set(key, index.get(key)?.filter((id) => !ids.includes(id)) ?? []);
    }
    for (const [key, ids] of grouped(entries, changed)) {
      index.set(key, [...(index.get(key) ?? []), ...ids].sort(rising));
    }
    return index;
  };

  const indexOf = (entries: ById<Value>, copiesBack: number): Index<Key> => {
    const index = indexes.get(entries) ?? build(entries, copiesBack);
    indexes.set(entries, index);
    return index;
  };
  return (entries) => indexOf(entries, 0);
}

/** An absent field and an undefined one are the same, as they are once stored. */
export function isSameEntry(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined) return false;
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
