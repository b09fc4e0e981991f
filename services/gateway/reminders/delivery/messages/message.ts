import type { ReminderView } from '#contracts/reminders/inbox';

/** What is to be said, whichever way it goes. */
export interface Notice {
  /** The same in every attempt, so that a receiver can drop a repeat. */
  id: string;
  title: string;
  body: string;
  /** Of a notice that is neither a reminder nor a test. */
  type?: 'brief.morning' | 'brief.deadline';
  /** `null` in a brief and in a test. */
  reminder: ReminderView | null;
}

export interface Failure {
  error: string;
  /** `gone`: the receiver wants nothing more at this address. */
  kind: 'passing' | 'lasting' | 'gone';
}

/** A notice as the POST that one kind of receiver takes. */
export interface Message {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
  /** For receivers that name the failure in the body, whatever the HTTP status. */
  failureIn?: (reply: string) => Failure | undefined;
}

export const JSON_HEADERS = { 'content-type': 'application/json; charset=utf-8' };
