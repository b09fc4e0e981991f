import { range } from '#collections';
import type { Setting } from '../../setting';
import { AMOUNTS } from './amounts';
import { atomFinder } from './atoms';
import { BOUNDS } from './bounds';
import { CHINESE_WORDS } from './chinese-words';
import { ENGLISH_WORDS } from './english-words';
import { nameFinder } from './names';
import { inPlainWords } from './paraphrases';
import { entriesOf, type Entry, type Token } from './token';
import { mended } from './typos';

const PUNCTUATION = entriesOf(
  {
    pause: '(?<=[^\\x00-\\x7f])\\s(?=[^\\x00-\\x7f])',
    filler: '[\\s=*]',
    comma: '[,:()] (?<=\\s)-(?=\\s)',
    stop: '[.。;!…]+',
    question: '\\?+',
    and: '[&+/]',
    to: '-',
  },
  / /,
);

/** Where two readings are equally short, the earlier entry wins. */
const LEXICON: Entry[] = [
  ...BOUNDS,
  ...CHINESE_WORDS,
  ...ENGLISH_WORDS,
  ...AMOUNTS,
  ...PUNCTUATION,
];

const ENTRIES_PER_SHELF = 40;

/** Few entries match at any one place, and one test of a shelf rules out all that it holds. */
const SHELVES = range(0, Math.ceil(LEXICON.length / ENTRIES_PER_SHELF) - 1).map((shelf) => {
  const entries = LEXICON.slice(shelf * ENTRIES_PER_SHELF, (shelf + 1) * ENTRIES_PER_SHELF);
  return { entries, any: new RegExp(entries.map(({ pattern }) => pattern.source).join('|'), 'y') };
});

function entriesNear(text: string, start: number): Entry[] {
  return SHELVES.flatMap(({ any, entries }) => {
    any.lastIndex = start;
    return any.test(text) ? entries : [];
  });
}

const COST = { word: 2, name: 3, unknown: 100 };
const UNKNOWN = /[a-z\d']+|[^]/uy;
const DICTIONARY = new Intl.Segmenter('zh', { granularity: 'word' });

interface Path {
  cost: number;
  tokens: Token[];
}

/** Chinese has no spaces, so of all ways to cut the text this takes the one with the fewest words. */
function cut(text: string, setting: Setting): Token[] {
  const findNames = nameFinder(setting);
  const findAtoms = atomFinder(text, setting);
  const dictionaryWords = DICTIONARY.segment(text);
  const best: (Path | undefined)[] = [{ cost: 0, tokens: [] }];

  for (let start = 0; start < text.length; start++) {
    const path = best[start];
    if (!path) continue;
    const offer = (token: Token, cost: number): void => {
      const end = start + token.text.length;
      if (end > start && path.cost + cost < (best[end]?.cost ?? Infinity)) {
        best[end] = { cost: path.cost + cost, tokens: [...path.tokens, token] };
      }
    };

    for (const [end, atom] of findAtoms(start)) {
      offer({ kind: 'atom', atom, text: text.slice(start, end) }, COST.word);
    }
    for (const entry of entriesNear(text, start)) {
      entry.pattern.lastIndex = start;
      const match = entry.pattern.exec(text);
      const meaning = match && entry.read(match.slice(1));
      if (meaning) offer({ ...meaning, text: match[0] }, COST.word);
    }
    for (const { length, names } of findNames(text.slice(start))) {
      offer({ kind: 'name', names, text: text.slice(start, start + length) }, COST.name);
    }
    UNKNOWN.lastIndex = start;
    offer({ kind: 'unknown', text: UNKNOWN.exec(text)?.[0] ?? '' }, COST.unknown);
    // 学院 is one word that we do not know, and not "study" with a stray character.
    const word = dictionaryWords.containing(start);
    if (word?.index === start && /^\p{Script=Han}+$/u.test(word.segment))
      offer({ kind: 'unknown', text: word.segment }, COST.unknown);
  }
  return best[text.length]?.tokens ?? [];
}

export function tokenise(normalised: string, setting: Setting): Token[] {
  const tokens = cut(inPlainWords(normalised), setting);
  const spelt = tokens.map(({ kind, text }) => (kind === 'unknown' ? mended(text) : text));
  const hasTypos = tokens.some(({ text }, index) => text !== spelt[index]);
  return hasTypos ? cut(spelt.join(''), setting) : tokens;
}
