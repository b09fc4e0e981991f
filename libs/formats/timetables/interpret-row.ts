import type { ClockSpan } from '#contracts/schedule/term';
import { type LocalDate, MAX_NAME_LENGTH, MAX_WEEKS_PER_TERM } from '#contracts/values';
import { groupBy, range } from '#collections';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import type { Sections } from '#domain/time/grid';
import { clipped, orElse, Unreadable } from '../files/unreadable';
import { parseClockSpan, parseDate } from '../grammar/clock';
import { parseDays } from '../grammar/days';
import { parseSections } from '../grammar/sections';
import { collapsed } from '../grammar/spelling';
import { parseWeeks } from '../grammar/weeks';
import { NO_FIXED_TIME, type Row } from './reader';

const TYPE_MARKS = /[★☆◆◇●○■□▲△※]|[【[]调[】\]]/g;
const MAX_TERM_DAYS = MAX_WEEKS_PER_TERM * 7;

export interface TermFrame {
  startDate: LocalDate;
  weeks: number;
}

type TimeOfDay =
  { sections: Sections; times?: ClockSpan } | { sections?: undefined; times: ClockSpan };

/** A row in numbers. */
export type Pattern = TimeOfDay & {
  name: string;
  location: string;
  teacher: string;
  day: number;
  weeks: number[];
};

type Days = Pick<Pattern, 'day' | 'weeks'>[];

export function datesOf({ date, lastDate, day }: Row): LocalDate[] {
  if (!date) return [];
  const first = parseDate(date);
  const length = lastDate ? daysBetween(first, parseDate(lastDate)) : 0;
  if (length === 0) return [first];
  if (length < 0 || length > MAX_TERM_DAYS) {
    throw new Unreadable(`Its dates must be in order and within ${MAX_WEEKS_PER_TERM} weeks.`);
  }
  const days = day ? parseDays(day) : [dayOfWeekOf(first)];
  return range(0, length)
    .map((offset) => addDays(first, offset))
    .filter((one) => days.includes(dayOfWeekOf(one)));
}

function daysOnDates(dates: LocalDate[], { startDate }: TermFrame): Days {
  const weekOf = (date: LocalDate): number => {
    const days = daysBetween(startDate, date);
    if (days >= 0 && days < MAX_TERM_DAYS) return Math.floor(days / 7) + 1;
    throw new Unreadable(`${date} is not within ${MAX_WEEKS_PER_TERM} weeks from ${startDate}.`);
  };
  return [...groupBy(dates, dayOfWeekOf)].map(([day, own]) => ({ day, weeks: own.map(weekOf) }));
}

function daysOf(row: Row, frame: TermFrame): Days {
  const dates = datesOf(row);
  if (dates.length > 0) return daysOnDates(dates, frame);
  const days = parseDays(row.day ?? '');
  const weeks =
    row.weeks === undefined ? range(1, frame.weeks) : parseWeeks(row.weeks, frame.weeks);
  return days.map((day) => ({ day, weeks }));
}

function timesOfDay({ sections = '', times }: Row): TimeOfDay[] {
  if (times && sections === '') return [{ times: parseClockSpan(times) }];
  const runs = parseSections(sections);
  const ownTimes = orElse(
    () => (times && runs.length === 1 ? parseClockSpan(times) : undefined),
    () => undefined,
  );
  return runs.map((run) => ({ sections: run, times: ownTimes }));
}

const tidy = (text = ''): string => clipped(collapsed(text), MAX_NAME_LENGTH).trim();

export const courseNameOf = ({ name }: Row): string => tidy(name.replace(TYPE_MARKS, ''));

export function patternsOf(row: Row, frame: TermFrame): Pattern[] {
  if (row.fault) throw new Unreadable(row.fault);
  const name = courseNameOf(row);
  if (name === '') throw new Unreadable('The course has no name.');
  if (![row.day, row.date, row.sections, row.times].some(Boolean))
    throw new Unreadable(NO_FIXED_TIME);

  const course = { name, location: tidy(row.location), teacher: tidy(row.teacher) };
  const days = daysOf(row, frame);
  return timesOfDay(row).flatMap((time) => days.map((day) => ({ ...course, ...day, ...time })));
}
