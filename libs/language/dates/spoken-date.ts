import type { LocalDateTime } from '#contracts/schedule/calendar-event';
import type { Term } from '#contracts/schedule/term';

/** Characters of a text, from `start` up to but without `end`. */
export interface Span {
  start: number;
  end: number;
}

export interface DateContext {
  /** What the user's clock shows. */
  now: LocalDateTime;
  /** Gives teaching weeks and sections their meaning. */
  term: Pick<Term, 'startDate' | 'weeks' | 'sections' | 'timeZone'>;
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
  /** The words that were read, in order. */
  spans: Span[];
}

/** What is left of a text without the words that were read. */
export function withoutSpans(text: string, spans: readonly Span[]): string {
  const kept = [...spans, { start: text.length }].map(({ start }, index) =>
    text.slice(spans[index - 1]?.end ?? 0, start),
  );
  return kept.join('').replace(/\s+/g, ' ').trim();
}
