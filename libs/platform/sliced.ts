import { foldEvents } from '#domain/by-id';
import type { Evolve } from '#domain/decider';
import { isBusy, yieldIfBusy } from './yield-if-busy';

// Work on values of any size, which lets other requests in between slices.

/** Each fold copies the collections that it changes. */
const EVENTS_PER_FOLD = 250;
const MEMBERS_OF_LONG_VALUE = 100;

export async function mapSliced<Value, Result>(
  values: readonly Value[],
  convert: (value: Value) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const value of values) {
    if (values.length > 1 && isBusy()) await yieldIfBusy();
    results.push(convert(value));
  }
  return results;
}

export async function foldSliced<State, Event>(
  evolve: Evolve<State, Event>,
  start: State,
  events: readonly Event[],
): Promise<State> {
  let state = start;
  for (let first = 0; first < events.length; first += EVENTS_PER_FOLD) {
    if (first > 0) await yieldIfBusy();
    state = foldEvents(evolve, state, events.slice(first, first + EVENTS_PER_FOLD));
  }
  return state;
}

/** `JSON.stringify` for plain JSON, whose long lists and maps lie no deeper than `depth`. */
export async function stringifySliced(value: unknown, depth = 3): Promise<string> {
  if (depth === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const members = value as Record<string, unknown>;
  const keys = Object.keys(members).filter((key) => members[key] !== undefined);
  const labelOf = (key: string): string => (isList ? '' : `${JSON.stringify(key)}:`);

  let texts: string[] = [];
  if (keys.length > MEMBERS_OF_LONG_VALUE) {
    texts = await mapSliced(keys, (key) => labelOf(key) + JSON.stringify(members[key]));
  } else {
    for (const key of keys) {
      texts.push(labelOf(key) + (await stringifySliced(members[key], depth - 1)));
    }
    await yieldIfBusy();
  }
  return isList ? `[${texts.join()}]` : `{${texts.join()}}`;
}
