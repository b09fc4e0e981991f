import { note } from '#contracts/words/import-notes';
import { DAY_MS, localDateTimeOf, type WallTime, wallTimeOf } from '#time/wall-time';
import { quoted, Unreadable } from '../files/unreadable';

const DATE_TIME =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/i;
const DURATION =
  /^([+-])?P(?:(\d{1,5})W)?(?:(\d{1,5})D)?T?(?:(\d{1,6})H)?(?:(\d{1,7})M)?(?:(\d{1,9})S)?$/i;

/** What the clock shows, whatever zone follows it. A date is its midnight. */
export function parseWallTime(text: string): WallTime {
  const [, year, month, day, hours = 0, minutes = 0, seconds = 0] =
    DATE_TIME.exec(text.trim()) ?? [];
  const date = [year, month, day].join('-');
  const midnight = year === undefined ? Number.NaN : wallTimeOf(date);
  const isReal = !Number.isNaN(midnight) && localDateTimeOf(midnight).startsWith(date);
  if (!isReal || Number(hours) > 24 || Number(minutes) > 59 || Number(seconds) > 60) {
    throw new Unreadable(note('unknown-moment', { text: quoted(text) }));
  }
  return midnight + ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000;
}

/** `Z` or an offset, if the value ends in one. */
export function zoneSuffixOf(text: string): string | undefined {
  return DATE_TIME.exec(text.trim())?.[7]?.toUpperCase();
}

/** In milliseconds. Days go by the calendar, and the rest by the stopwatch. */
export function parseDuration(text: string): { days: number; time: number } {
  const match = DURATION.exec(text.trim());
  if (!match) throw new Unreadable(note('unknown-duration', { text: quoted(text) }));
  const [, sign, weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0] = match;
  const direction = sign === '-' ? -1 : 1;
  return {
    days: direction * (Number(weeks) * 7 + Number(days)) * DAY_MS,
    time: direction * ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000,
  };
}
