import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Refusal, type RefusalCode } from '#contracts/refusal';
import { type KeyedRequest, StoredReplies, type StoredReply } from './stored-replies';

/** These ask the client to try again, so a repeat must really run. */
const PASSING_REFUSALS: RefusalCode[] = [
  'unavailable',
  'upstream-failed',
  'rate-limited',
  'run-active',
];

function replyFor(error: unknown): StoredReply | undefined {
  if (!(error instanceof Refusal) || PASSING_REFUSALS.includes(error.code)) return undefined;
  return { refusal: error.toData() };
}

/** Answers a repeated idempotency key with the first answer, a refusal included. */
@Injectable()
export class Idempotency {
  constructor(private readonly replies: StoredReplies) {}

  async once(
    request: KeyedRequest,
    response: Response,
    answer: () => Promise<unknown>,
  ): Promise<unknown> {
    const earlier = await this.replies.begin(request);
    if (earlier && 'body' in earlier) return earlier.body;
    if (earlier) throw Refusal.from(earlier.refusal);

    try {
      const body = await answer();
      // A stream is not stored: a repeat follows the same run, by the command's receipt.
      await this.replies.finish(request, response.headersSent ? undefined : { body });
      return body;
    } catch (error) {
      await this.replies.finish(request, replyFor(error));
      throw error;
    }
  }
}
