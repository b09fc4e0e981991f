import { Injectable } from '@nestjs/common';
import type { Response } from 'express';
import { Refusal } from '#contracts/refusal';

/** On one gateway. A tab has a feed, and a second stream while a reply is written. */
const MAX_STREAMS_PER_USER = 32;

/** Counts each user's long responses, which the limit on requests a minute does not bound. */
@Injectable()
export class OpenStreams {
  private readonly counts = new Map<number, number>();

  admit(userId: number, response: Response): void {
    if (response.closed) return;
    const count = this.counts.get(userId) ?? 0;
    if (count >= MAX_STREAMS_PER_USER) {
      throw new Refusal(
        'rate-limited',
        `An account may have ${MAX_STREAMS_PER_USER} streams open. Close some tabs.`,
      );
    }
    this.counts.set(userId, count + 1);
    response.once('close', () => {
      const left = (this.counts.get(userId) ?? 1) - 1;
      if (left === 0) this.counts.delete(userId);
      else this.counts.set(userId, left);
    });
  }
}
