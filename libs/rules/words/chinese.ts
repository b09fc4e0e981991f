import type { Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { daysBetween } from '#time/dates';
import { numberRanges, type Run, runsOfDates, runsOfNumbers } from './runs';

const MAX_NAMES = 3;
const MAX_LISTED = 7;

const weekday = (day: number): string => `周${'一二三四五六日'.charAt(day - 1)}`;

export const date = (localDate: LocalDate): string =>
  `${Number(localDate.slice(5, 7))}月${Number(localDate.slice(8))}日`;

export const name = (text: string): string => `“${text}”`;

export function names(texts: readonly string[]): string {
  const more = texts.length > MAX_NAMES ? `等${texts.length}项` : '';
  return texts.slice(0, MAX_NAMES).map(name).join('') + more;
}

export function listed(words: readonly string[]): string {
  const more = words.length > MAX_LISTED ? `等${words.length}项` : '';
  return words.slice(0, MAX_LISTED).join('、') + more;
}

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return (hours > 0 ? `${hours}小时` : '') + (rest > 0 || hours === 0 ? `${rest}分钟` : '');
}

function numbered(values: readonly number[] | undefined, unit: string): string {
  return values ? `第${numberRanges(values).join('、')}${unit}` : '';
}

/** Two in a row are listed; more are a stretch. */
function stretches<Value>(
  runs: Run<Value>[],
  nameOf: (value: Value) => string,
  distance: (first: Value, last: Value) => number,
): string {
  return runs
    .map((run) => [...new Set(run)].map(nameOf).join(distance(...run) > 1 ? '至' : '、'))
    .join('、');
}

function clockTimes({ start_time: start = '00:00', end_time: end = '00:00' }: Time): string {
  if (start === '00:00') return end === '00:00' ? '' : `${end}以前`;
  return end === '00:00' ? `${start}以后` : `${start}-${end}`;
}

export function time(when: Time): string {
  const { weeks, dates = [], days_of_week: weekdays = [], sections } = when;
  const days =
    stretches(runsOfDates(dates), date, daysBetween) +
    stretches(runsOfNumbers(weekdays), weekday, (first, last) => last - first);
  const every = weekdays.length > 0 && !weeks && dates.length === 0 ? '每' : '';
  return every + numbered(weeks, '周') + days + numbered(sections, '节') + clockTimes(when);
}

export function exceptions(times: readonly Time[] = []): string {
  return times.length > 0 ? `（${times.map(time).join('，')}除外）` : '';
}
