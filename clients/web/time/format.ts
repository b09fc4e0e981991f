import { clockTimeOf, dateOfMinute, type Span } from '#time/span';
import { locale, t } from '../i18n/i18n';
import { timeName, timeRange } from './clock';
import { shownWeekdays } from './conventions';
import { addDays, wallClock } from './dates';

const SOME_SUNDAY = '2024-01-07';

function format(date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(locale(), { ...options, timeZone: 'UTC' });
}

export const weekdayName = (day: number): string =>
  format(addDays(SOME_SUNDAY, day), { weekday: 'short' });
export const weekdayOptions = (): [day: number, name: string][] =>
  shownWeekdays().map((day) => [day, weekdayName(day)]);
export const shortDate = (date: string): string => format(date, { month: 'short', day: 'numeric' });
export const monthName = (date: string): string => format(date, { year: 'numeric', month: 'long' });
export const dayName = (date: string): string =>
  format(date, { weekday: 'short', month: 'short', day: 'numeric' });
export const longDate = (date: string): string =>
  format(date, { weekday: 'long', month: 'long', day: 'numeric' });
export const dateRange = (from: string, to: string): string =>
  `${shortDate(from)} – ${shortDate(to)}`;

export function moment(instant: string, timeZone: string): string {
  const { date, time } = wallClock(instant, timeZone);
  return `${dayName(date)} ${timeName(time)}`;
}

/** For an instant that is written in the student's zone. */
export const localMoment = (instant: string): string =>
  `${dayName(instant.slice(0, 10))} ${timeName(instant.slice(11, 16))}`;

export function sectionRange(from: number, to: number): string {
  return from === to ? t('section {from}', { from }) : t('sections {from}–{to}', { from, to });
}

export const clockRange = (times: { start_time: string; end_time: string }): string =>
  timeRange(times.start_time, times.end_time);

function lengthName(hours: number, minutes: number): string {
  if (hours === 0) return t('{count} min', { count: minutes });
  return minutes === 0
    ? t('{hours} h', { hours })
    : t('{hours} h {minutes} min', { hours, minutes });
}

/** Such as `1 h 30 min`. No line breaks between a number and its unit. */
export function duration(total: number): string {
  return lengthName(Math.floor(total / 60), total % 60).replaceAll(/(?<=\d) /g, '\u00a0');
}

/** Such as `1–8, 10`. */
export function numberRanges(numbers: number[]): string {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const firsts = sorted.filter((number) => !sorted.includes(number - 1));
  const lasts = sorted.filter((number) => !sorted.includes(number + 1));
  return firsts
    .map((first, index) => (first === lasts[index] ? first : `${first}–${lasts[index] ?? ''}`))
    .join(', ');
}

/** Such as `weeks 1–8, 10`, or `odd weeks 1–15`. */
export function weeksName(weeks: number[]): string {
  const [first = 0, last = 0] = [weeks[0], weeks.at(-1)];
  const alternates = weeks.length > 2 && weeks.every((week, index) => week === first + 2 * index);
  if (!alternates) return t('weeks {weeks}', { weeks: numberRanges(weeks) });
  return t(first % 2 === 1 ? 'odd weeks {first}–{last}' : 'even weeks {first}–{last}', {
    first,
    last,
  });
}

export const count = (value: number): string => value.toLocaleString(locale());

export function timesName({ start, end }: Span): string {
  return end - start > 1
    ? timeRange(clockTimeOf(start), clockTimeOf(end))
    : timeName(clockTimeOf(start));
}

export const spanName = (span: Span): string =>
  `${dayName(dateOfMinute(span.start))} ${timesName(span)}`;

/** A receipt of format 1 has no times. */
export function placeName(place: {
  date: string;
  start_time?: string;
  section_from: number;
  section_to: number;
}): string {
  const { date, start_time, section_from, section_to } = place;
  return `${dayName(date)} ${start_time ? timeName(start_time) : sectionRange(section_from, section_to)}`;
}
