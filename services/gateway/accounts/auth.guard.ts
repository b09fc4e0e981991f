import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request, Response } from 'express';
import { Refusal } from '#contracts/refusal';
import { attachSession } from '../http/caller';
import { AdminOnly, Public } from '../http/route';
import { Accounts } from './accounts';
import { Bearers } from './bearers';
import { RateLimits } from './rate-limits';

/** Installed once, globally: a route needs a token unless it says that it is public. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly bearers: Bearers,
    private readonly accounts: Accounts,
    private readonly limits: RateLimits,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (this.reflector.get<true | undefined>(Public, context.getHandler())) return true;
    const request = context.switchToHttp().getRequest<Request>();
    const session = await this.bearers.verify(request);
    attachSession(request, session);
    await this.limits.countRequest(context.switchToHttp().getResponse<Response>(), session.userId);

    const needsAdmin = this.reflector.get<true | undefined>(AdminOnly, context.getHandler());
    if (needsAdmin && !(await this.accounts.profileOf(session.userId)).is_admin) {
      throw new Refusal('forbidden', 'Only an administrator may do this.');
    }
    return true;
  }
}
