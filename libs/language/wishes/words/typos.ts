import { distance } from 'fastest-levenshtein';

/** Only long words that carry a wish: a short one is one slip away from too many others. */
const KEY_WORDS = `monday tuesday wednesday thursday friday saturday sunday weekend weekday morning
  afternoon evening tomorrow tonight schedule please nothing anything everything studying revision
  session finish before between except possible maximum probability discrete circuit
  finished submitted completed`
  .split(/\s+/)
  .flatMap((word) => [word, `${word}s`]);
const SHORTEST_MENDED = 5;
/** Real words that look like slips. */
const NEAR_MISSES = ['mourning', 'sundae', 'fridge', 'pleased', 'finnish', 'revisit', 'expect'];

function swapsIn(word: string): string[] {
  return Array.from(
    word.slice(1),
    (letter, at) => word.slice(0, at) + letter + word.charAt(at) + word.slice(at + 2),
  );
}

/** The key word that an unknown word misses by one letter, or by one swap of neighbours. */
export function mended(word: string): string {
  if (word.length < SHORTEST_MENDED || NEAR_MISSES.includes(word)) return word;
  const swaps = swapsIn(word);
  const isMeant = (key: string): boolean =>
    key[0] === word[0] && (distance(key, word) === 1 || swaps.includes(key));
  return KEY_WORDS.find(isMeant) ?? word;
}
