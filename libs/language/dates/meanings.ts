import { addDays, dayOfWeekOf } from '#time/dates';
import type { Clock, Phrase, Repeat, Scene, Shift } from './phrase';

// What the words of both languages mean.

export type Unit = 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

export const UNREADABLE: Phrase = { unreadable: true };
export const WEEKEND: Phrase = { weekdays: [6, 7], days: 2 };
export const WORKDAYS = [1, 2, 3, 4, 5];
export const END_OF_DAY: Phrase = { clock: { hour: 23, seconds: 3599, isOpen: false } };
export const MIDNIGHT: Phrase = { clock: { hour: 24, seconds: 0, isOpen: false } };

/** Someone who is still up at this hour may call the coming daytime "tomorrow". */
const BEDTIME = '04:00';

export function dayFromToday(days: number, { today, now }: Scene): Phrase {
  const date = addDays(today, days);
  const isUpLate = days === 1 && now.slice(11) < BEDTIME && !now.endsWith('00:00:00');
  return isUpLate ? { date, or: { date: today } } : { date };
}

export function weekFromNow(weeks: number, { today }: Scene): Phrase {
  return { week: addDays(today, 1 - dayOfWeekOf(today) + weeks * 7) };
}

export function monthFromNow(months: number, { today }: Scene): Phrase {
  const index = Number(today.slice(0, 4)) * 12 + Number(today.slice(5, 7)) - 1 + months;
  return { year: Math.floor(index / 12), month: (index % 12) + 1 };
}

export function yearFromNow(years: number, { today }: Scene): Phrase {
  return { year: Number(today.slice(0, 4)) + years };
}

export function teachingWeek(week: number, { term }: Scene): Phrase {
  if (week < 1 || week > term.weeks) return UNREADABLE;
  return { week: addDays(term.startDate, (week - 1) * 7) };
}

export function teachingWeeks(first: number, last: number, scene: Scene): Phrase {
  const [{ week }, { week: lastWeek }] = [teachingWeek(first, scene), teachingWeek(last, scene)];
  return week && lastWeek && first <= last ? { week, lastWeek } : UNREADABLE;
}

export function alternateWeeks(parity: 'odd' | 'even', { term }: Scene): Phrase {
  return { alternateWeek: addDays(term.startDate, parity === 'odd' ? 0 : 7) };
}

export function endOfTerm({ term }: Scene): Phrase {
  return { date: addDays(term.startDate, term.weeks * 7 - 1) };
}

/** People differ on whether "the next three days" include today. */
export function daysAhead(days: number, { today }: Scene): Phrase {
  return days < 1 ? UNREADABLE : { date: addDays(today, 1), days, or: { date: today } };
}

export function daysBehind(days: number, { today }: Scene): Phrase {
  return days < 1 ? UNREADABLE : { date: addDays(today, -days), days };
}

/** The latest such month that is over. */
export function lastMonthNamed(month: number, { today }: Scene): Phrase {
  return { year: Number(today.slice(0, 4)) - (month < Number(today.slice(5, 7)) ? 0 : 1) };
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

export function sections(first: number, last: number, { term }: Scene): Phrase {
  const [from, to] = [term.sections[first - 1], term.sections[last - 1]];
  if (!from || !to || last < first) return UNREADABLE;
  return { clock: exactClock(from.start), endClock: exactClock(to.end) };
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

/** Half a month is 15 days, and half a day 12 hours. */
export function shiftBy(amounts: [number, Unit][], sign = 1): Phrase {
  const total = (field: keyof Shift): number =>
    sign * amounts.reduce((sum, [amount, unit]) => sum + amount * SHIFTS[unit][field], 0);
  const months = total('months');
  const days = total('days') + (months % 1) * DAYS_PER_MONTH;
  const seconds = Math.round(total('seconds') + (days % 1) * 86_400);
  return { shift: { months: Math.trunc(months), days: Math.trunc(days), seconds } };
}

export const lasting = ({ shift }: Phrase): Phrase => ({ duration: shift });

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
