import { isDeepStrictEqual } from 'node:util';
import type { ById } from '../by-id';
import type { Schedule } from '../schedule';
import { type Part, type PartName, PARTS } from './parts';

/** One entry of one collection in two schedules; `undefined` where a schedule lacks it. */
export interface Difference {
  id: number;
  from: unknown;
  to: unknown;
}

/** Only the entries of the collection with this name may be passed to it. */
export const partOf = (name: PartName): Part<unknown> => PARTS[name] as Part<unknown>;

/** An absent field and an undefined one are the same, as they are once stored. */
export function isSameEntry(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined) return false;
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

export function differences(name: PartName, before: Schedule, after: Schedule): Difference[] {
  const [from, to]: [ById<unknown>, ById<unknown>] = [before[name], after[name]];
  if (from === to) return [];
  return Object.keys({ ...from, ...to })
    .map(Number)
    .filter((id) => !isSameEntry(from[id], to[id]))
    .map((id) => ({ id, from: from[id], to: to[id] }));
}
