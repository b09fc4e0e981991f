import { isDeepStrictEqual } from 'node:util';
import type { LocalDateTime } from '#contracts/schedule/calendar-event';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';

export type PartOfDay =
  | ('small-hours' | 'early' | 'morning' | 'noon' | 'afternoon' | 'evening' | 'night' | 'late')
  | ('daytime' | 'after-lunch' | 'all-day');

export interface Clock {
  hour: number;
  /** After the hour; negative in "ten to five". */
  seconds: number;
  /** Whether it may be in either half of the day. */
  isOpen: boolean;
}

export interface Shift {
  months: number;
  days: number;
  seconds: number;
}

export interface Repeat {
  frequency: 'HOURLY' | 'DAILY' | 'WEEKLY' | 'MONTHLY' | 'YEARLY';
  interval: number;
}

/** What words say about when, in no particular language. Each word fills some of it in. */
export interface Phrase {
  date?: LocalDate;
  year?: number;
  month?: number;
  /** -1 is the last. */
  monthDay?: number;
  /** Its Monday. */
  week?: LocalDate;
  /** The Monday of the last of several weeks. */
  lastWeek?: LocalDate;
  /** Teaching weeks, where the words list them. */
  weeks?: number[];
  /** Which week of the month, or else of the year; -1 is the last. */
  nthWeek?: number;
  /** Only every other week counts, and this is the Monday of one that does. */
  alternateWeek?: LocalDate;
  weekdays?: number[];
  /** The weekdays that a series leaves out. */
  except?: number[];
  /** "Mon wed fri": it is weekly, unless a week is named. */
  isUsual?: true;
  /** A festival, which may also be only what the text is about. */
  isFestival?: true;
  /** Which such weekday of the month; -1 is the last. */
  nth?: number;
  /** The nearest such weekday after the day that is named, or before it if negative. */
  nearestWeekday?: number;
  /** For a run of days, such as a weekend. */
  days?: number;
  /** For a run of months, such as a quarter. */
  months?: number;
  partOfDay?: PartOfDay;
  clock?: Clock;
  endClock?: Clock;
  /** The clock was given as these sections. */
  sections?: number[];
  /** The clock is that of this zone, not the user's. */
  zone?: string;
  /** What is not said is as it is now: "this time next week". */
  isLikeNow?: true;
  shift?: Shift;
  /** The shift counts from a day that must be named, as in "the day before". */
  needsDay?: true;
  duration?: Shift;
  repeat?: Repeat;
  /** When a series starts. */
  since?: Phrase;
  /** It follows "from" or "until". */
  edge?: 'start' | 'end';
  count?: number;
  before?: true;
  /** What the same words could say in place of this. */
  or?: Phrase;
  /** It speaks of a time that we cannot work out, so no part of it may be used. */
  unreadable?: true;
}

export interface DateContext {
  /** What the user's clock shows. */
  now: LocalDateTime;
  /** Gives teaching weeks and sections their meaning. */
  term: Term;
}

export interface Scene extends DateContext {
  today: LocalDate;
}

/**
 * A `weak` word counts only next to another, or as the whole text. `to` joins the ends of a range,
 * `since` follows the day on which a series starts, `glue` joins two words, and so does a `comma`.
 */
export type Role = 'word' | 'weak' | 'to' | 'since' | 'glue' | 'comma';

export interface WordRule {
  role: Role;
  pattern: RegExp;
  /** A group that did not take part is an empty string. Without a phrase the words are no time. */
  read(scene: Scene, ...groups: string[]): Phrase | undefined;
}

export type Meaning = Phrase | WordRule['read'];

export function rule(role: Role, source: string, meaning: Meaning = {}): WordRule {
  const read = typeof meaning === 'function' ? meaning : (): Phrase => meaning;
  return { role, pattern: new RegExp(source, 'g'), read };
}

export const word = (source: string, meaning: Meaning): WordRule => rule('word', source, meaning);
export const weak = (source: string, meaning: Meaning): WordRule => rule('weak', source, meaning);

const DAY_FIELDS = ['date', 'year', 'month', 'monthDay', 'week', 'nthWeek', 'weekdays'] as const;

export const namesDay = (phrase: Phrase): boolean => DAY_FIELDS.some((field) => field in phrase);
export const namesTime = (phrase: Phrase): boolean => 'clock' in phrase || 'partOfDay' in phrase;

/** The two together, unless they both say the same kind of thing. */
export function joined(a: Phrase, b: Phrase): Phrase | undefined {
  // "Every day on weekdays" says one thing twice.
  const [daily, weekly] = a.repeat?.frequency === 'DAILY' ? [a, b] : [b, a];
  if (
    daily.repeat?.frequency === 'DAILY' &&
    weekly.repeat?.frequency === 'WEEKLY' &&
    (weekly.weekdays?.length ?? 0) > 1
  )
    return joined({ ...daily, repeat: weekly.repeat }, weekly);
  // So does "biweekly on Fridays".
  if (
    a.repeat?.frequency === 'WEEKLY' &&
    a.repeat.interval > 1 &&
    b.repeat?.interval === 1 &&
    b.weekdays
  )
    return joined(a, { ...b, repeat: a.repeat });
  // And "tonight after dinner".
  if (a.partOfDay === 'night' && b.partOfDay === 'evening')
    return joined(a, { ...b, partOfDay: 'night' });
  const clashes = (Object.keys(b) as (keyof Phrase)[]).some(
    (field) =>
      field !== 'or' && field !== 'edge' && field in a && !isDeepStrictEqual(a[field], b[field]),
  );
  return clashes ? undefined : { ...a, ...b };
}
