import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request, Response } from 'express';
import { Refusal } from '#contracts/refusal';
import { attachSession } from '../http/caller';
import { AdminOnly, Public } from '../http/route';
import { Accounts } from './accounts';
import { ApiTokens, isApiToken } from './api-tokens';
import { RateLimits } from './rate-limits';
import { Sessions } from './sessions';

/** Installed once, globally: a route needs a token unless it says that it is public. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly sessions: Sessions,
    private readonly apiTokens: ApiTokens,
    private readonly accounts: Accounts,
    private readonly limits: RateLimits,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (this.reflector.get<true | undefined>(Public, context.getHandler())) return true;
    const request = context.switchToHttp().getRequest<Request>();
    const token = request.get('authorization')?.replace(/^bearer(\s+|$)/i, '');
    if (!token)
      throw new Refusal('missing-token', 'Send an access token in the Authorization header.');
    const session = await (isApiToken(token) ? this.apiTokens : this.sessions).verify(token);
    attachSession(request, session);
    await this.limits.countRequest(context.switchToHttp().getResponse<Response>(), session.userId);

    const needsAdmin = this.reflector.get<true | undefined>(AdminOnly, context.getHandler());
    if (needsAdmin && !(await this.accounts.profileOf(session.userId)).is_admin) {
      throw new Refusal('forbidden', 'Only an administrator may do this.');
    }
    return true;
  }
}
