import { range } from '#collections';

const CHINESE_DIGITS = '零一二三四五六七八九';
const CARDINALS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
const ORDINALS = `zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth`.split(/\s+/);

export const ZH_NUMBER = '(?:\\d{1,3}|[二三四五]?十[一二三四五六七八九]?|[一二两俩三四五六七八九])';
export const EN_NUMBER = `(?:\\d{1,3}|${CARDINALS.toReversed().join('|')})`;
export const EN_ORDINAL = `(?:\\d{1,2}(?:st|nd|rd|th)|${ORDINALS.join('|')})`;

const RANGE_WORD = /^(?:-|到|至|to|through|thru)$/;
const LIST_PART = new RegExp(
  `${EN_ORDINAL}|${EN_NUMBER}|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九]|-|到|至|to|through|thru`,
  'g',
);

/** `NaN` for what is no number. */
export function numberOf(word = ''): number {
  if (/^\d/.test(word)) return parseInt(word, 10);
  const inEnglish = Math.max(CARDINALS.indexOf(word), ORDINALS.indexOf(word));
  if (inEnglish >= 0) return inEnglish;
  if (word === '两' || word === '俩') return 2;
  const [tens = '', ones] = word.split('十');
  if (ones !== undefined) return (tens ? numberOf(tens) : 1) * 10 + (ones ? numberOf(ones) : 0);
  return word.length === 1 && CHINESE_DIGITS.includes(word) ? CHINESE_DIGITS.indexOf(word) : NaN;
}

/** The numbers of "3-4", "14, 15 and 17" or 一三五. They must rise, and stay within 1 to `highest`. */
export function numbersOf(text: string | undefined, highest: number): number[] | undefined {
  const numbers: number[] = [];
  let isRange = false;
  for (const part of text?.match(LIST_PART) ?? []) {
    if (RANGE_WORD.test(part)) {
      isRange = true;
      continue;
    }
    const [last, next] = [numbers.at(-1) ?? 0, numberOf(part)];
    if (!(last < next && next <= highest)) return undefined;
    numbers.push(...range(isRange ? last + 1 : next, next));
    isRange = false;
  }
  return numbers.length > 0 ? numbers : undefined;
}
