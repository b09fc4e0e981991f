import { isMatch, normalised, scorerOver, termsIn, termsOf } from '../search/terms';
import type { MemoryItem } from './memory-tables';

/** Reciprocal rank fusion: the smaller this is, the more a first place counts. */
const FUSION_OFFSET = 5;

const ASKS_FOR_A_PLAN =
  /[排挪]|计划|规划|调整|日程|\b(?:re-?)?(?:plan|schedul|arrang|organi[sz]|move|fit)/;
const ASKS_ABOUT_MEMORY =
  /(?:记得|知道|了解)我|我的(?:偏好|习惯)|\b(?:know|remember) about me\b|\bmy (?:preferences|habits)\b/;

export function byWords<Item extends { text: string }>(query: string, items: Item[]): Item[] {
  const terms = termsOf(query);
  const matches = items.map((item) => ({ item, found: termsIn(item.text, terms) }));
  const score = scorerOver(matches.map(({ found }) => found));
  return matches
    .filter(({ found }) => isMatch(found))
    .sort((a, b) => score(b.found) - score(a.found))
    .map(({ item }) => item);
}

/** "Plan my revision" shares no word with "I hate mornings", yet every such item bears on it. */
export function byPurpose(query: string, items: MemoryItem[]): MemoryItem[] {
  const text = normalised(query);
  if (ASKS_ABOUT_MEMORY.test(text)) return items;
  if (!ASKS_FOR_A_PLAN.test(text)) return [];
  return ['constraint', 'preference'].flatMap((kind) => items.filter((item) => item.kind === kind));
}

/** Merges rankings. An item that several agree on comes first, and of equals, the first list's. */
export function fused(rankings: MemoryItem[][]): MemoryItem[] {
  const scores = new Map<MemoryItem, number>();
  for (const ranking of rankings) {
    for (const [rank, item] of ranking.entries()) {
      scores.set(item, (scores.get(item) ?? 0) + 1 / (FUSION_OFFSET + rank));
    }
  }
  return [...scores].sort(([, a], [, b]) => b - a).map(([item]) => item);
}
