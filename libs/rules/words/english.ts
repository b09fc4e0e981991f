import type { Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import type { DayParts } from '../calendar';
import { numberRanges, runsOfDates } from './runs';

const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTHS = [
  ...'January February March April May June'.split(' '),
  ...'July August September October November December'.split(' '),
];
const PART_NAMES = ['morning', 'afternoon', 'evening'];
const MAX_LISTED = 7;

export function listed(words: readonly string[]): string {
  const shown =
    words.length > MAX_LISTED
      ? [...words.slice(0, MAX_LISTED - 1), `${words.length - MAX_LISTED + 1} more`]
      : words;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(' and ');
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as "2 h 30 min". */
export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours} h`, (rest > 0 || hours === 0) && `${rest} min`]
    .filter(Boolean)
    .join(' ');
}

export function date(localDate: LocalDate): string {
  const [, month = 1, day = 1] = localDate.split('-').map(Number);
  return `${day} ${MONTHS[month - 1] ?? ''}`;
}

function numbered(noun: string, numbers: readonly number[]): string {
  return `${noun}${numbers.length === 1 ? '' : 's'} ${listed(numberRanges(numbers))}`;
}

function sectionsNamed(sections: readonly number[], parts: DayParts): string {
  const part = parts.findIndex((ends) => ends.join('-') === numberRanges(sections).join());
  const name = parts.length === PART_NAMES.length ? PART_NAMES[part] : undefined;
  return name ?? numbered('section', sections);
}

function clockTimes({ start_time: start = '00:00', end_time: end = '00:00' }: Time): string {
  if (start === '00:00') return end === '00:00' ? '' : `before ${end}`;
  return end === '00:00' ? `after ${start}` : `${start}-${end}`;
}

/** Such as "Saturday morning", "week 15 Friday sections 3-4" or "Sunday after 18:00". */
export function time(when: Time, parts: DayParts = []): string {
  const { weeks, days_of_week, dates, sections } = when;
  const words = [
    weeks && numbered('week', weeks),
    days_of_week && listed(days_of_week.map((day) => WEEKDAYS[day - 1] ?? '')),
    dates && listed(runsOfDates(dates).map((run) => [...new Set(run)].map(date).join(' to '))),
    sections && sectionsNamed(sections, parts),
    clockTimes(when),
  ];
  return words.filter(Boolean).join(' ') || 'any time';
}

export function exceptions(times: readonly Time[] = [], parts: DayParts = []): string {
  return times.length > 0 ? `, except ${listed(times.map((one) => time(one, parts)))}` : '';
}
