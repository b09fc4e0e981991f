import { range } from '#collections';
import { addDays, daysBetween } from '#time/dates';
import { holdsDate } from '#domain/time/grid';
import type { Setting } from '../setting';
import { minutesOf, weekdayOf } from '../times/time';
import { numberOf } from './numbers';
import type { ClockAtom, SetAtom } from './token';

export type DayPart = 'morning' | 'afternoon' | 'evening';
export type Half = 'am' | 'pm' | undefined;

const NOON = 12 * 60;
const PART_HOURS = { morning: [0, 12], afternoon: [12, 18], evening: [18, 24] } as const;
/** Nobody studies from 1 to 7 in the morning, so those hours are afternoon and evening. */
const LAST_HOUR_TAKEN_AS_PM = 7;

export const WEEKEND = [6, 7];
export const WORKDAYS = [1, 2, 3, 4, 5];

export function weekdays(values: number[] | undefined, isHabitual = false): SetAtom | undefined {
  return values && { unit: 'weekdays', values, isHabitual };
}

export function sections(values: number[] | undefined, isHabitual = false): SetAtom | undefined {
  return values && { unit: 'sections', values, isHabitual };
}

export function lastSections(count: number, { term }: Setting): SetAtom | undefined {
  return sections(range(term.sections.length - count + 1, term.sections.length), true);
}

export function dayParts(parts: DayPart[], { term }: Setting, isHabitual = false): SetAtom {
  const startsIn = (part: DayPart, section: number): boolean => {
    const hour = minutesOf(term.sections[section - 1]?.start ?? '') / 60;
    return PART_HOURS[part][0] <= hour && hour < PART_HOURS[part][1];
  };
  const values = term.dayParts
    .filter(([first]) => parts.some((part) => startsIn(part, first)))
    .flatMap(([first, last]) => range(first, last));
  return { unit: 'sections', values, isPart: true, isHabitual };
}

export function weeks(numbers: number[] | undefined): SetAtom | undefined {
  const values = numbers?.flatMap((week) => range((week - 1) * 7, week * 7 - 1));
  return values && { unit: 'days', values };
}

export function alternateWeeks(parity: 'odd' | 'even', { term }: Setting): SetAtom | undefined {
  return weeks(range(1, term.weeks).filter((week) => week % 2 === (parity === 'odd' ? 1 : 0)));
}

export function weekFromNow(ahead: number, { todayInTerm }: Setting): SetAtom | undefined {
  return weeks([Math.floor(todayInTerm / 7) + 1 + ahead]);
}

export function daysFromNow(ahead: number, { todayInTerm }: Setting, count = 1): SetAtom {
  return { unit: 'days', values: range(todayInTerm + ahead, todayInTerm + ahead + count - 1) };
}

/** The next day that falls on this weekday; today counts. */
export function comingDay(weekday: number, { todayInTerm }: Setting): number {
  return todayInTerm + ((weekday - weekdayOf(todayInTerm) + 7) % 7);
}

function realDate(year: number, month: number, day: number): string | undefined {
  const date = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
  return !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date ? date : undefined;
}

/** Without a year: the date within the term, or else the next such date. */
export function dates(
  given: { year?: number; month: number; day: number; lastDay?: number },
  { term, today }: Setting,
): SetAtom | undefined {
  const { month, day, lastDay = day } = given;
  const thisYear = Number(today.slice(0, 4));
  const years = given.year ? [given.year] : range(thisYear - 1, thisYear + 1);
  const candidates = years.flatMap((year) =>
    realDate(year, month, lastDay) ? (realDate(year, month, day) ?? []) : [],
  );
  const date =
    candidates.find((one) => holdsDate(term, one)) ?? candidates.find((one) => one >= today);
  if (date === undefined || lastDay < day) return undefined;
  const first = daysBetween(term.startDate, date);
  return { unit: 'days', values: range(first, first + lastDay - day) };
}

/** "The 20th": the next one. */
export function dayOfMonth(day: number, setting: Setting): SetAtom | undefined {
  const [, month = 1, today = 1] = setting.today.split('-').map(Number);
  return dates({ month: day >= today ? month : (month % 12) + 1, day }, setting);
}

export function clock(
  hourWord: string | undefined,
  minute: number,
  half: Half,
): ClockAtom | undefined {
  const hour = numberOf(hourWord);
  if (!(hour <= 24 && minute < 60)) return undefined;
  const minutes = hour * 60 + minute;
  if (hour === 12 && half === 'am') return undefined;
  if (hour >= 12 || half === 'am' || hourWord?.startsWith('0'))
    return { unit: 'clock', from: minutes };
  if (half === 'pm' || hour <= LAST_HOUR_TAKEN_AS_PM)
    return { unit: 'clock', from: minutes + NOON };
  return { unit: 'clock', from: minutes, isUnsure: true };
}

/** In "9 to 11pm" and 晚上8点到10点, one end tells the other which half of the day is meant. */
export function clockRange(start?: ClockAtom, end?: ClockAtom): ClockAtom | undefined {
  if (!start || !end) return undefined;
  const to = end.isUnsure && end.from <= start.from ? end.from + NOON : end.from;
  const from = start.isUnsure && start.from + NOON < to ? start.from + NOON : start.from;
  return from < to ? { unit: 'clock', from, to } : undefined;
}
