import { distance } from 'fastest-levenshtein';
import { groupBy } from '#collections';
import { Refusal } from '#contracts/refusal';
import type { Item } from '#contracts/schedule/goal';
import type { GoalEntry } from '#contracts/schedule/goal-commands';
import { lengthFields } from '../items';

/** The share of a name that may differ for it to count as reworded. */
const MAX_REWORDED_SHARE = 0.4;

/** A chapter or topic as the student listed it, with the items that it became. */
export interface StoredEntry {
  itemId: number;
  order: number;
  name: string;
  /** Absent for a chapter in sections. */
  minutes: number | undefined;
  duration: number;
  sittings: Item[];
  reviews: Item[];
}

export function storedEntries(items: readonly Item[]): StoredEntry[] {
  return [...groupBy(items, ({ id, topic }) => topic?.id ?? id)].flatMap(([itemId, own]) => {
    const sittings = own.filter(({ review }) => !review);
    const [first] = own;
    if (!first) return [];
    const { name, minutes } = first.topic ?? first;
    const reviews = own
      .filter(({ review }) => review)
      .sort((a, b) => (a.review?.number ?? 0) - (b.review?.number ?? 0));
    const { duration } = minutes ? lengthFields(minutes) : first;
    return [{ itemId, order: first.order, name, minutes, duration, sittings, reviews }];
  });
}

const LABEL = /[\d一二三四五六七八九十]+|\b(?:[ivx]+|[a-z])$/g;
const labelsIn = (name: string): string => (name.match(LABEL) ?? []).join();

/** "Chapter 2" and "Chapter 7" are close as text, yet not the same chapter. */
function isReworded(oldName: string, newName: string): boolean {
  const [a, b] = [oldName.toLowerCase(), newName.toLowerCase()];
  if (labelsIn(a) !== labelsIn(b)) return false;
  if (a.includes(b) || b.includes(a)) return true;
  return distance(a, b) <= MAX_REWORDED_SHARE * Math.max(a.length, b.length);
}

function claimedById(
  stored: StoredEntry[],
  entries: readonly GoalEntry[],
): Map<GoalEntry, StoredEntry> {
  const unclaimed = new Map(stored.map((one) => [one.itemId, one]));
  const pairs = new Map<GoalEntry, StoredEntry>();
  for (const entry of entries) {
    const { itemId } = entry;
    if (itemId === undefined) continue;
    const own = unclaimed.get(itemId);
    if (!own) {
      throw stored.some((one) => one.itemId === itemId)
        ? new Refusal('invalid-input', `items: item ${itemId} is listed twice.`)
        : new Refusal('item-not-in-class', `items: item ${itemId} is not in this goal.`);
    }
    unclaimed.delete(itemId);
    pairs.set(entry, own);
  }
  return pairs;
}

/** Which stored entry each given one is: that with its id, else its name, else nearly its name. */
export function matchEntries(
  stored: StoredEntry[],
  entries: readonly GoalEntry[],
): Map<GoalEntry, StoredEntry> {
  const pairs = claimedById(stored, entries);
  const claimed = new Set(pairs.values());
  const unclaimed = stored.filter((one) => !claimed.has(one));
  for (const isMatch of [(a: string, b: string) => a === b, isReworded]) {
    for (const entry of entries.filter((one) => !pairs.has(one))) {
      const index = unclaimed.findIndex(({ name }) => isMatch(name, entry.name));
      const [own] = index < 0 ? [] : unclaimed.splice(index, 1);
      if (own) pairs.set(entry, own);
    }
  }
  return pairs;
}
