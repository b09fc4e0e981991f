import { collapsed, folded } from './spelling';
import { inParity } from './weeks';

const MAX_PHRASE_LENGTH = 1000;
/** Stands where a part has been taken out. */
const TAKEN = '\0';

const pattern = (...alternatives: string[]): RegExp => new RegExp(alternatives.join('|'), 'i');

const HAN = '\\u4e00-\\u9fff';
/** `1-4,7`, also with the unit said twice, as in `第1周-第4周`. */
const numbers = (unit: string): string =>
  String.raw`(?<![\da-z])\d\d?(?: ?${unit}?[-至到,] ?第?\d\d?(?!\d)){0,30}`;
const NUMERALS = '[一二三四五六七八九十][-一二三四五六七八九十至到,]{0,12}';

const ENGLISH_DAY = String.raw`\b(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b\.?`;
const CHINESE_DAY = String.raw`每?(?:(?:星期|礼拜)[一二三四五六日天七1-7]|(?<![\d单双])周(?:[一二三四五六日天]|[1-7](?![-\d,周])))`;
/** `MoWe`, `TR`: so short that they count only before a clock time, which has been taken out. */
const DAY_LETTERS = String.raw`\b(?=[a-z])(?:mo?)?(?:tu?)?(?:we?)?(?:th|r)?(?:fr?)?(?:sa)?(?:su)?(?= ?${TAKEN})`;
const DAY = `(?:${CHINESE_DAY}|${ENGLISH_DAY})`;

const PARITY = String.raw` ?[(\[|]{0,2}(?:[单双]周|[单双](?![${HAN}]))[)\]]{0,2}`;
const WEEK_WORD = String.raw` ?[(\[]{0,2}周(?:上课|上(?![${HAN}]))?[)\]]{0,2}`;
const WEEK_PART = String.raw`[前第]? ?[\[{]?(?:${numbers('周')}|(?<=第)${NUMERALS})[\]}]?(?:${PARITY}|${WEEK_WORD}(?:${PARITY})?)`;
const TIME = String.raw`\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?`;

/** In the order in which they are taken out of a phrase: what is left is less ambiguous. */
const PARTS = {
  times: pattern(
    String.raw`(?:[上下]午|晚上)?${TIME} ?(?:-+|[至到]|to) ?${TIME}`,
    String.raw`\b\d\d?(?::\d\d)?(?: ?[ap]m)? ?(?:-|to) ?\d\d?(?::\d\d)? ?[ap]m\b`,
  ),
  day: pattern(
    `${DAY}(?: ?(?:[-,/&和至到]|and) ?${DAY}){0,6}`,
    String.raw`^(?:mwf?|wf|tr|tu?th)\b`,
    DAY_LETTERS,
  ),
  sections: pattern(
    String.raw`(?:[上下]午|晚上)?第? ?(?:${numbers('节')}|${NUMERALS}|(?:[01]\d){2,6}) ?[大小]?节(?!连|/周)`,
    String.raw`\b(?:periods?|sections?) ?\d\d?(?: ?[-,] ?\d\d?(?!\d)){0,15}`,
  ),
  weeks: pattern(
    String.raw`从?第\d\d?周(?:开始|起)(?:[:, ]{0,2}[单双]周)?`,
    `${WEEK_PART}(?:[ ,;]{0,3}${WEEK_PART}){0,30}(?:, ?${numbers('周')}$)?`,
    String.raw`\b(?:(?:odd|even) )?(?:weeks?|wks?)[ :]{0,2}[\d][-\d, ]{0,80}(?<=\d)(?: ?\(?(?:odd|even)\b\)?)?`,
    String.raw`[单双全每]周|\b(?:odd|even|all|every) weeks?\b`,
  ),
};

/** Apart from the weeks that it narrows, as in `1-16周 周三 5-6节(单)`. */
const STRAY_PARITY =
  /[([]?[单双每]周[)\]]?|[([](?:[单双]|odd|even)[)\]]|\(?\b(?:odd|even) weeks?\b\)?/i;
const PARITY_WORD = /[单双]|odd|even/i;

export type PhrasePart = keyof typeof PARTS;

/** The parts of a phrase such as `周三 第2-4节 5-16周 逸B-410`, each still as text. */
export interface TimePhrase extends Partial<Record<PhrasePart, string>> {
  /** The words before, between and after the parts. */
  leftovers: string[];
  /** Whether words stand before the first part. */
  hasLead: boolean;
}

const LOOSE_PUNCTUATION = /^[\s,，、;；:：|/@)）\]}】]+|[\s,，、;；:：|/@(（[{【]+$/g;

export function scanPhrase(text: string): TimePhrase {
  let original = text.slice(0, MAX_PHRASE_LENGTH);
  let searched = folded(original);
  const take = (spelling: RegExp): string | undefined => {
    const match = spelling.exec(searched);
    if (!match) return undefined;
    const [found] = match;
    const without = (whole: string): string =>
      whole.slice(0, match.index) + TAKEN + whole.slice(match.index + found.length);
    [original, searched] = [without(original), without(searched)];
    return found;
  };

  const parts: Partial<Record<PhrasePart, string>> = {};
  for (const [part, spelling] of Object.entries(PARTS)) {
    const found = take(spelling);
    if (found !== undefined) parts[part as PhrasePart] = found;
  }
  const isOpenToParity = original.includes(TAKEN) && !PARITY_WORD.test(parts.weeks ?? '');
  const parity = isOpenToParity ? PARITY_WORD.exec(take(STRAY_PARITY) ?? '')?.[0] : undefined;
  if (parity) parts.weeks = inParity(parts.weeks ?? '', parity);

  const pieces = original
    .split(TAKEN)
    .map((piece) => collapsed(piece).replace(LOOSE_PUNCTUATION, ''));
  return { ...parts, leftovers: pieces.filter(Boolean), hasLead: pieces[0] !== '' };
}

export function saysWhen({ day, sections, weeks, times }: TimePhrase): boolean {
  return (day ?? sections ?? weeks ?? times) !== undefined;
}

/** Weeks that are given once among several meetings hold for them all. */
export function withWeeksShared(phrases: TimePhrase[]): TimePhrase[] {
  const [weeks, ...others] = phrases.flatMap((phrase) => phrase.weeks ?? []);
  if (weeks === undefined || others.length > 0) return phrases;
  return phrases.map((phrase) => ({ ...phrase, weeks }));
}

/** Parts text that lists several meetings: at line ends, at semicolons, and where a new one opens. */
export function splitPhrases(text: string): string[] {
  return text.split(/[\n;；]/).flatMap((line) => {
    const searched = folded(line.slice(0, MAX_PHRASE_LENGTH));
    const startsOf = (part: PhrasePart): number[] =>
      [...searched.matchAll(new RegExp(PARTS[part], 'gi'))].map(({ index }) => index);
    const [days, weeks] = [startsOf('day'), startsOf('weeks')];
    const opensWithWeeks = weeks.length === days.length && (weeks[0] ?? 0) < (days[0] ?? 0);
    const cuts = [0, ...(opensWithWeeks ? weeks : days).slice(1)];
    return cuts.map((cut, index) => line.slice(cut, cuts[index + 1]).trim()).filter(Boolean);
  });
}
