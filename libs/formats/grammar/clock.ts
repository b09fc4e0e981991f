import type { ClockSpan } from '#contracts/schedule/term';
import { localDate, type LocalDate } from '#contracts/values';
import { clockTimeOf } from '#domain/terms/bells';
import { quoted, Unreadable } from '../files/unreadable';
import { dateOfSerial, folded, monthNamed, plain } from './spelling';

const TIME =
  /^(上午|下午|晚上)? ?(\d\d?)(?:[:.h点]?(\d\d)分?|点)?(?::\d\d)? ?(?:([ap])(?:\.?m\.?)?)?$/;
/** `0900-1050`. Sections are packed too, as in `0102`, but their ranges do not end on fives. */
const PACKED_SPAN = /^\d\d?[0-5][05] ?- ?\d\d?[0-5][05]$/;
export const LONE_CLOCK_TIME = /^(?:\d\d?[:：]\d\d(?: ?[ap]m)?|\d\d? ?[ap]m)$/i;
const DURATION = /^(\d+(?:\.\d+)?)(?::(\d\d))? ?(h[a-z]*|m[a-z]*|小时|分钟?)?$/i;
/** No school teaches at night, so `1:30` is in the afternoon. `01:30` is taken at its word. */
const SMALL_HOURS = /^[1-5](?!\d)/;
const MAX_BARE_HOURS = 8;
const NOON = 12 * 60;

interface Reading {
  minutes: number;
  saysHalfOfDay: boolean;
}

function readTime(text: string): Reading | undefined {
  const [, part, hours, minutes = '0', half] = TIME.exec(text.trim()) ?? [];
  if (hours === undefined || Number(hours) > 24 || Number(minutes) > 59) return undefined;
  const asWritten = Number(hours) * 60 + Number(minutes);
  if (!part && !half) return { minutes: asWritten, saysHalfOfDay: false };
  const isAfterNoon = half === 'p' || part === '下午' || part === '晚上';
  return { minutes: (asWritten % NOON) + (isAfterNoon ? NOON : 0), saysHalfOfDay: true };
}

/** Reads `08:00-09:40` or `2-3:30 pm`, where the half of the day holds for both ends. */
export function parseClockSpan(text: string): ClockSpan {
  const [start, end, ...further] = plain(text)
    .split(/-+|[至到]|\bto\b/)
    .map(readTime);
  if (!start || !end || further.length > 0) {
    throw new Unreadable(`The time ${quoted(text)} is not a span such as 08:00-09:40.`);
  }
  if (end.saysHalfOfDay && !start.saysHalfOfDay && start.minutes + NOON < end.minutes) {
    start.minutes += NOON;
  }
  if (!end.saysHalfOfDay && end.minutes < start.minutes && end.minutes < NOON / 2) {
    end.minutes += NOON;
  }
  if (!start.saysHalfOfDay && !end.saysHalfOfDay && SMALL_HOURS.test(text.trim())) {
    start.minutes += NOON;
    if (end.minutes < NOON) end.minutes += NOON;
  }
  const span = { start: clockTimeOf(start.minutes), end: clockTimeOf(end.minutes) };
  if (span.start >= span.end) throw new Unreadable(`The time ${quoted(text)} runs backwards.`);
  return span;
}

/** `1:30`, `90 min` or `1.5 h`. A bare number is hours up to a working day, and else minutes. */
function minutesLasting(duration: string): number {
  const [, amount, minutes = 0, unit = ''] = DURATION.exec(duration.trim()) ?? [];
  const isHours = unit === '' ? Number(amount) <= MAX_BARE_HOURS : /^h|小时/i.test(unit);
  return Math.round(Number(amount) * (isHours ? 60 : 1)) + Number(minutes);
}

/** The clock time at which something ends, if both its start and its duration can be read. */
export function endAfter(start: string, duration: string): string | undefined {
  const from = looksLikeClock(start) ? readTime(folded(start).toLowerCase()) : undefined;
  const length = minutesLasting(duration);
  return from && length > 0 ? clockTimeOf(from.minutes + length) : undefined;
}

export function looksLikeClock(text: string): boolean {
  if (PACKED_SPAN.test(folded(text))) return true;
  return /\d[:：点]\d|\d ?[ap]\.?m\b|\d[.h][0-5]\d(?!\d)(?<!\.00)/i.test(text);
}

function yearMonthDay(text: string): (string | number | undefined)[] {
  const yearFirst = /^(\d{4})[-/.年]?(\d\d?)[-/.月]?(\d\d?)日?(?:[ t(].*)?$/.exec(text);
  if (yearFirst) return yearFirst.slice(1);

  const [, a = '', b = '', year] = /^(\w+)[-/. ]+(\w+)[-/., ]+(\d{4})$/.exec(text) ?? [];
  if (monthNamed(a) > 0) return [year, monthNamed(a), b];
  if (monthNamed(b) > 0) return [year, monthNamed(b), a];
  if (Number(a) > 12 || Number(a) === Number(b)) return [year, b, a];
  if (Number(b) > 12) return [year, a, b];
  throw new Unreadable(`In ${quoted(text)} day and month are unclear: write it as 2026-03-02.`);
}

export function parseDate(text: string): LocalDate {
  const written = plain(text);
  const parts = yearMonthDay(dateOfSerial(written) ?? written);
  const date = parts.map((part = '') => String(part).padStart(2, '0')).join('-');
  if (!localDate.safeParse(date).success || !/^(19[7-9]|2)/.test(date)) {
    throw new Unreadable(`The date ${quoted(text)} is not one such as 2026-03-02.`);
  }
  return date;
}
