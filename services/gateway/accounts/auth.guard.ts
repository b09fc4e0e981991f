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
    const response = context.switchToHttp().getResponse<Response>();
    const session = await this.bearers.verify(request).catch((error: unknown) => {
      response.set('WWW-Authenticate', 'Bearer realm="Termwise"');
      throw error;
    });
    attachSession(request, session);
    await this.limits.countRequest(response, session.userId);

    const needsAdmin = this.reflector.get<true | undefined>(AdminOnly, context.getHandler());
    if (needsAdmin && !(await this.accounts.profileOf(session.userId)).is_admin) {
      throw new Refusal('forbidden', 'Only an administrator may do this.');
    }
    return true;
  }
}
