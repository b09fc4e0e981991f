import { range } from '#collections';
import { addDays, mondayOf } from '#time/dates';
import { numbersOf } from './numbers';
import type { Clock, Meaning, Phrase, Repeat, Scene, Shift } from './phrase';

// What the words of both languages mean.

export type Unit = 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

export const UNREADABLE: Phrase = { unreadable: true };
export const WEEKEND: Phrase = { weekdays: [6, 7], days: 2 };
export const WORKDAYS = [1, 2, 3, 4, 5];
export const EVERY_WORKDAY: Phrase = {
  repeat: { frequency: 'WEEKLY', interval: 1 },
  weekdays: WORKDAYS,
};
export const END_OF_DAY: Phrase = { clock: { hour: 23, seconds: 3599, isOpen: false } };
export const MIDNIGHT: Phrase = { clock: { hour: 24, seconds: 0, isOpen: false } };

/** Someone who is still up at this hour may call the coming daytime "tomorrow". */
const BEDTIME = '04:00';

export function dayFromToday(days: number, { today, now }: Scene): Phrase {
  const date = addDays(today, days);
  const isUpLate = days === 1 && now.slice(11) < BEDTIME && !now.endsWith('00:00:00');
  return isUpLate ? { date, or: { date: today } } : { date };
}

const weekStart = (date: string, weeksOn: number): string => addDays(mondayOf(date), weeksOn * 7);

export function weekFromNow(weeks: number, { today }: Scene): Phrase {
  return { week: weekStart(today, weeks) };
}

export function monthFromNow(months: number, { today }: Scene): Phrase {
  const index = Number(today.slice(0, 4)) * 12 + Number(today.slice(5, 7)) - 1 + months;
  return { year: Math.floor(index / 12), month: (index % 12) + 1 };
}

export function yearFromNow(years: number, { today }: Scene): Phrase {
  return { year: Number(today.slice(0, 4)) + years };
}

export function teachingWeeks(weeks: number[] | undefined, { term }: Scene): Phrase {
  const [first = 0, last = 0] = [weeks?.[0], weeks?.at(-1)];
  if (first < 1 || last > term.weeks) return UNREADABLE;
  const [week, lastWeek] = [first, last].map((one) => weekStart(term.startDate, one - 1));
  return { week, ...(last > first && { lastWeek, weeks }) };
}

export const listedWeeks = (scene: Scene, list: string): Phrase =>
  teachingWeeks(numbersOf(list, scene.term.weeks), scene);

/** Three or more, or two that are neither neighbours nor joined by "and", are a weekly routine. */
export function onWeekdays(weekdays: number[], hasAnd = false): Phrase {
  const [first = 0, second = 0] = weekdays;
  const isUsual = weekdays.length > 2 || (!hasAnd && second > first + 1);
  return { weekdays, ...(isUsual && { isUsual }) };
}

/** "Monday to Friday at 9": each of those days, where "Friday to Monday at 9" is one stretch. */
export function eachDayThrough(first = 1, last = 7): Phrase | undefined {
  return last > first + 1 ? onWeekdays(range(first, last)) : undefined;
}

const SPREAD_DAYS = [[2, 5], [1, 3, 5], [1, 2, 4, 5], WORKDAYS, range(1, 6), range(1, 7)];

/** "Three times a week" leaves the days to us. */
export function timesAWeek(count: number): Phrase {
  const weekdays = SPREAD_DAYS[count - 2];
  if (count === 1) return every(1, 'week');
  return weekdays ? { ...every(1, 'week'), weekdays } : UNREADABLE;
}

export function alternateWeeks({ term }: Scene, even: string): Phrase {
  return { alternateWeek: weekStart(term.startDate, even ? 1 : 0) };
}

export function endOfTerm({ term }: Scene): Phrase {
  return { date: addDays(weekStart(term.startDate, term.weeks), -1) };
}

/** People differ on whether "the next three days" include today. */
export function daysAhead(days: number, { today }: Scene): Phrase {
  return days < 1 ? UNREADABLE : { date: addDays(today, 1), days, or: { date: today } };
}

export function daysBehind(days: number, { today }: Scene): Phrase {
  return days < 1 ? UNREADABLE : { date: addDays(today, -days), days };
}

