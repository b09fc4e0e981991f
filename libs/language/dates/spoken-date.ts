import type { Phrase } from './phrase';

/** Characters of a text, from `start` up to but without `end`. */
export interface Span {
  start: number;
  end: number;
}

/** What a text says about when, in the user's local time. */
export interface SpokenDate {
  kind: 'date' | 'datetime' | 'range';
  /** `2026-03-09`, `2026-03-09T08:00:00`, or two of either as `start/end` with the end left out. */
  value: string;
  /** What else the words could mean. */
  alternatives: string[];
  /** It is a deadline, as in "before Friday". */
  before: boolean;
  /** The range is only a part of a day, as in "tomorrow evening". */
  isPartOfDay: boolean;
  /** No day is named, so it is the next on which that time comes. */
  isTimeOnly: boolean;
  /** How it repeats; `value` is then its first time. */
  rrule?: string;
  /** What the words said, before it was fitted to the calendar. */
  phrase: Phrase;
  /** The words that were read, in order. */
  spans: Span[];
}
