import {
  type ArgumentsHost,
  Catch,
  type ExceptionFilter,
  HttpException,
  Logger,
} from '@nestjs/common';
import type { Response } from 'express';
import { Refusal, REFUSAL_STATUSES, type RefusalCode } from '#contracts/refusal';
import { storageRefusalFor } from '#platform/storage/database';

const HTTP_STATUSES: Partial<Record<RefusalCode, number>> = {
  'missing-token': 401,
  'invalid-access-token': 401,
  'invalid-refresh-token': 401,
  'wrong-token-type': 401,
  'token-revoked': 401,
  forbidden: 403,
  'conversation-not-found': 404,
  'not-found': 404,
  'request-in-progress': 409,
  'key-reused': 409,
  'run-active': 409,
  'draft-outdated': 409,
  conflict: 409,
  'too-large': 413,
  'rate-limited': 429,
  'upstream-failed': 502,
  unavailable: 503,
};

function httpStatusOf({ code, details }: Refusal): number {
  // A course import lists the study blocks in its way, and SmartFlow answers that one with 409.
  if (code === 'slot-taken' && details !== undefined) return 409;
  return HTTP_STATUSES[code] ?? 400;
}

function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (!(error instanceof HttpException) || error.getStatus() >= 500) return undefined;
  return new Refusal(error.getStatus() === 404 ? 'not-found' : 'invalid-input', error.message);
}

/** The one place where refusals meet HTTP. Anything else is a 500 that shows nothing of its cause. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  private readonly logger = new Logger('Http');

  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const expected = asRefusal(error);
    if (!expected) this.logger.error('A request failed', error);
    const refusal = expected ?? storageRefusalFor(error);

    if (response.headersSent) {
      response.destroy();
    } else if (refusal) {
      const status = String(REFUSAL_STATUSES[refusal.code]);
      response
        .status(httpStatusOf(refusal))
        .json({ status, info: refusal.message, data: refusal.details, causes: refusal.causes });
    } else {
      response.status(500).json({ status: '500', info: 'Something went wrong on the server.' });
    }
  }
}
