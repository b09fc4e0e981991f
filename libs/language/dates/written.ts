import { clock, UNREADABLE } from './meanings';
import { type Phrase, rule, type WordRule, weak, word } from './phrase';

const ALONE = '(?<![\\d./:])';
const ENDS = '(?![\\d%]|[./:]\\d)';
/** A number after one of these is a label or a score. */
export const NOT_AFTER_LABEL =
  '(?<!(?:\\b(?:chapter|ch|section|page|pp?|exercise|problem|question|q|unit|slide|version|room|scored?|got)|第|题|版本)s?\\.? ?)';

/** Month first; the other order is offered too where it makes a date. */
function eitherOrder(first: number, second: number): Phrase {
  const swapped = { month: second, monthDay: first };
  if (first > 12) return swapped;
  return { month: first, monthDay: second, ...(second <= 12 && { or: swapped }) };
}

/** Dates and times in digits, which belong to neither language. */
export const WRITTEN: WordRule[] = [
  word(
    `${ALONE}(\\d{4})([-/.])(\\d\\d?)\\2(\\d\\d?)(?!\\d)(?:t(?=\\d)|[日号])?`,
    (_, year, _skipped, month, day) => ({
      year: Number(year),
      month: Number(month),
      monthDay: Number(day),
    }),
  ),
  word(
    `${ALONE}(\\d\\d?)([-/.])(\\d\\d?)\\2(\\d{4}|(?<=/)\\d\\d)${ENDS}`,
    (_, first, _skipped, second, year) => ({
      ...eitherOrder(Number(first), Number(second)),
      year: Number(year.padStart(4, '20')),
    }),
  ),
  word(
    `${ALONE}${NOT_AFTER_LABEL}(\\d\\d?)/(\\d\\d?)${ENDS}(?! (?:of|an?|cups?|hours?|miles?|pages?)\\b)`,
    (_, first, second) =>
      Math.min(Number(first), Number(second)) > 12
        ? UNREADABLE
        : eitherOrder(Number(first), Number(second)),
  ),
  word(`${ALONE}(\\d\\d?)\\.(\\d\\d?)[日号]`, (_, month, day) => ({
    month: Number(month),
    monthDay: Number(day),
  })),
  word('(?<=\\dt)(\\d\\d):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?', (_, hour, minute, second) =>
    clock(Number(hour), Number(minute), Number(second), false),
  ),
  word(
    `${ALONE}(\\d\\d?):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?(?!\\d)分?`,
    (_, hour, minute, second) =>
      clock(Number(hour), Number(minute), Number(second), !hour.startsWith('0')),
  ),
  word(
    `${ALONE}${NOT_AFTER_LABEL}(?:^(?=[\\d.]+$)|(?<=(?:ddl|due|截止|[到至]|\\.\\d\\d?[-~])[ :是]?)|(?=[\\d.]+ ?(?:[上中下]午|[早晚]|截止|之?前|要?交|考|放假|[那这当]天|[不别空]|周|[-~到至]\\d\\d?\\.\\d+ ?放假| \\d\\d?[:点])))(1[0-2]|[1-9])\\.(\\d\\d?)(?!\\d|个?小时|\\s?[aph])`,
    (_, month, day) => ({ month: Number(month), monthDay: Number(day) }),
  ),
  weak(`${ALONE}(20\\d\\d)(0\\d|1[0-2])([0-3]\\d)(?!\\d)`, (_, year, month, day) => ({
    year: Number(year),
    month: Number(month),
    monthDay: Number(day),
  })),
  word(`${ALONE}(20\\d\\d)[-/](0[1-9]|1[0-2])(?![-/.\\d])`, (_, year, month) => ({
    year: Number(year),
    month: Number(month),
  })),
  // Each could be read as dates or as hours.
  word(
    '^(?:[1-6]-(?:1[3-9]|2[0-4])|0\\d-\\d\\d|\\d\\d?\\.\\d\\d?[-~.][\\d.]{2,5})$(?<!\\d{4})',
    UNREADABLE,
  ),
  rule('to', '[-–—~]+'),
  rule('glue', '@'),
  rule('comma', '[,():]'),
];
