import type { Span } from './dates/phrase';

/** What a global pattern matches at each position, also where matches overlap. */
export function matchesOf(pattern: RegExp, text: string): (Span & { groups: string[] })[] {
  const matches = [];
  pattern.lastIndex = 0;
  for (let match; (match = pattern.exec(text)); pattern.lastIndex = match.index + 1) {
    const [words = '', ...groups]: (string | undefined)[] = match;
    const [start, end] = [match.index, match.index + words.length];
    if (words) matches.push({ start, end, groups: groups.map((group) => group ?? '') });
  }
  return matches;
}
