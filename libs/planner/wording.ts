import type { Time } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';
import type { Grid } from './grid';
import { maskOf, rangeMask } from './sections';

const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const MONTHS = [
  ...'January February March April May June'.split(' '),
  ...'July August September October November December'.split(' '),
];
const PART_NAMES = ['morning', 'afternoon', 'evening'];
export const MAX_LISTED = 7;

export interface Names {
  ofGoal(id: number): string | undefined;
  ofItem(id: number): string | undefined;
}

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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function dateInWords(date: LocalDate): string {
  const [, month = 1, day = 1] = date.split('-').map(Number);
  return `${day} ${MONTHS[month - 1] ?? ''}`;
}

/** Sorts the values and joins those that follow one another into `[first, last]`. */
export function runsOf<Value extends number | string>(
  values: readonly Value[],
  next: (value: Value) => Value,
): [Value, Value][] {
  const runs: [Value, Value][] = [];
  for (const value of [...new Set(values)].sort((a, b) => (a < b ? -1 : 1))) {
    const run = runs.at(-1);
    if (run && next(run[1]) === value) run[1] = value;
    else runs.push([value, value]);
  }
  return runs;
}

function numbered(noun: string, numbers: readonly number[]): string {
  const runs = runsOf(numbers, (number) => number + 1).map(([first, last]) =>
    first === last ? `${first}` : `${first}-${last}`,
  );
  return `${noun}${numbers.length === 1 ? '' : 's'} ${listed(runs)}`;
}

function datesInWords(dates: readonly LocalDate[]): string {
  const runs = runsOf(dates, (date) => addDays(date, 1)).map(([first, last]) =>
    first === last ? dateInWords(first) : `${dateInWords(first)} to ${dateInWords(last)}`,
  );
  return listed(runs);
}

function sectionsInWords(sections: readonly number[], { parts }: Grid): string {
  const part = parts.findIndex((range) => rangeMask(...range) === maskOf(sections));
  const name = parts.length === PART_NAMES.length ? PART_NAMES[part] : undefined;
  return name ?? numbered('section', sections);
}

/** Such as "Saturday morning" or "week 15 Friday sections 3-4". */
export function timeInWords({ weeks, days_of_week, dates, sections }: Time, grid: Grid): string {
  const words = [
    weeks && numbered('week', weeks),
    days_of_week && listed(days_of_week.map((day) => WEEKDAYS[day - 1] ?? '')),
    dates && datesInWords(dates),
    sections && sectionsInWords(sections, grid),
  ];
  return words.filter(Boolean).join(' ') || 'any time';
}

export function exceptionsInWords(times: readonly Time[] | undefined, grid: Grid): string {
  return times?.length ? `, except ${listed(times.map((time) => timeInWords(time, grid)))}` : '';
}
