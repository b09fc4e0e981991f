import type { ContextEvent } from '#contracts/conversation/context';
import type { Step } from '../conversations/step';
import type { Transcript } from '../conversations/transcript';

/** A conversation, as the run that holds it may read and write it. */
export interface ConversationLog {
  readonly conversationId: string;
  /** As of the last `record` or `waitForNews`. */
  transcript(): Transcript;
  record(event: ContextEvent): Promise<void>;
  /** Returns when the conversation may have changed, and after `maxMs` at the latest. */
  waitForNews(maxMs: number): Promise<void>;
  /** Whole steps, whether in view or archived, oldest first. */
  stepsBetween(after: number, through: number): AsyncIterable<Step>;
  /** Epoch milliseconds. */
  now(): number;
}
