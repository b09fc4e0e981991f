import { note } from '#contracts/words/import-notes';
import { addDays } from '#time/dates';
import { quoted, Unreadable } from '../files/unreadable';

const FULL_WIDTH_OFFSET = 0xfee0;
const MAX_FIELD_LENGTH = 400;
const DIGITS = '一二三四五六七八九';
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const EXCEL_EPOCH = '1899-12-30';
// eslint-disable-next-line no-control-regex -- These are what it removes.
const INVISIBLE = /\u001b\[[\d;]{0,20}m|[\u0000-\u0008\u000e-\u001f\u007f\u200b\u2060\ufeff]/g;

/** One spelling for each punctuation mark. The length stays, so a match can be cut from the original. */
export function withPlainPunctuation(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[‐-―−~〜]/g, '-')
    .replace(/[、､]/g, ',')
    .replace(/[【〔]/g, '[')
    .replace(/[】〕]/g, ']')
    .replace(/[^\S\n]/g, ' ');
}

/** A short field, ready for a grammar: folded, in lower case, and free of what spreadsheets add. */
export function normalisedField(text: string): string {
  if (text.length > MAX_FIELD_LENGTH)
    throw new Unreadable(note('field-too-long', { text: quoted(text) }));
  return withPlainPunctuation(text)
    .toLowerCase()
    .trim()
    .replace(/^="(.*)"$|^['‘’](.*)$/s, '$1$2')
    .replace(/\d(?:\.\d+)?e[+-]?\d\d?\b/g, (scientific) => String(Number(scientific)))
    .replace(/(?<![\d.:])(\d+)[.,]0+(?![\d.:])/g, '$1')
    .replace(/(?<=\d)(?:st|nd|rd|th)\b/g, '')
    .replace(/\b(?:through|thru)\b/g, 'to')
    .replace(/\s+/g, ' ');
}

/** Without control characters, a terminal's colour codes and characters of no width. */
export const withoutInvisible = (text: string): string => text.replace(INVISIBLE, '');

/** On one line, with single spaces and composed accents. */
export function collapsed(text: string): string {
  return withoutInvisible(text).replace(/\s+/g, ' ').trim().normalize();
}

/** From 一 to 九十九. */
export function chineseNumber(numeral: string): number {
  const digitOf = (digit: string): number => (digit === '' ? 0 : DIGITS.indexOf(digit) + 1);
  const [tens = '', units] = numeral.split('十');
  return units === undefined ? digitOf(tens) : (digitOf(tens) || 1) * 10 + digitOf(units);
}

export function monthNamed(name: string): number {
  return MONTHS.indexOf(name.slice(0, 3)) + 1;
}

/** A spreadsheet's day number, as it shows once the cell has lost its date format. */
export function dateOfSerial(text: string): string | undefined {
  return /^[3-5]\d{4}$/.test(text) ? addDays(EXCEL_EPOCH, Number(text)) : undefined;
}

const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`;
const DATE_SPELLINGS = [
  /^(?:\d{4}年)?(\d\d?)月(\d\d?)[日号]?$/,
  /^\d{4}[-/.](\d\d?)[-/.](\d\d?)(?:[ t]0?0:00.*)?$/,
  /^(\d\d?)[-/.](\d\d?)[-/.]\d{4}(?: 0?0:00.*)?$/,
  new RegExp(`^(\\d\\d?)[-. ]+${MONTH}(?:[- ]\\d{2,4})?$`),
  new RegExp(`^${MONTH}[- ](\\d\\d?)(?:, \\d{4})?$`),
];

/** Excel turns `1-16` into a date. A range runs upwards, so the order of day and month is no matter. */
export function withRangeRestored(text: string): string {
  const date = dateOfSerial(text) ?? text;
  const match = DATE_SPELLINGS.map((spelling) => spelling.exec(date)).find(Boolean);
  if (!match) return text;
  const ends = match.slice(1).map((part) => monthNamed(part) || Number(part));
  return `${Math.min(...ends)}-${Math.max(...ends)}`;
}
