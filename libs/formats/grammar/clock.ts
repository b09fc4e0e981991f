import { note } from '#contracts/words/import-notes';
import { clockTimeOf, type ClockTimes, DAY_MINUTES } from '#time/span';
import { ifReadable, quoted, Unreadable } from '../files/unreadable';
import { normalisedField, withPlainPunctuation } from './spelling';

const TIME =
  /^(上午|中午|下午|晚上)? ?(\d\d?)(?:[:.h点]?(\d\d)分?|点|h)?(?::\d\d)? ?(?:([ap])(?:\.?m\.?)?|hrs|uhr)?$/;
/** `0900-1050`. Sections are packed too, as in `0102`, but their ranges do not end on fives. */
const PACKED_SPAN = /^\d\d?[0-5][05] ?- ?\d\d?[0-5][05]$/;
export const LONE_CLOCK_TIME =
  /^(?:\d\d?[:：.]\d\d(?::00)?(?: ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?|noon)$/i;
const DURATION = /^(\d+(?:\.\d+)?)(?::(\d\d))? ?(h[a-z]*|m[a-z]*|小时|分钟?)?$/i;
/** No school teaches at night, so `1:30` is in the afternoon. `01:30` is taken at its word. */
const SMALL_HOURS = /^[1-5](?!\d)/;
const MAX_BARE_HOURS = 8;
const MAX_OVERNIGHT_MINUTES = 8 * 60;
export const NOON = 12 * 60;

interface WrittenTime {
  minutes: number;
  saysHalfOfDay: boolean;
}

export function parseClockTime(text: string): WrittenTime | undefined {
  const written = withPlainPunctuation(text)
    .toLowerCase()
    .replace('点半', ':30')
    .replace(/(?:12(?::00)? ?)?noon/, '12pm')
    .replace(/(?:12(?::00)? ?)?midnight/, '12am');
  const [, part, hours, minutes = '0', half] = TIME.exec(written.trim()) ?? [];
  if (hours === undefined || Number(hours) > 24 || Number(minutes) > 59) return undefined;
  const asWritten = Number(hours) * 60 + Number(minutes);
  if (!part && !half) return { minutes: asWritten, saysHalfOfDay: false };
  // People write 上午12:30 and 中午11:30, but 中午1:00 too.
  const isMorning =
    asWritten < NOON && (part === '上午' || (part === '中午' && asWritten > NOON / 2));
  const isAfterNoon = half ? half === 'p' : !isMorning;
  return { minutes: (asWritten % NOON) + (isAfterNoon ? NOON : 0), saysHalfOfDay: true };
}

/** Reads `08:00-09:40`, `23:00-00:30` or `2-3:30 pm`, where the half of the day holds for both ends. */
export function parseClockTimes(text: string): ClockTimes {
  const [start, end, ...further] = normalisedField(text)
    .split(/-+|[至到]|\b(?:to|until)\b/)
    .map(parseClockTime);
  if (!start || !end || further.length > 0) {
    throw new Unreadable(note('unknown-time', { text: quoted(text) }));
  }
  if (end.saysHalfOfDay && !start.saysHalfOfDay && start.minutes + NOON < end.minutes) {
    start.minutes += NOON;
  }
  const mayEndAfterNoon = !end.saysHalfOfDay && (start.saysHalfOfDay || end.minutes < NOON / 2);
  if (mayEndAfterNoon && end.minutes < start.minutes && start.minutes < end.minutes + NOON) {
    end.minutes += NOON;
  }
  if (!start.saysHalfOfDay && !end.saysHalfOfDay && SMALL_HOURS.test(text.trim())) {
    start.minutes += NOON;
    if (end.minutes < NOON) end.minutes += NOON;
  }
  const isOvernight = end.minutes + DAY_MINUTES - start.minutes <= MAX_OVERNIGHT_MINUTES;
  const times = { start: clockTimeOf(start.minutes), end: clockTimeOf(end.minutes) };
  if (times.start === times.end || (start.minutes > end.minutes && !isOvernight)) {
    throw new Unreadable(note('time-backwards', { text: quoted(text) }));
  }
  return times;
}

/** `1:30`, `90 min` or `1,5 h`. A bare number is hours up to a working day, and else minutes. */
function minutesLasting(duration: string): number {
  const written = ifReadable(() => normalisedField(duration))?.replace(',', '.') ?? '';
  const [, amount, minutes = 0, unit = ''] = DURATION.exec(written) ?? [];
  const isHours = unit === '' ? Number(amount) <= MAX_BARE_HOURS : /^h|小时/i.test(unit);
  return Math.round(Number(amount) * (isHours ? 60 : 1)) + Number(minutes);
}

/** The clock time at which something ends, if both its start and its duration can be read. */
export function endAfter(start: string, duration: string): string | undefined {
  const from = looksLikeClock(start) ? parseClockTime(start) : undefined;
  const length = minutesLasting(duration);
  return from && length > 0 && length < DAY_MINUTES
    ? clockTimeOf(from.minutes + length)
    : undefined;
}

export function looksLikeClock(text: string): boolean {
  if (PACKED_SPAN.test(withPlainPunctuation(text))) return true;
  return /\d[:：]\d|\d点|\d ?[ap]\.?m\b|\d[.h][0-5]\d(?!\d)(?<!\.00)|\d\.00 ?- ?\d\d?\.\d\d/i.test(
    text,
  );
}

/** A minute of the day, spelled so that it is read back as the same. */
export function withHalfOfDay(minute: number): string {
  return `${clockTimeOf(minute)} ${minute % DAY_MINUTES < NOON ? 'am' : 'pm'}`;
}