/** Of the latest such month that is over, or of the first that has not begun. */
export function yearOfMonth(month: number, isPast: boolean, scene: Scene): Phrase {
  const ahead = month - Number(scene.today.slice(5, 7));
  return yearFromNow(isPast ? -Number(ahead >= 0) : Number(ahead <= 0), scene);
}

export function quarter(nth: number): Phrase {
  return nth >= 1 && nth <= 4 ? { month: nth * 3 - 2, months: 3 } : UNREADABLE;
}

function exactClock(time: string): Clock {
  const [hour = 0, minute = 0, second = 0] = time.split(':').map(Number);
  return { hour, seconds: minute * 60 + second, isOpen: false };
}

export function thisTime({ now }: Scene): Phrase {
  return { clock: exactClock(now.slice(11)), isLikeNow: true };
}

export function inSections(sections: number[] | undefined, { term }: Scene): Phrase {
  const [from, to] = [sections?.[0], sections?.at(-1)].map((one = 0) => term.sections[one - 1]);
  if (!from || !to) return UNREADABLE;
  return { sections, clock: exactClock(from.start), endClock: exactClock(to.end) };
}

export const outer = (all: number[], count: number, isLast: boolean): number[] =>
  isLast ? all.slice(-count) : all.slice(0, count);

/** Morning is 0, and -1 the whole day. */
export function sectionsOfPart(part: number, { term }: Scene): number[] {
  const [first, last] = term.dayParts[part] ?? [1, term.sections.length];
  return range(first, last);
}

export function clock(hour: number, minute = 0, second = 0, isOpen = true): Phrase {
  if (!(hour <= 24 && Math.abs(minute) < 60 && second < 60)) return UNREADABLE;
  const seconds = minute * 60 + second;
  return { clock: { hour, seconds, isOpen: isOpen && hour >= 1 && hour <= 12 } };
}

const SHIFTS: Record<Unit, Shift> = {
  second: { months: 0, days: 0, seconds: 1 },
  minute: { months: 0, days: 0, seconds: 60 },
  hour: { months: 0, days: 0, seconds: 3600 },
  day: { months: 0, days: 1, seconds: 0 },
  week: { months: 0, days: 7, seconds: 0 },
  month: { months: 1, days: 0, seconds: 0 },
  year: { months: 12, days: 0, seconds: 0 },
};
const DAYS_PER_MONTH = 30;

/** Half a month is 15 days, half a week 3, and half a day 12 hours. */
export function shiftBy(amounts: [number, Unit][], sign = 1): Phrase {
  const total = (field: keyof Shift): number =>
    sign * amounts.reduce((sum, [amount, unit]) => sum + amount * SHIFTS[unit][field], 0);
  const months = total('months');
  const exact = total('days') + (months % 1) * DAYS_PER_MONTH;
  const days = amounts.every(([, unit]) => unit === 'week') ? Math.trunc(exact) : exact;
  const seconds = Math.round(total('seconds') + (days % 1) * 86_400);
  return { shift: { months: Math.trunc(months), days: Math.trunc(days), seconds } };
}

type Use = 'ahead' | 'ago' | 'within' | 'lasting';

/** What a length of time may mean, in a language whose lengths `shiftOf` reads. */
export const usesOfLength = (
  shiftOf: (length: string, sign?: number) => Phrase,
): Record<Use, Meaning> => ({
  ahead: (_, length) => shiftOf(length),
  ago: (_, length) => shiftOf(length, -1),
  within: (_, length) => ({ ...shiftOf(length), before: true }),
  lasting: (_, length) => ({ duration: shiftOf(length).shift }),
});

const FREQUENCIES: Partial<Record<Unit, Repeat['frequency']>> = {
  hour: 'HOURLY',
  day: 'DAILY',
  week: 'WEEKLY',
  month: 'MONTHLY',
  year: 'YEARLY',
};

export function every(interval: number, unit: Unit): Phrase {
  const frequency = FREQUENCIES[unit];
  const isWhole = Number.isInteger(interval) && interval >= 1;
  return frequency && isWhole ? { repeat: { frequency, interval } } : UNREADABLE;
}
