import type { LocalDate } from '#contracts/values';
import { range } from '#collections';
import { addDays, dayOfWeekOf } from '#time/dates';
import { clockTimeOf, dateOfMinute, DAY_MINUTES, type LocalMinute, type Span } from '#time/span';
import { MINUTE_MS, wallTimeOf } from '#time/wall-time';
import { blanked, hasTimeWord } from '../dates/left-over';
import { namesDay, type Phrase } from '../dates/phrase';
import { mentionsIn, spansOfAll, type SpokenDate } from '../dates/read-date';
import { lengthsIn } from '../dates/read-length';
import type { Setting } from '../setting';
import { folded } from '../spelling';

const HALF_DAY = DAY_MINUTES / 2;

/** One time that words name. A moment is a span of no length. */
export interface When extends Span {
  /** How exact the words are: whole days, a part of a day, or the clock. */
  grain: 'day' | 'part' | 'clock';
  hasDay: boolean;
  /** Its clock may be in either half of the day. */
  isOpen: boolean;
  rrule?: string;
  phrase: Phrase;
}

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

function whenOf(date: SpokenDate): When {
  const { kind, value, alternatives, rrule, phrase, isPartOfDay, isTimeOnly } = date;
  const [start = 0, end] = value.split('/').map((time) => Math.floor(wallTimeOf(time) / MINUTE_MS));
  const isDays =
    kind === 'date' ||
    (!phrase.clock && start % DAY_MINUTES === 0 && (end ?? 1) % DAY_MINUTES === 0);
  return {
    start,
    end: end ?? start + (isDays ? DAY_MINUTES : 0),
    grain: isDays ? 'day' : isPartOfDay ? 'part' : 'clock',
    hasDay: rrule ? namesDay(phrase) : !isTimeOnly,
    isOpen: alternatives.some((other) => other.slice(11, 16) !== value.slice(11, 16)),
    rrule,
    phrase,
  };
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
export function whensIn(words = '', setting: Setting, now = setting.now): When[] {
  if (!words) return [];
  const mentions = mentionsIn(words, { ...setting, now });
  const dates = mentions.flatMap(({ date }) => date ?? []);
  const rest = blanked(folded(words), spansOfAll(mentions), '#');
  if (dates.length < mentions.length || hasTimeWord(rest)) return [];
  // "Thursday's lecture (3/18)" names one day twice.
  const all = dates.map(whenOf).flatMap(onEachDay);
  return all.filter((one) => one === all.findLast(({ start }) => start === one.start));
}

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
