import type { Setting } from '../../setting';
import { mended } from '../../spelling';
import { atomFinder } from './atoms';
import { tokensByStart } from './lexicon';
import { nameFinder } from './names';
import { normalise } from './normalise';
import type { Token } from './token';

const COST = { time: 19, word: 20, name: 30, unknown: 1000 };
const UNKNOWN = /[a-z\d']+|[^]/u;
const DICTIONARY = new Intl.Segmenter('zh', { granularity: 'word' });

/** Chinese has no spaces, so of all ways to cut the text this takes the one with the fewest words. */
function cut(text: string, setting: Setting): Token[] {
  const [findNames, findAtoms] = [nameFinder(setting), atomFinder(text, setting)];
  const known = tokensByStart(text);
  const dictionaryWords = DICTIONARY.segment(text);
  const best: { cost: number; tokens: Token[] }[] = [{ cost: 0, tokens: [] }];

  for (let start = 0; start < text.length; start++) {
    const path = best[start];
    if (!path) continue;
    const offer = (token: Token, cost: number): void => {
      const end = start + token.text.length;
      if (end > start && path.cost + cost < (best[end]?.cost ?? Infinity))
        best[end] = { cost: path.cost + cost, tokens: [...path.tokens, token] };
    };

    for (const [end, atom] of findAtoms(start))
      offer({ kind: 'time', atom, text: text.slice(start, end) }, COST.time);
    for (const token of known[start] ?? []) offer(token, COST.word);
    for (const name of findNames(text.slice(start))) offer(name, COST.name);
    offer({ kind: 'unknown', text: UNKNOWN.exec(text.slice(start))?.[0] ?? '' }, COST.unknown);
    // 学院 is one word that we do not know, and not "study" with a stray character.
    const word = dictionaryWords.containing(start);
    if (word?.index === start && /^\p{Script=Han}+$/u.test(word.segment))
      offer({ kind: 'unknown', text: word.segment }, COST.unknown);
  }
  return best[text.length]?.tokens ?? [];
}

export function tokenise(message: string, setting: Setting): Token[] {
  const plain = normalise(message);
  const tokens = cut(plain, setting);
  const spelt = tokens.map(({ kind, text }) => (kind === 'unknown' ? mended(text) : text)).join('');
  return spelt === plain ? tokens : cut(spelt, setting);
}
