import type { DateOrder } from '#contracts/schedule/timetable';
import { localDate, type LocalDate } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import { daysBetween } from '#time/dates';
import { quoted, Unreadable } from '../files/unreadable';
import { dateOfSerial, monthNamed, withPlainPunctuation } from './spelling';

const LAST_MONTH = 12;
const MAX_TEXT_LENGTH = 2000;

const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\.?`;
const YEAR = String.raw`(?:19|20)\d\d(?![\d:])`;
const DAY = String.raw`\d\d?(?![\d:])(?:st|nd|rd|th)?`;
/** Beside another one, or in a column of dates. Alone it may be a room. */
const SHORT_DATE = String.raw`(?<![\w/])\d\d?/\d\d?(?![\d/:])`;
const DATE = String.raw`(?<![a-z\d])(?:${[
  String.raw`${YEAR}[-/.年]\d\d?[-/.月]\d\d?(?!\d)日?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]${YEAR}`,
  String.raw`\d\d?/\d\d?/\d\d(?![\d/])`,
  String.raw`\d\d?-${MONTH}-\d\d(?![-\d ]?(?:\d|${MONTH}))`,
  `${DAY}[- ]${MONTH}(?:[-, ]{1,2}${YEAR})?`,
  `${MONTH} ?${DAY}(?:[, ]{1,2}${YEAR})?`,
  String.raw`\d\d?月\d\d?[日号]`,
].join('|')})`;
const THROUGH = String.raw` ?(?:-{1,2}|[至到]|to|through|thru|until) ?`;
const ANY_DATE = `(?:${DATE}|${SHORT_DATE})`;
const RANGE = `(?:from |从)?${ANY_DATE}${THROUGH}${ANY_DATE}`;
/** The days of `12-16 Jan` and `Jan 12-16` belong to it, so that it is refused and not cut short. */
const SINGLE = String.raw`(?:(?<![\d:])\d\d?-(?=\d\d? [a-z]))?${DATE}(?:-\d\d?(?![\d:]))?`;

/** One date, a range, or a list of them, within other words. */
export const DATES = `(?:${RANGE}|${SINGLE})(?: ?(?:,|&|and) ?(?:${RANGE}|${ANY_DATE})){0,60}`;

export interface DateContext {
  order?: DateOrder;
  /** A date without a year is the one nearest to this. */
  near?: LocalDate;
}

/** Both ends are included. */
export type DateRange = [first: LocalDate, last: LocalDate];

/** The day and month of `5/10/2026` as they are written, if it is such a date. */
function unorderedIn(date: string): [number, number] | undefined {
  const [, first, second] = /^(\d\d?)[-/.](\d\d?)(?:[-/.]\d+)?$/.exec(date) ?? [];
  return first === undefined ? undefined : [Number(first), Number(second)];
}

function partsOf(date: string, order?: DateOrder): { year?: number; month: number; day: number } {
  const [a = 0, b = 0, c] = (date.match(/\d+/g) ?? []).map(Number);
  if (a > 1000) return { year: a, month: b, day: c ?? 0 };
  const fullYear = (year?: number): number | undefined => year && (year < 100 ? 2000 + year : year);
  const month = monthNamed(new RegExp(MONTH).exec(date)?.[0] ?? '');
  if (month > 0) return { year: fullYear(b || undefined), month, day: a };
  if (date.includes('月')) return { month: a, day: b };

  const known = order ?? orderShownBy(date);
  if (!known && a !== b) {
    throw new Unreadable(note('ambiguous-date', { text: quoted(date) }));
  }
  return { year: fullYear(c), ...(known === 'dmy' ? { month: b, day: a } : { month: a, day: b }) };
}

function orderShownBy(date: string): DateOrder | undefined {
  const [first = 0, second = 0] = unorderedIn(date) ?? [];
  if (first > LAST_MONTH || (first > 0 && date.includes('.'))) return 'dmy';
  return second > LAST_MONTH ? 'mdy' : undefined;
}

function dateOf(text: string, { order, near }: DateContext): LocalDate {
  const { year, month, day } = partsOf(text, order);
  const nearYear = Number(near?.slice(0, 4));
  const distanceTo = (date: string): number => Math.abs(daysBetween(near ?? date, date));
  const [date] = (year ? [year] : [nearYear - 1, nearYear, nearYear + 1])
    .map((one) => [one, month, day].map((part) => String(part).padStart(2, '0')).join('-'))
    .filter((one) => localDate.safeParse(one).success && /^(19[7-9]|2)/.test(one))
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (!date) throw new Unreadable(note('unknown-date', { text: quoted(text) }));
  return date;
}

/** The dates of a text, at odd positions, and the words between them. */
function piecesOf(text: string): string[] {
  return withPlainPunctuation(text.slice(0, MAX_TEXT_LENGTH))
    .toLowerCase()
    .replace(
      /(?<![\d.])(\d{5})(?:\.0+)?(?![\d.])/g,
      (_, serial: string) => dateOfSerial(serial) ?? serial,
    )
    .replace(/\b(20\d\d)(\d\d)(\d\d)\b/g, '$1-$2-$3')
    .replace(/[ t]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:z| ?am)?/g, '')
    .split(new RegExp(`(${ANY_DATE})`));
}

const datesAmong = (pieces: string[]): string[] => pieces.filter((_, index) => index % 2 === 1);

/** Reads `2026-03-02`, `Jan 12 - Apr 10, 2026` or `2/3-6/4, 20/4`. */
export function parseDates(text: string, context: DateContext = {}): DateRange[] {
  const pieces = piecesOf(text);
  const written = datesAmong(pieces);
  const between = pieces.filter((_, index) => index % 2 === 0);
  if (written.length === 0 || /\d/.test(between.join())) {
    throw new Unreadable(note('unknown-date', { text: quoted(text) }));
  }

  const withYear = written.find((date) => partsOf(date, context.order).year !== undefined);
  let near = withYear ? dateOf(withYear, context) : context.near;
  const ranges: DateRange[] = [];
  written.forEach((one, index) => {
    near = dateOf(one, { ...context, near });
    const open = ranges.at(-1);
    if (open && new RegExp(`^ *${THROUGH}`).test(between[index] ?? '')) open[1] = near;
    else ranges.push([near, near]);
  });
  return ranges;
}

export function parseDate(text: string): LocalDate {
  return parseDates(text)[0]?.[0] ?? '';
}

/** Whether some date in a text would be another one with its day and month the other way round. */
export function dependsOnOrder(text: string): boolean {
  return datesAmong(piecesOf(text)).some((date) => new Set(unorderedIn(date)).size === 2);
}
