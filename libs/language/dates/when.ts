import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { addDays, dayOfWeekOf } from '#time/dates';
import { clockTimeOf, dateOfMinute, DAY_MINUTES, type LocalMinute, type Span } from '#time/span';
import { blanked } from '../patterns';
import { folded } from '../spelling';
import { hasTimeWord } from './left-over';
import type { DateContext, Phrase } from './phrase';
import { mentionsIn, spansOfAll, type When } from './read-date';
import { lengthsIn } from './read-length';

const HALF_DAY = DAY_MINUTES / 2;

export const localTimeOf = (minute: LocalMinute): string =>
  `${dateOfMinute(minute)}T${clockTimeOf(minute)}`;

export const hoursOf = ({ start, end }: Span): { start_time: string; end_time: string } => ({
  start_time: clockTimeOf(start),
  end_time: clockTimeOf(end),
});

export const midnightOf = (minute: LocalMinute): LocalMinute => minute - (minute % DAY_MINUTES);

export const movedBy = <Timed extends Span>(timed: Timed, minutes: number): Timed => ({
  ...timed,
  start: timed.start + minutes,
  end: timed.end + minutes,
});

export function datesOf({ start, end }: Span): LocalDate[] {
  const days = (midnightOf(Math.max(start, end - 1)) - midnightOf(start)) / DAY_MINUTES;
  return range(0, days).map((day) => addDays(dateOfMinute(start), day));
}

/** "Tuesday and Thursday at 5" is two times. */
function onEachDay(when: When): When[] {
  const { weekdays = [], days, week } = when.phrase;
  if (when.rrule ?? days ?? weekdays.length < 2) return [when];
  const first = dayOfWeekOf(dateOfMinute(when.start));
  return weekdays
    .map((weekday) =>
      movedBy(when, (week ? weekday - first : (weekday - first + 7) % 7) * DAY_MINUTES),
    )
    .sort((a, b) => a.start - b.start);
}

/** Every time that the words name; none unless all their words about time are understood. */
export function whensIn(words = '', context: DateContext, now = context.now): When[] {
  if (!words) return [];
  const mentions = mentionsIn(words, { term: context.term, now });
  const dates = mentions.flatMap(({ date }) => date ?? []);
  const rest = blanked(folded(words), spansOfAll(mentions), '#');
  if (dates.length < mentions.length || hasTimeWord(rest)) return [];
  // "Thursday's lecture (3/18)" names one day twice.
  const all = dates.flatMap(onEachDay);
  return all.filter((one) => one === all.findLast(({ start }) => start === one.start));
}

/** "Until Saturday" is the days from today that come before it. */
export const untilThen = (when: When, now: LocalMinute): When =>
  when.phrase.edge === 'end' || when.phrase.before
    ? { ...when, start: midnightOf(now), end: when.start }
    : when;

export const isSomeDayOfWeek = ({ week, weekdays }: Phrase): boolean =>
  week !== undefined && !weekdays;

/** Of the two halves of the day that "at 8" may mean, the one nearer to that time of day. */
export function nearerTo(minuteOfDay: number, when: When): When {
  if (!when.isOpen || when.phrase.clock?.hour === 12) return when;
  const own = when.start % DAY_MINUTES;
  const step = own < HALF_DAY ? HALF_DAY : -HALF_DAY;
  return Math.abs(own + step - minuteOfDay) < Math.abs(own - minuteOfDay)
    ? movedBy(when, step)
    : when;
}

const DUE_IN_PART: Partial<Record<string, number>> = {
  early: 8,
  morning: 8,
  noon: 12,
  afternoon: 17,
};

/** A day is due at 23:59, and so is "midnight", which is then shown on the day that was said. */
export function deadlineOf({ start, end, grain, phrase, rrule }: When): LocalMinute {
  if (grain === 'day') return end - 1;
  if (grain === 'clock')
    return start - (phrase.clock && start % DAY_MINUTES === 0 && !rrule ? 1 : 0);
  return midnightOf(start) + (DUE_IN_PART[phrase.partOfDay ?? ''] ?? 24 - 1 / 60) * 60;
}

/** An amount of work or a pause, which is never in days. */
export function minutesIn(words: string | undefined): number | undefined {
  const [length, ...more] = lengthsIn(words ?? '');
  return length && !length.isInDays && more.length === 0 ? length.minutes : undefined;
}
