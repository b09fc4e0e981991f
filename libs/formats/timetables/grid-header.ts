import type { Cell } from '../files/table';
import { ifReadable } from '../files/unreadable';
import { parseDays } from '../grammar/days';
import { withPlainPunctuation } from '../grammar/spelling';
import { scanPhrase } from '../grammar/time-phrase';

const MIN_DAYS_IN_HEADER = 3;
const CORNER = /^(time|period|节次|时间)?$/i;
const MIN_NUMBERED_DAYS = 5;
const MAX_HEADING_LENGTH = 40;
const DAY_HEADING =
  /^(?:(?:星期|礼拜|[周週]) ?[一二三四五六日天七1-7]|[一二三四五六日]$|[a-zà-ü]+)/i;
/** `M T W T F`, which only their order tells apart. */
const INITIALS = /^(s?)mtw[tr]f(?:ss?)?$/;

/** The weekday of each column. */
export type DayColumns = Map<number, number>;

/** `周一`, `Monday 12 Jan`, `3/2 Mon` */
export function dayNamedBy(heading: string): number | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const text = withPlainPunctuation(heading).trim();
  const name = /^\d/.test(text) ? scanPhrase(text).day : DAY_HEADING.exec(text)?.[0];
  const isLetters = /^[a-z]{1,2}$/i.test(name ?? '');
  if (name === undefined || (isLetters && /\p{L}/u.test(text.slice(name.length)))) return undefined;
  const days = ifReadable(() => parseDays(name));
  return days?.length === 1 ? days[0] : undefined;
}

function daysByInitials(row: Cell[]): [number, number][] {
  const initials = row.flatMap(({ text }, column) => (/^\s*[a-z]\s*$/i.test(text) ? [column] : []));
  const letters = initials.map((column) => row[column]?.text.trim().toLowerCase()).join('');
  const [, sunday] = INITIALS.exec(letters) ?? [];
  if (sunday === undefined) return [];
  return initials.map((column, index) => [column, index + (sunday ? 0 : 1) || 7]);
}

/** Empty unless the row is a header of weekdays. */
export function dayColumnsOf(row: Cell[]): DayColumns {
  const byInitials = daysByInitials(row);
  if (byInitials.length > 0) return new Map(byInitials);
  const days = row.flatMap(({ text }, column): [number, number][] => {
    const day = dayNamedBy(text);
    return day === undefined ? [] : [[column, day]];
  });
  // A row of a list can name two days, but does not begin with a grid's corner.
  const isOnlyDays = CORNER.test(row[0]?.text.trim() ?? '') && days.length === row.length - 1;
  const count = new Set(days.map(([, day]) => day)).size;
  return new Map(count >= (isOnlyDays ? 2 : MIN_DAYS_IN_HEADER) ? days : []);
}

/** A header of only the numbers from 1 to 5, 6 or 7, after a corner. */
export function numberedDayColumnsOf(row: Cell[]): DayColumns {
  const texts = row.map(({ text }) => withPlainPunctuation(text).trim().replace(/\.0+$/, ''));
  const first = texts.indexOf('1');
  const numbers = texts.slice(first, texts.findLastIndex(Boolean) + 1);
  const isHeader = first > 0 && numbers.length >= MIN_NUMBERED_DAYS;
  const days = numbers.map((_, index): [number, number] => [first + index, index + 1]);
  return new Map(isHeader && '1,2,3,4,5,6,7'.startsWith(numbers.join()) ? days : []);
}
