import { Refusal } from '#contracts/refusal';
import { localDateTime, type LocalDateTime } from '#contracts/schedule/calendar-event';
import { instant } from '#contracts/values';
import type { Window } from '#domain/calendar/occurrences';
import { DAY_MS, instantOf, localDateTimeOf, wallTimeAt, wallTimeOf } from '#time/wall-time';
import { dateContextOf } from '#language/dates/date-context';
import { readDate } from '#language/dates/read-date';
import { sayDate, type Tongue, tongueOf } from '#language/dates/say-date';
import type { DateContext, SpokenDate } from '#language/dates/spoken-date';
import type { Situation } from '../drafts/situation';
import { WORDING, type Wording } from './wording';

const EXACT = { alternatives: [], before: false, isPartOfDay: false, isTimeOnly: false, spans: [] };

/** The user whom a tool answers: their clock, their zone and their language. */
export class Listener {
  readonly tongue: Tongue;
  readonly words: Wording;
  readonly zone: string;
  private readonly context: DateContext;

  constructor({ conversation, saved, now }: Situation) {
    this.tongue = tongueOf(conversation.run?.request ?? '');
    this.words = WORDING[this.tongue];
    this.context = dateContextOf(saved, now);
    this.zone = this.context.term.timeZone;
  }

  get now(): LocalDateTime {
    return this.context.now;
  }

  /** Takes the user's own words or RFC 3339, and asks back if it is neither. */
  read(text: string, now = this.now): SpokenDate {
    if (instant.safeParse(text).success) {
      return { ...EXACT, kind: 'datetime', value: this.localAt(Date.parse(text)) };
    }
    if (localDateTime.safeParse(text).success) {
      return { ...EXACT, kind: 'datetime', value: localDateTimeOf(wallTimeOf(text)) };
    }
    const spoken = readDate(text, { ...this.context, now });
    if (!spoken) throw new Refusal('invalid-input', this.words.unreadable(text));
    return spoken;
  }

  /** All the time that the words cover; a moment covers one second. */
  windowOf({ kind, value }: SpokenDate): Window {
    const [start = '', end] = value.split('/');
    const to = end ? wallTimeOf(end) : wallTimeOf(start) + (kind === 'date' ? DAY_MS : 1000);
    return { from: instantOf(wallTimeOf(start), this.zone), to: instantOf(to, this.zone) };
  }

  localAt(instant: number): LocalDateTime {
    return localDateTimeOf(wallTimeAt(instant, this.zone));
  }

  say(value: LocalDateTime): string {
    return sayDate(value, this.tongue);
  }

  sayAlternatives({ alternatives }: SpokenDate): string {
    if (alternatives.length === 0) return '';
    return this.words.alternatives(this.words.list(alternatives.map((one) => this.say(one))));
  }

  refusePast(value: LocalDateTime): never {
    throw new Refusal('invalid-input', this.words.past(this.say(value)));
  }
}
