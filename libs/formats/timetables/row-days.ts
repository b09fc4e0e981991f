import { groupBy, range } from '#collections';
import { type LocalDate, MAX_WEEKS_PER_TERM } from '#contracts/values';
import { note } from '#contracts/words/import-notes';
import { addDays, dayOfWeekOf, daysBetween, mondayOf } from '#time/dates';
import { ifReadable, quoted, Unreadable } from '../files/unreadable';
import { type DateContext, type DateRange, parseDates } from '../grammar/dates';
import { parseDays } from '../grammar/days';
import { parseWeeks } from '../grammar/weeks';
import type { Row } from './reader';

export const WEEKS_PER_YEAR = 53;
const MAX_DAYS = WEEKS_PER_YEAR * 7;

/** What gives a row's weeks and dates their meaning. */
export interface TermFrame extends DateContext {
  weeks: number;
  lastDate: LocalDate;
  weekOne?: LocalDate;
}

/** The weeks, or else the dates, on which something meets on one weekday. */
export interface RowDays {
  day: number;
  weeks: number[];
  dates?: LocalDate[];
}
const weeksBetween = (first: LocalDate, date: LocalDate): number =>
  daysBetween(mondayOf(first), mondayOf(date)) / 7;

function datesWithin([first, last]: DateRange, day?: string): LocalDate[] {
  const length = daysBetween(first, last);
  if (length < 0 || length > MAX_DAYS) {
    throw new Unreadable(note('dates-out-of-order'));
  }
  if (!day && length % 7 !== 0) throw new Unreadable(note('no-weekday'));
  const days = day ? parseDays(day) : [dayOfWeekOf(first)];
  return range(0, length)
    .map((offset) => addDays(first, offset))
    .filter((date) => days.includes(dayOfWeekOf(date)));
}

function rangesOf({ dates = '', since }: Row, frame: TermFrame): DateRange[] {
  const ranges = parseDates(since ?? dates, frame);
  if (since === undefined) return ranges;
  const endAfter = (first: LocalDate): LocalDate =>
    first < frame.lastDate && weeksBetween(first, frame.lastDate) < frame.weeks + 4
      ? frame.lastDate
      : addDays(mondayOf(first), frame.weeks * 7 - 1);
  return ranges.map(([first]) => [first, endAfter(first)]);
}

export function datesOfRow(row: Row, frame: TermFrame): LocalDate[] {
  const ranges = rangesOf(row, frame);
  if (daysBetween(ranges[0]?.[0] ?? '', ranges.at(-1)?.[1] ?? '') > MAX_DAYS) {
    throw new Unreadable(note('dates-out-of-order'));
  }
  const dates = ranges.flatMap((one) => {
    const all = datesWithin(one, row.day);
    return row.alternation
      ? all.filter((date) => weeksBetween(all[0] ?? date, date) % 2 === 0)
      : all;
  });
  if (dates.length > 0) return dates;
  throw new Unreadable(
    note('dates-off-weekday', { dates: quoted(row.dates ?? ''), day: quoted(row.day ?? '') }),
  );
}

function weeksOf({ weeks, alternation }: Row, frame: TermFrame, maxWeek: number): number[] {
  const all = weeks === undefined ? range(1, frame.weeks) : parseWeeks(weeks, frame.weeks, maxWeek);
  return alternation ? all.filter((week) => (week - (all[0] ?? 1)) % 2 === 0) : all;
}

/** Where weeks and dates have the same first and last week, the dates say when and the weeks which. */
function datesInWeeks(row: Row, frame: TermFrame): LocalDate[] | undefined {
  const dates = datesOfRow(row, frame);
  const [first = '', last = ''] = [dates[0], dates.at(-1)];
  if (!/\d/.test(row.weeks ?? '')) {
    // "Odd" or "every" counts from the first of the dates.
    const weeks = parseWeeks(row.weeks ?? '', WEEKS_PER_YEAR, WEEKS_PER_YEAR);
    return dates.filter((date) => weeks.includes(weeksBetween(first, date) + 1));
  }
  const weeks = weeksOf(row, frame, WEEKS_PER_YEAR);
  const weekOf = (date: LocalDate): number => (weeks[0] ?? 1) + weeksBetween(first, date);
  return weekOf(last) === weeks.at(-1)
    ? dates.filter((date) => weeks.includes(weekOf(date)))
    : undefined;
}

function datesMeant(row: Row, frame: TermFrame): LocalDate[] | undefined {
  const { weekOne } = frame;
  if (row.dates ?? row.since) {
    if (!row.weeks || !row.day) return datesOfRow(row, frame);
    const dates = ifReadable(() => datesInWeeks(row, frame));
    if (dates?.length) return dates;
  }
  if (!weekOne) return undefined;
  return weeksOf(row, frame, WEEKS_PER_YEAR).flatMap((week) =>
    parseDays(row.day ?? '').map((day) => addDays(weekOne, (week - 1) * 7 + day - 1)),
  );
}

export function daysOfRow(row: Row, frame: TermFrame): RowDays[] {
  const dates = datesMeant(row, frame);
  if (dates)
    return [...groupBy(dates, dayOfWeekOf)].map(([day, own]) => ({ day, weeks: [], dates: own }));
  const days = parseDays(row.day ?? '');
  // A row that is read by its looks is asked about, and so may keep the weeks that a term can have.
  const fitting =
    row.source && weeksOf(row, frame, WEEKS_PER_YEAR).filter((week) => week <= MAX_WEEKS_PER_TERM);
  const weeks = fitting?.length ? fitting : weeksOf(row, frame, MAX_WEEKS_PER_TERM);
  return days.map((day) => ({ day, weeks }));
}

/** Whether the file leaves it to us in which weeks it meets. */
export const lacksWeeks = ({ weeks, dates, since }: Row): boolean =>
  weeks === undefined && !dates && !since;
