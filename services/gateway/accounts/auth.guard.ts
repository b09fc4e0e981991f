import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Request } from 'express';
import { Refusal } from '#contracts/refusal';
import { attachSession } from '../http/caller';
import { Public } from '../http/route';
import { Sessions } from './sessions';

/** Installed once, globally: a route needs a token unless it says that it is public. */
@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly sessions: Sessions,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (this.reflector.get<true | undefined>(Public, context.getHandler())) return true;
    const request = context.switchToHttp().getRequest<Request>();
    const token = request.get('authorization')?.replace(/^bearer(\s+|$)/i, '');
    if (!token)
      throw new Refusal('missing-token', 'Send an access token in the Authorization header.');
    attachSession(request, await this.sessions.verify(token));
    return true;
  }
}
