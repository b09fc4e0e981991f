import type { Time } from '../times/time';

/** Whom a wish concerns. With nothing set, that is everything. */
export interface Scope {
  goalIds?: number[];
  itemIds?: number[];
  /** "The others": those that the sentence does not name. */
  isRest?: boolean;
}

/** `times` is absent where the clause leans on the one before: 周六有事,别排. */
export type Wish =
  | { kind: 'avoid'; times?: Time[]; isInferred?: boolean }
  | { kind: 'only'; times: Time[] }
  | { kind: 'move'; times?: Time[]; target: Time[] }
  | { kind: 'shift'; times: Time[]; direction: 'earlier' | 'later' }
  | { kind: 'allow'; times: Time[] }
  | { kind: 'keep'; times?: Time[] }
  | { kind: 'keepOut'; times: Time[] }
  | { kind: 'limit'; times?: Time[]; maxItems: number }
  | { kind: 'gap'; days: number }
  | { kind: 'sameWeek' | 'anyOrder' };

/** `busy` is enough to clear a time; `felt` asks for nothing; `unread` needs a wish about its time. */
export interface Reason {
  kind: 'reason';
  times?: Time[];
  force: 'busy' | 'felt' | 'unread';
}

export type Command = { kind: 'plan' | 'save' | 'undo' | 'catchUp' | 'hold' };

export type Enquiry = { kind: 'why'; times?: Time[] } | { kind: 'rules' | 'help' | 'thanks' };

/** What one clause says. */
export type Said =
  Wish | Reason | Command | Enquiry | { kind: 'ditto'; times: Time[] } | { kind: 'nothing' };
