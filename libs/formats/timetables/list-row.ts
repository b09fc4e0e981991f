import { range } from '#collections';
import type { Wording } from '#contracts/language';
import { canRead } from '../files/unreadable';
import { endAfter, LONE_CLOCK_TIME, looksLikeClock } from '../grammar/clock';
import { parseDays } from '../grammar/days';
import { withPlainPunctuation } from '../grammar/spelling';
import { scanPhrase } from '../grammar/time-phrase';
import { inParity, NUMBERED_PARITIES } from '../grammar/weeks';
import type { Column } from './columns';
import { TO_BE_ARRANGED } from './interpret-row';
import type { Row } from './reader';
import { rowsOfTimeColumn, SEVERAL } from './time-column';

const PARITY = /^(?:[单双]|odd|even)(?=(?:周|周上课| weeks?)?$)/i;
const DATE_AND_CLOCK = /^(\d{4}\D\d\d?\D\d\d?日?|\d\d?\D\d\d?\D\d{4})(?:[ T](\d\d?:\d\d.*))?$/;
/** `GEOL 210-001`, `MATH`, `COMP1511/L1` */
const ONLY_A_CODE = /^[A-Z\d][A-Z\d\s/_.&-]*(?:\d[a-z]{0,3}|\/\w+)?$/;
/** PeopleSoft puts its class number below the code. */
const CLASS_NUMBER = /\s*\(\d{4,6}\)$/;

/** One row of a list, by the meaning of its columns. */
export type ListValues = Partial<Record<Column, string>>;

const isCount = (text = ''): boolean => /^[1-9]\d?$/.test(text);

function span(first: string | undefined, last: string | undefined): string | undefined {
  if (first === undefined) return undefined;
  return first !== '' && last ? `${first}-${last}` : first;
}

/** A code alone says little, so the title goes with it. */
function nameOf({ name = '', title = '' }: ListValues): string {
  const code = name.replace(CLASS_NUMBER, '');
  if (code === '') return title;
  return title !== code && ONLY_A_CODE.test(code) ? `${code} ${title}`.trim() : name;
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

/** In American lists "Section" numbers the groups of a course, and another column tells the time. */
function looseSectionOf({ section = '', start, when }: ListValues): string | undefined {
  const isRun = /^\d\d?[-,]\d\d?$/.test(section);
  return isRun || (start ?? when) === undefined ? section || undefined : undefined;
}

/** Columns such as "start" and "end" hold sections in some lists and clock times in others. */
function timeOfDay(values: ListValues): Pick<Row, 'sections' | 'times'> {
  const { start, end, duration } = values;
  const written = [
    sectionsOf(values),
    looseSectionOf(values),
    span(start, end ?? (start && duration && endAfter(start, duration))),
  ].filter((text = '') => !TO_BE_ARRANGED.test(text.replace('-', ' ')));
  const clock = written.find((text = '') => looksLikeClock(text));
  const numbered = written.find((text = '') => !looksLikeClock(text));
  const both = scanPhrase(clock ?? '');
  return { sections: numbered ?? both.sections, times: both.sections ? both.times : clock };
}

function daysOf(
  values: ListValues,
): Pick<Row, 'day' | 'weeks' | 'dates' | 'since' | 'alternation'> {
  const { day, dates = '', firstDate, lastDate, frequency = '' } = values;
  // `Mon (even weeks)`
  const besideDay = scanPhrase(day ?? '').weeks;
  const weeks = weeksOf(
    besideDay && values.weeks === undefined ? { ...values, weeks: besideDay } : values,
  );
  // "Date" heads the weekdays in some lists.
  if (day === undefined && canRead(() => parseDays(dates))) return { day: dates, weeks };

  const texts = [frequency, day ?? '', weeks ?? ''];
  const alternation = texts.map((text) => scanPhrase(text).alternation).find(Boolean);
  const without = (text?: string): string | undefined => text?.replace(alternation ?? '', '');
  const isOnlyAlternation = alternation !== undefined && without(weeks)?.trim() === '';
  const common = {
    day: without(weeks === besideDay ? day?.replace(besideDay ?? '', '') : day),
    weeks: isOnlyAlternation ? undefined : without(weeks),
    alternation,
  };
  const first = dates || firstDate;
  if (!first || TO_BE_ARRANGED.test(first)) return common;
  if (lastDate) return { ...common, dates: `${first} - ${lastDate}` };
  return firstDate && !dates && day ? { ...common, since: first } : { ...common, dates: first };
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
    title: values.title,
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
  // One lesson that runs past midnight ends on another date.
  const isOneLesson = clock !== undefined && values.day === undefined;
  return {
    dates: date,
    ...(!isOneLesson && { lastDate }),
    ...values,
    start: clock,
    end: lastClock,
  };
}

/** `others` are the row's cells under headers that mean nothing to us. */
export function rowsOfListValues(where: Wording, values: ListValues, others: string[] = []): Row[] {
  return meetingsSideBySide(values)
    .map(withStartAsClock)
    .flatMap((meeting) => {
      const { when, location, teacher, status, remark = '', frequency = '', parity = '' } = meeting;
      const unread = [remark, parity].filter((text) => !PARITY.test(text));
      const source = [...unread, frequency, ...others].filter(Boolean);
      const course = {
        where,
        name: nameOf(meeting),
        location,
        teacher,
        status: status && withPlainPunctuation(status),
        source,
      };
      const row = { ...course, ...daysOf(meeting), ...timeOfDay(meeting) };
      return when && !TO_BE_ARRANGED.test(when) ? rowsOfTimeColumn(row, when) : [row];
    });
}
