import { range } from '#collections';
import { canRead } from '../files/unreadable';
import { endAfter, LONE_CLOCK_TIME, looksLikeClock } from '../grammar/clock';
import { parseDays } from '../grammar/days';
import { scanPhrase } from '../grammar/time-phrase';
import { inParity, NUMBERED_PARITIES } from '../grammar/weeks';
import type { Column } from './columns';
import type { Row } from './reader';
import { rowsOfTimeColumn, SEVERAL } from './time-column';

const PARITY = /^(?:[单双]|odd|even)(?=(?:周|周上课| weeks?)?$)/i;
const DATE_RANGE_MARK = /\s+(?:[-–—]|to)\s+|\s*[~～至]\s*/;
const DATE_AND_CLOCK = /^(\d{4}\D\d\d?\D\d\d?日?|\d\d?\D\d\d?\D\d{4})(?:[ T](\d\d?:\d\d.*))?$/;

/** One row of a list, by the meaning of its columns. */
export type ListValues = Partial<Record<Column, string>>;

const isCount = (text = ''): boolean => /^[1-9]\d?$/.test(text);

function span(first: string | undefined, last: string | undefined): string | undefined {
  if (first === undefined) return undefined;
  return first !== '' && last ? `${first}-${last}` : first;
}

function weeksOf(values: ListValues): string | undefined {
  const { weeks, firstWeek, lastWeek, parity, remark = '' } = values;
  const written = weeks ?? span(firstWeek, lastWeek);
  const oddOrEven = NUMBERED_PARITIES[Number(parity)] ?? PARITY.exec(parity ?? remark)?.[0];
  return oddOrEven ? inParity(written ?? '', oddOrEven) : written;
}

/** Sections come as a range, as first and last, or as the first and how many. */
function sectionsOf(values: ListValues): string | undefined {
  const { firstSection, lastSection, sections, length, duration, block } = values;
  if (lastSection !== undefined) return span(firstSection ?? sections, lastSection);

  const [first, count] = [firstSection, sections, length ?? duration].filter(Boolean);
  const start = first?.replace(/^第|节$/g, '');
  if (isCount(start) && isCount(count)) return `${start}-${Number(start) + Number(count) - 1}`;
  return firstSection ?? sections ?? (block ? `${block}大节` : length);
}

/** In American lists "Section" numbers the groups of a course, and the clock tells the time. */
function looseSectionOf({ section, start, when = '' }: ListValues): string | undefined {
  const hasClock = looksLikeClock(start ?? when);
  return hasClock && !/^\d\d?[-,]\d\d?$/.test(section ?? '') ? undefined : section;
}

/** Columns such as "start" and "end" hold sections in some lists and clock times in others. */
function timeOfDay(values: ListValues): Pick<Row, 'sections' | 'times'> {
  const { start, end, duration } = values;
  const written = [
    sectionsOf(values),
    looseSectionOf(values),
    span(start, end ?? (start && duration && endAfter(start, duration))),
  ].flatMap((one) => one ?? []);
  const clock = written.find(looksLikeClock);
  const numbered = written.find((text) => text !== '' && !looksLikeClock(text));
  const both = scanPhrase(clock ?? '');
  return { sections: numbered ?? both.sections, times: both.sections ? both.times : clock };
}

function daysOf(values: ListValues): Pick<Row, 'day' | 'weeks' | 'date' | 'lastDate'> {
  const weeks = weeksOf(values);
  const { day, date } = values;
  // "Date" heads the weekdays in some lists.
  if (day === undefined && canRead(() => parseDays(date ?? ''))) return { day: date, weeks };
  if (weeks && day) return { day, weeks };
  const [first, lastDate = values.lastDate] = date?.split(DATE_RANGE_MARK) ?? [];
  return { day, weeks, date: first, lastDate };
}

/** Cells that list as many days as times, line by line, pair them up. */
function meetingsSideBySide(values: ListValues): ListValues[] {
  const partsOf = (text = ''): string[] => text.split(SEVERAL);
  const count = partsOf(values.day).length;
  const times = values.sections ?? values.firstSection ?? values.start ?? values.when;
  if (count === 1 || partsOf(times).length !== count) return [values];

  const partAt = (index: number, text: string): string | undefined =>
    partsOf(text).length === count ? partsOf(text)[index]?.trim() : text;
  return range(0, count - 1).map((index) => ({
    ...Object.fromEntries(Object.entries(values).map(([key, text]) => [key, partAt(index, text)])),
    name: values.name,
  }));
}

/** "Start" may hold the date, and a "Time" beside a duration or an end is the start. */
function withStartAsClock(values: ListValues): ListValues {
  const { when, start, end, duration } = values;
  if (start === undefined && (end ?? duration) && LONE_CLOCK_TIME.test(when ?? '')) {
    return { ...values, start: when, when: undefined };
  }
  const [, date, clock] = DATE_AND_CLOCK.exec(start ?? '') ?? [];
  if (date === undefined) return values;
  const [, lastDate, lastClock] = DATE_AND_CLOCK.exec(end ?? '') ?? [undefined, undefined, end];
  return { date, lastDate, ...values, start: clock, end: lastClock };
}

export function rowsOfListValues(where: string, values: ListValues): Row[] {
  return meetingsSideBySide(values)
    .map(withStartAsClock)
    .flatMap((meeting) => {
      const { name = '', when, location, teacher } = meeting;
      const row = { where, name, location, teacher, ...daysOf(meeting), ...timeOfDay(meeting) };
      return when ? rowsOfTimeColumn(row, when) : [row];
    });
}
