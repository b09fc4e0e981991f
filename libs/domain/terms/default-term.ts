import { isDeepStrictEqual } from 'node:util';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { addDays, dayOfWeekOf, localDateAt } from '#time/dates';
import { dayPartsOf, hourlySections } from './bell-tables';

const DEFAULT_WEEKS = 20;

const CHINESE_BELLS = [
  { start: '08:00', end: '08:45' },
  { start: '08:55', end: '09:40' },
  { start: '10:15', end: '11:00' },
  { start: '11:10', end: '11:55' },
  { start: '14:00', end: '14:45' },
  { start: '14:55', end: '15:40' },
  { start: '16:15', end: '17:00' },
  { start: '17:10', end: '17:55' },
  { start: '19:00', end: '19:45' },
  { start: '19:55', end: '20:40' },
  { start: '20:50', end: '21:35' },
  { start: '21:45', end: '22:30' },
];

const DAY_BY_THE_HOUR = hourlySections(8, 22);
const CHINA_ZONES = ['Asia/Shanghai', 'Asia/Chongqing', 'Asia/Harbin', 'Asia/Urumqi', 'PRC'];

/** For a school without sections. The API still counts in them, so each is an hour. */
export const CLOCK_DAY = { sections: DAY_BY_THE_HOUR, dayParts: dayPartsOf(DAY_BY_THE_HOUR) };
const CHINESE_DAY = { sections: CHINESE_BELLS, dayParts: dayPartsOf(CHINESE_BELLS) };

export function hasDefaultBells({ sections }: Term): boolean {
  return [CHINESE_BELLS, DAY_BY_THE_HOUR].some((bells) => isDeepStrictEqual(sections, bells));
}

export function hasSections(term: Term): boolean {
  return term.hasSections ?? (CHINA_ZONES.includes(term.timeZone) || !hasDefaultBells(term));
}

function firstMonday(year: number, month: '03' | '09'): LocalDate {
  const first = `${year}-${month}-01`;
  return addDays(first, (8 - dayOfWeekOf(first)) % 7);
}

/** A new user's term: the spring or autumn term that holds today, or else the next. */
export function defaultTerm(now: Date, timeZone: string): Term {
  const today = localDateAt(now, timeZone);
  const year = Number(today.slice(0, 4));
  const starts = [firstMonday(year - 1, '09'), firstMonday(year, '03'), firstMonday(year, '09')];
  const unfinished = starts.find((start) => today < addDays(start, DEFAULT_WEEKS * 7));
  return {
    id: 1,
    startDate: unfinished ?? firstMonday(year + 1, '03'),
    weeks: DEFAULT_WEEKS,
    timeZone,
    ...(CHINA_ZONES.includes(timeZone) ? CHINESE_DAY : CLOCK_DAY),
    daysOff: [],
    makeUpDays: [],
  };
}
