import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { Refusal } from '#contracts/refusal';
import { bearerTokenOf, type Session } from '../http/caller';
import { ApiTokens, isApiToken } from './api-tokens';
import { Sessions } from './sessions';

/** Finds out whose token a request bears, whichever kind it is. */
@Injectable()
export class Bearers {
  constructor(
    private readonly sessions: Sessions,
    private readonly apiTokens: ApiTokens,
  ) {}

  async verify(request: Request): Promise<Session> {
    const token = bearerTokenOf(request);
    if (!token) {
      throw new Refusal('missing-token', 'Send an access token in the Authorization header.');
    }
    return (isApiToken(token) ? this.apiTokens : this.sessions).verify(token);
  }
}
