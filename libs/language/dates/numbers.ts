import { range } from '#collections';

const CHINESE_DIGITS = '零一二三四五六七八九';
const CHINESE_POWERS: Record<string, number> = { 十: 10, 廿: 20, 百: 100 };
const DIGIT = '[一二三四五六七八九]';
const BELOW_100 = `(?:[二三四五六七八九]?十|廿)${DIGIT}?|[零两俩仨]|${DIGIT}`;

export const CHINESE_NUMBER = `(?:\\d{1,4}|[一二两三]百(?:${BELOW_100})?|${BELOW_100})`;

const words = (text: string): string[] => text.split(/\s+/);
const CARDINALS = words(`one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen`);
const ORDINALS = words(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`);
const TENS = words('twenty thirty forty fifty sixty seventy eighty ninety');

const VALUES = new Map<string, number>([
  ...CARDINALS.map((word, index) => [word, index + 1] as const),
  ...ORDINALS.map((word, index) => [word, index + 1] as const),
  ...TENS.map((word, index) => [word, (index + 2) * 10] as const),
  ...Object.entries({ thirtieth: 30, twelveth: 12, nineth: 9, once: 1, twice: 2 }),
]);

const anyOf = (list: string[]): string => `(?:${list.join('|')})\\b`;
const TENS_AND_ONES = `${anyOf(TENS)}(?:[ -]${anyOf(CARDINALS.slice(0, 9))})?`;

export const HOUR_WORD = anyOf(CARDINALS.slice(0, 12));
export const MINUTE_WORDS = `(?:${TENS_AND_ONES}|oh ${HOUR_WORD}|${anyOf(CARDINALS.slice(9))})`;
export const CARDINAL = `(?:\\d{1,4}|${TENS_AND_ONES}|${anyOf(CARDINALS)})`;
export const ORDINAL = `(?:\\d{1,2} ?(?:st|nd|rd|th)|(?:${anyOf(TENS)}[ -])?${anyOf(ORDINALS)}|thirtieth|twelveth|nineth)`;

/** Reads 23, 23rd, twenty-three, twenty third, 二十三 and 二零二六. No words at all are 0. */
export function numberOf(text = ''): number {
  if (/^\d/.test(text)) return parseFloat(text);
  if (/^[a-z]/.test(text))
    return text.split(/[ -]/).reduce((sum, word) => sum + (VALUES.get(word) ?? 0), 0);
  let [total, digits] = [0, 0];
  for (const character of text.replace(/[两俩]/g, '二').replace('仨', '三')) {
    const power = CHINESE_POWERS[character];
    if (power) [total, digits] = [total + (digits || 1) * power, 0];
    else digits = digits * 10 + CHINESE_DIGITS.indexOf(character);
  }
  return total + digits;
}

const THROUGH = '[-–~到至]|\\b(?:to|through|thru)\\b';
const LIST_PART = new RegExp(`(${THROUGH})|${ORDINAL}|${CARDINAL}|${CHINESE_NUMBER}`, 'g');

/** The numbers of "3-4", "14, 15 and 17" or 一三五. They must rise, and stay within 1 to `highest`. */
export function numbersOf(text: string, highest: number): number[] | undefined {
  const numbers: number[] = [];
  let isRange = false;
  for (const [part, through] of text.matchAll(LIST_PART)) {
    if (!through) {
      const [last, next] = [numbers.at(-1) ?? 0, numberOf(part)];
      if (!(last < next && next <= highest)) return undefined;
      numbers.push(...range(isRange ? last + 1 : next, next));
    }
    isRange = Boolean(through);
  }
  return numbers.length > 0 ? numbers : undefined;
}
