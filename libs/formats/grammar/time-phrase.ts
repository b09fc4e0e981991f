import { DATES } from './dates';
import { collapsed, withPlainPunctuation } from './spelling';
import { inParity } from './weeks';

const MAX_PHRASE_LENGTH = 1000;
/** Stands where a part has been taken out. */
const GAP = '\0';

const pattern = (...alternatives: string[]): RegExp => new RegExp(alternatives.join('|'), 'i');

const HAN = '\\u4e00-\\u9fff';
/** `1-4,7`, also with the unit said twice, as in `第1周-第4周`. */
const numbers = (unit: string): string =>
  String.raw`(?<![\da-z])\d\d?(?: ?${unit}?[-至到,] ?第?\d\d?(?!\d)){0,30}`;
const NUMERAL = '[一二三四五六七八九十]';
const NUMERALS = `${NUMERAL}(?:[-至到,]|${NUMERAL}|节[-至到]第){0,12}`;

const HALF = String.raw` {0,2}[ap]\.?m\b\.?`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d)?(?:${HALF}|[ap]\b)?`;
const TO = ' {0,2}(?:-+|[至到]|to) {0,2}';
const CHINESE_TIME = String.raw`(?:[上中下]午|晚上)?(?<!\d)\d\d?(?:点(?:半|\d\d分?)?|:\d\d)`;
const TIMES = [
  String.raw`(?:[上中下]午|晚上)?(?<!\d)${TIME}${TO}(?:[上中下]午|晚上)?${TIME}`,
  String.raw`\b\d\d?(?:[:.]\d\d)?(?:${HALF})?${TO}(?:\d\d?(?:[:.]\d\d)?${HALF}|(?:12 ?)?noon)`,
  String.raw`\b\d\d?[.h][0-5][05]${TO}\d\d?[.h][0-5][05]\b(?!\.\d)`,
  `${CHINESE_TIME}${TO}${CHINESE_TIME}`,
].join('|');
/** `0900-1050`, which only a weekday before it tells from a number. */
const PACKED_TIMES = String.raw`[012]\d[0-5][05] ?- ?[012]\d[0-5][05]\b`;

const ENGLISH_DAY = String.raw`\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b\.?`;
const CHINESE_DAY = String.raw`每?(?:(?:星期|礼拜)[一二三四五六日天七1-7]|(?<![\d单双])周(?:[一二三四五六日天]|[1-7](?![-\d,周])))(?:[,/和][一二三四五六日](?![${HAN}]))*`;
const DAY = `(?:${CHINESE_DAY}|${ENGLISH_DAY})`;
const LETTERS = ['su', 'mo?', 'tu?', 'we?', 'th|r', 'fr?', 'sa?', 'su|u'];
/** `MoWe`, `T/R`: so short that they count only beside a clock time. */
const DAY_LETTERS = String.raw`(?<![^\s,;|(:])(?=[a-z])${LETTERS.map((day) => `(?:(?:${day})(?:[-,/& ]{1,2}(?=[a-z]))?)?`).join('')}(?<=[a-z])`;

const PARITY = String.raw` ?[(\[|]{0,2}(?:[单双]周|[单双](?![${HAN}]))[)\]]{0,2}`;
const WEEK_WORD = String.raw` ?[(\[]{0,2}周(?:上课|上(?![${HAN}]))?[)\]]{0,2}`;
const WEEK_PART = String.raw`[前第]? ?[\[{]?(?:${numbers('周')}|(?<=第)${NUMERALS})[\]}]?(?:${PARITY}|${WEEK_WORD}(?:${PARITY})?)`;

/** In the order in which they are taken out of a phrase: what is left is less ambiguous. */
const PARTS = {
  dates: pattern(DATES),
  alternation: pattern(
    String.raw`\(?\b(?:every (?:other|second|2nd|two|2)(?: weeks?)?|alternat(?:e|ing)(?: weeks?|(?=\)|$))|alt\.? weeks?|bi-?weekly|fortnightly)\b\)?`,
    '[([]?(?:每?隔一?周|每两周)(?:一次|上课)?[)\\]]?',
  ),
  day: pattern(
    `(?:every )?${DAY}(?: {0,2}(?:[-,/&和至到]|and|to)? {0,2}${DAY}){0,6}`,
    String.raw`^(?:mwf?|wf|tr|tu?th)\b`,
    `${DAY_LETTERS}(?=[ |,:${GAP}]{0,4}(?:${TIMES}|${PACKED_TIMES}))`,
  ),
  times: pattern(TIMES, `(?<=${GAP} ?)${PACKED_TIMES}`),
  sections: pattern(
    String.raw`(?:[上下]午|晚上)?第? ?(?:${numbers('节')}|${NUMERALS}|(?:[01]\d){2,6})\]? ?[大小]?节(?!连|/周)`,
    String.raw`\b(?:periods?|sections?) ?\d\d?(?!\d)(?: ?[-,] ?\d\d?(?!\d)){0,15}`,
  ),
  weeks: pattern(
    String.raw`从?第\d\d?周(?:开始|起)(?:[:, ]{0,2}[单双]周)?`,
    `${WEEK_PART}(?:[ ,;]{0,3}${WEEK_PART}){0,30}(?:, ?${numbers('周')}$)?`,
    String.raw`\b(?:(?:odd|even) )?(?:weeks?|wks?)[ :.]{0,2}\d(?:[-\d, &]|to |and ){0,80}(?<=\d)(?![\d:])(?: ?\(?(?:odd|even)\b\)?)?`,
    String.raw`[单双全每]周|\b(?:odd|even|all|every) weeks?\b`,
  ),
};
/** Banner puts the letters after the time. */
const LETTERS_AFTER_TIME = new RegExp(
  String.raw`(?<=${GAP} )${DAY_LETTERS}(?![a-z]|[- ]?\d\w*(?![\w/-]))`,
  'i',
);

/** Apart from the weeks that it narrows, as in `1-16周 周三 5-6节(单)`. */
const STRAY_PARITY =
  /[([]?[单双每]周[)\]]?|[([](?:[单双]|odd|even)[)\]]|(?<= )[单双](?= |$)|\(?\b(?:odd|even) weeks?\b\)?/i;
const PARITY_WORD = /[单双]|odd|even/i;

export type PhrasePart = keyof typeof PARTS;

/** The parts of a phrase such as `周三 第2-4节 5-16周 逸B-410`, each still as text. */
export interface TimePhrase extends Partial<Record<PhrasePart, string>> {
  /** The words before, between and after the parts. */
  leftovers: string[];
  /** Whether words stand before the first part. */
  hasLead: boolean;
}

const LOOSE_PUNCTUATION = /^[-\s,，、;；:：|/@)）\]}】]+|[-\s,，、;；:：|/@(（[{【]+$/g;

/** Workday writes `M-R | 1:00 PM - 2:50 PM` for two days. */
const withWorkdayLetters = (text: string): string =>
  text.replace(/\b[MTWRFSU](?:-[MTWRFSU])+(?= \|)/g, (days) => days.replaceAll('-', '/'));

export function scanPhrase(text: string): TimePhrase {
  let original = text.slice(0, MAX_PHRASE_LENGTH);
  let searched = withWorkdayLetters(withPlainPunctuation(original));
  const take = (spelling: RegExp): string | undefined => {
    const match = spelling.exec(searched);
    if (!match) return undefined;
    const [found] = match;
    const without = (whole: string): string =>
      whole.slice(0, match.index) + GAP + whole.slice(match.index + found.length);
    [original, searched] = [without(original), without(searched)];
    return found;
  };

  const parts: Partial<Record<PhrasePart, string>> = {};
  for (const [part, spelling] of Object.entries(PARTS)) {
    const found = take(spelling);
    if (found !== undefined) parts[part as PhrasePart] = found;
  }
  const letters = parts.times && !parts.day ? take(LETTERS_AFTER_TIME) : undefined;
  if (letters) parts.day = letters;
  const isOpenToParity = original.includes(GAP) && !PARITY_WORD.test(parts.weeks ?? '');
  const parity = isOpenToParity ? PARITY_WORD.exec(take(STRAY_PARITY) ?? '')?.[0] : undefined;
  if (parity) parts.weeks = inParity(parts.weeks ?? '', parity);

  const pieces = original
    .split(GAP)
    .map((piece) => collapsed(piece).replace(LOOSE_PUNCTUATION, ''));
  return { ...parts, leftovers: pieces.filter(Boolean), hasLead: pieces[0] !== '' };
}

export function saysWhen({ leftovers, hasLead, ...parts }: TimePhrase): boolean {
  return Object.keys(parts).length > 0;
}

/** Weeks or dates that are given once among several meetings hold for them all. */
export function withWeeksShared(phrases: TimePhrase[]): TimePhrase[] {
  const [only, ...others] = phrases.filter(({ weeks, dates }) => weeks ?? dates);
  if (!only || others.length > 0) return phrases;
  const { weeks, dates } = only;
  return phrases.map((phrase) => ({ ...phrase, ...(weeks && { weeks }), ...(dates && { dates }) }));
}

/** Parts text that lists several meetings: at line ends, at semicolons, and where a new one opens. */
export function splitPhrases(text: string): string[] {
  return text.split(/[\n;；]/).flatMap((line) => {
    const searched = withPlainPunctuation(line.slice(0, MAX_PHRASE_LENGTH));
    const startsOf = (part: PhrasePart): number[] =>
      [...searched.matchAll(new RegExp(PARTS[part], 'gi'))].map(({ index }) => index);
    const days = startsOf('day');
    const [openers = days] = [days, startsOf('weeks'), startsOf('dates'), startsOf('times')]
      .filter(({ length }) => length === days.length)
      .sort(([a = 0], [b = 0]) => a - b);
    const cuts = [0, ...openers.slice(1)];
    return cuts.map((cut, index) => line.slice(cut, cuts[index + 1]).trim()).filter(Boolean);
  });
}
