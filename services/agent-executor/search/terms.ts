import { CONCEPTS } from './concepts';

const MAX_TERMS = 120;
const MIN_STEM_LENGTH = 4;
/** One character of a longer Chinese word says little by itself. */
const CHARACTER_WEIGHT = 0.2;

const STOP_WORDS = new Set(
  `a about again all also am an and any are as at be been but by can could d did do does don for
  from get got had has have he her his how i if in into is it its just ll m me more my no not of on
  or our please re s said say she should so some t tell than that the their them then there these
  they this to told too up us ve very was we were what when where which who why will with would
  you your`.split(/\s+/),
);

/** Chinese words that only hold a sentence together. Cutting at them leaves runs that mean something. */
const STOP_WORDS_IN_CHINESE =
  /什么|怎么样?|哪[个里些儿]?|多少|时候|可以|一下|一个|这个|那个|帮我|我们|记得|之前|[我你他她它的地了着吗呢吧啊呀是在和与也都就还又很把给请要有不没]/g;

/** Chinese has no spaces, so a run is read in overlapping pairs, with a number as one unit. */
const CHINESE_RUN = /[\p{sc=Han}\d]*\p{sc=Han}[\p{sc=Han}\d]*/gu;
const WORD = /[\p{L}\p{N}]+/gu;

export interface Term {
  pattern: RegExp;
  weight: number;
}

/** Patterns are matched against text in this form. */
export const normalised = (text: string): string =>
  text.normalize('NFKC').toLowerCase().replaceAll('’', "'");

function stemOf(word: string): string {
  const stem = word.replace(/(?:ies|ied|ing|ed|es|[sey])$/, '').replace(/([^aeiouls])\1$/, '$1');
  return stem.length >= MIN_STEM_LENGTH ? stem : word.replace(/(?<=\w{3})s$/, '');
}

/** Words by their stems and Chinese by its pairs, each with its weight. */
export function wordsOf(text: string): Map<string, number> {
  const words = new Map<string, number>();
  const characters: string[] = [];
  const plain = normalised(text).replaceAll(STOP_WORDS_IN_CHINESE, ' ');

  for (const [run] of plain.matchAll(CHINESE_RUN)) {
    const units = run.match(/\d+|./gu) ?? [];
    if (units.length === 1) words.set(run, 1);
    for (const [index, unit] of units.slice(1).entries()) words.set(`${units[index]}${unit}`, 1);
    characters.push(...units);
  }
  for (const [word] of plain.replaceAll(CHINESE_RUN, ' ').matchAll(WORD)) {
    if (!STOP_WORDS.has(word)) words.set(stemOf(word), 1);
  }
  for (const unit of characters) words.set(unit, words.get(unit) ?? CHARACTER_WEIGHT);
  return words;
}

function patternOf(word: string): RegExp {
  if (!/^[a-z]+$/.test(word)) {
    return new RegExp(
      `${/^\d/.test(word) ? '(?<!\\d)' : ''}${word}${/\d$/.test(word) ? '(?!\\d)' : ''}`,
    );
  }
  const ending = word.length >= MIN_STEM_LENGTH ? '[a-z]{0,4}' : 's?';
  return new RegExp(`(?<![a-z])${word}${ending}(?![a-z])`);
}

export function termsOf(query: string): Term[] {
  const text = normalised(query);
  const concepts = CONCEPTS.filter((pattern) => pattern.test(text));
  const words = [...wordsOf(query)].slice(0, MAX_TERMS);
  return [
    ...concepts.map((pattern) => ({ pattern, weight: 1 })),
    ...words.map(([word, weight]) => ({ pattern: patternOf(word), weight })),
  ];
}

export function termsIn(text: string, terms: Term[]): Term[] {
  const plain = normalised(text);
  return terms.filter(({ pattern }) => pattern.test(plain));
}

/** Scores the terms that a text holds. A term counts for more the fewer of all texts hold it. */
export function scorerOver(matches: Term[][]): (found: Term[]) => number {
  const holders = new Map<Term, number>();
  for (const term of matches.flat()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const rarity = (term: Term): number => Math.log(1 + matches.length / (holders.get(term) ?? 1));
  return (found) => found.reduce((score, term) => score + term.weight * rarity(term), 0);
}

/** Stray characters in common do not make a text relevant; a whole word or concept does. */
export const isMatch = (found: Term[]): boolean => found.some(({ weight }) => weight >= 1);
