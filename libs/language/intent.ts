import type { Action, ActionInput, ActionName } from '#contracts/actions';
import type { Rule } from '#contracts/planning/rule';
import type { Span } from '#time/span';
import type { Thing } from './names';
import type { Question, Request } from './request';
import type { Time } from './wishes/time';

export interface Arrangement {
  kind: 'arrange';
  rules: Rule[];
  /** "On Saturday" was taken as every Saturday, and may have meant one. */
  mayBeOnce?: boolean;
  /** Only these are to be planned. */
  goalIds?: number[];
  /** No wish was uttered: it follows from being busy, as in "I work Tuesdays". */
  isInferred?: boolean;
}

/** A time that is fine after all. */
export interface Permission {
  kind: 'allow';
  times: Time[];
  goalIds?: number[];
}

/** "Just this Saturday": the wish before was meant for these times alone. */
export interface Narrowing {
  kind: 'narrow';
  times: Time[];
}

/** A question that the schedule answers. */
export interface Enquiry {
  kind: 'enquiry';
  about: Exclude<Question, 'on_track'>;
  span?: Span;
  things: Thing[];
  isUrgent: boolean;
}

/** What the words left open, and was filled in. */
export interface Assumption {
  hour?: string;
  /** Of study for an exam. */
  minutes?: number;
}

export interface Act {
  kind: 'act';
  action: Action;
  assumed?: Assumption[];
}

/** One thing to do or to answer. */
export type Intent =
  | Act
  | Arrangement
  | Permission
  | Narrowing
  | Enquiry
  | { kind: 'leave'; rules: Rule[] }
  | { kind: 'rules' | 'help' | 'thanks' };

export function act<Name extends ActionName>(name: Name, input: ActionInput<Name>): Act {
  return { kind: 'act', action: { name, input } as Action };
}

export const UNDO = act('undo_change', {});

export type Doubt =
  | ('unknown-words' | 'unclear' | 'question' | 'supposition' | 'past' | 'too-long' | 'too-early')
  | ('which-item' | 'which-one' | 'no-such' | 'no-lesson' | 'which-day' | 'how-long' | 'what-title')
  | ('which-half' | 'what-start' | 'nothing-then' | 'unsure');

export interface Unresolved {
  doubt: Doubt;
  /** The words that it is about, or the names or hours to choose from. */
  words?: string[];
  /** All that could be read, for the student to complete. */
  guess?: Action;
  /** What the message asked for, which an answer to our question completes. */
  requests?: Request[];
}

export type Outcome = Act | Unresolved;

/** A message is understood as a whole, or not at all. */
export type Understanding =
  | {
      intents: Intent[];
      /** Clauses that were taken as reasons, and asked for nothing. */
      asides?: string[];
    }
  | Unresolved;
