import { isDeepStrictEqual } from 'node:util';

/** State is plain JSON, so that it can be a snapshot or cross to a worker as it is. */
export type ById<Value> = Readonly<Record<number, Value>>;

/** The copies made by the fold that is running. Nobody else has seen them, so it may change them. */
let ownCopies: WeakSet<object> | undefined;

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

function changeable<Entries extends object>(entries: Entries): Entries {
  if (ownCopies?.has(entries)) return entries;
  // Four times as fast as a spread, which here sees too many shapes to be optimised.
  const copy = {} as Entries;
  for (const key in entries) copy[key] = entries[key];
  ownCopies?.add(copy);
  return copy;
}

export function withEntry<Entries extends object, Key extends keyof Entries>(
  entries: Entries,
  key: Key,
  value: Entries[Key],
): Entries {
  return Object.assign(changeable(entries), { [key]: value });
}

export function withoutEntry<Value>(entries: ById<Value>, id: number): ById<Value> {
  if (!(id in entries)) return entries;
  const rest = changeable(entries);
  Reflect.deleteProperty(rest, id);
  return rest;
}

/** An absent field and an undefined one are the same, as they are once stored. */
export function isSameEntry(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined) return false;
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}
