import { DAY_MINUTES, minuteOfDay } from '#time/span';
import { locale } from '../i18n/i18n';
import { hasTwelveHours } from './conventions';

const MINUTE_MS = 60_000;
const TIME = '(?:[01]\\d|2[0-4]):[0-5]\\d';
const TIMES_IN_TEXT = new RegExp(`\\b(${TIME})(?:[-–](${TIME}))?\\b`, 'g');

/** Making one is slow, and a week has hundreds of times. */
const formats = new Map<string, Intl.DateTimeFormat>();

function twelveHours(minute?: '2-digit'): Intl.DateTimeFormat {
  const key = [locale(), minute].join();
  const options = { hour: 'numeric', minute, hourCycle: 'h12', timeZone: 'UTC' } as const;
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale(), options);
  formats.set(key, format);
  return format;
}

const msOf = (time: string): number => (minuteOfDay(time) % DAY_MINUTES) * MINUTE_MS;

/** `HH:MM` on the student's clock. */
export const timeName = (time: string): string =>
  hasTwelveHours() ? twelveHours('2-digit').format(msOf(time)) : time;

export const hourName = (time: string): string =>
  hasTwelveHours() ? twelveHours().format(msOf(time)) : time;

/** Such as `09:00–10:15`, or `9:00–10:15 AM`. */
export function timeRange(start: string, end: string): string {
  if (!hasTwelveHours() || end <= start) return `${timeName(start)}–${timeName(end)}`;
  return twelveHours('2-digit')
    .formatRange(msOf(start), msOf(end))
    .replace(/\s*–\s*/, '–');
}

/** A sentence of the server's, with its times on the student's clock. */
export function onOwnClock(text: string): string {
  if (!hasTwelveHours()) return text;
  return text.replace(TIMES_IN_TEXT, (_, start: string, end?: string) =>
    end ? timeRange(start, end) : timeName(start),
  );
}
