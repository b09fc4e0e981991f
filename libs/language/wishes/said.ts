import type { Clause } from './clause';
import type { Scope } from './scope';
import type { Time } from './time';

/** `busy` is enough to clear a time; `felt` asks for nothing; `unread` needs a wish about its time. */
const REASONS = ['busy', 'felt', 'unread'] as const;

/** What one clause says. */
export interface Said {
  kind:
    | ('avoid' | 'only' | 'move' | 'earlier' | 'later' | 'allow' | 'keep' | 'keepOut' | 'ditto')
    | ('limit' | 'gap' | 'sameWeek' | 'anyOrder' | (typeof REASONS)[number])
    | ('plan' | 'save' | 'undo' | 'hold' | 'why' | 'rules' | 'help' | 'thanks' | 'nothing');
  /** Absent also where the clause leans on the one before: 周六有事,别排. */
  times?: Time[];
  /** Of a move. */
  target?: Time[];
  scope?: Scope;
  /** Items a day, or days apart. */
  amount?: number;
}

export interface Statement extends Said {
  clause: Clause;
  scope: Scope;
  /** It follows the clause before it with "and". */
  isAdded?: boolean;
  /** No wish was uttered: it follows from being busy. */
  isInferred?: boolean;
  /** It was not read, but taken as a reason; as `chatter`, if it is not plainly one. */
  aside?: 'reason' | 'chatter';
}

export const isReason = (said?: Said): boolean => REASONS.some((kind) => kind === said?.kind);
