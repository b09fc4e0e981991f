const CHINESE_DIGITS = '零一二三四五六七八九';
const CHINESE_POWERS: Record<string, number> = { 十: 10, 廿: 20, 百: 100 };

export const CHINESE_NUMBER = '(?:\\d{1,4}|[零一二两俩三四五六七八九十廿百]{1,5})';

/** Reads 23, 二十三 and 二零二六. */
export function chineseNumber(text: string): number {
  if (/^[\d.]*$/.test(text)) return Number(text);
  let [total, digits] = [0, 0];
  for (const character of text.replace(/[两俩]/g, '二')) {
    const power = CHINESE_POWERS[character];
    if (power) [total, digits] = [total + (digits || 1) * power, 0];
    else digits = digits * 10 + CHINESE_DIGITS.indexOf(character);
  }
  return total + digits;
}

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
  ['thirtieth', 30],
]);

const anyOf = (list: string[]): string => `(?:${list.join('|')})\\b`;
const TENS_AND_ONES = `${anyOf(TENS)}(?:[ -]${anyOf(CARDINALS.slice(0, 9))})?`;

export const HOUR_WORD = anyOf(CARDINALS.slice(0, 12));
export const MINUTE_WORDS = `(?:${TENS_AND_ONES}|oh ${HOUR_WORD}|${anyOf(CARDINALS.slice(9))})`;
export const CARDINAL = `(?:\\d{1,4}|${TENS_AND_ONES}|${anyOf(CARDINALS)})`;
export const ORDINAL = `(?:\\d{1,2} ?(?:st|nd|rd|th)|(?:${anyOf(TENS)}[ -])?${anyOf(ORDINALS)}|thirtieth)`;

/** Reads 23, 23rd, twenty-three and twenty third. */
export function englishNumber(text: string): number {
  if (/^\d/.test(text)) return parseFloat(text);
  return text.split(/[ -]/).reduce((sum, word) => sum + (VALUES.get(word) ?? 0), 0);
}
