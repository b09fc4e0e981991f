import {
  type CallHandler,
  type ExecutionContext,
  Injectable,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Response } from 'express';
import { from, lastValueFrom, type Observable } from 'rxjs';
import { Refusal, type RefusalCode } from '#contracts/refusal';
import { callerOf, findSession } from './caller';
import { ReadsOwnBody, requestOf, SecretReply } from './route';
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
export class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly replies: StoredReplies,
    private readonly reflector: Reflector,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler): Observable<unknown> {
    const request = requestOf(context);
    if (request.method === 'GET' || !findSession(request)) return next.handle();
    const { userId, commandId, fingerprint } = callerOf(request);
    const isUnstored = [SecretReply, ReadsOwnBody].some((mark) =>
      this.reflector.get<true | undefined>(mark, context.getHandler()),
    );
    if (!fingerprint || isUnstored) return next.handle();
    return from(
      this.once(
        { userId, commandId, fingerprint },
        next,
        context.switchToHttp().getResponse<Response>(),
      ),
    );
  }

  private async once(
    request: KeyedRequest,
    next: CallHandler,
    response: Response,
  ): Promise<unknown> {
    const earlier = await this.replies.begin(request);
    if (earlier && 'body' in earlier) return earlier.body;
    if (earlier) throw Refusal.from(earlier.refusal);

    try {
      const body: unknown = await lastValueFrom(next.handle());
      // A stream is not stored: a repeat follows the same run, by the command's receipt.
      await this.replies.finish(request, response.headersSent ? undefined : { body });
      return body;
    } catch (error) {
      await this.replies.finish(request, replyFor(error));
      throw error;
    }
  }
}
