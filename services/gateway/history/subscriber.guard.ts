import { createHash, timingSafeEqual } from 'node:crypto';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { setting, Settings } from '#platform/settings';
import { requestOf } from '../http/route';

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Reading every user's events is the operator's to grant, like access to the broker itself. */
@Injectable()
export class SubscriberGuard implements CanActivate {
  private readonly token: string | undefined;

  constructor(settings: Settings) {
    this.token = settings.read({ SUBSCRIBER_TOKEN: setting.secret().optional() }).SUBSCRIBER_TOKEN;
  }

  canActivate(context: ExecutionContext): boolean {
    const given = requestOf(context)
      .get('authorization')
      ?.replace(/^bearer(\s+|$)/i, '');
    if (!given) {
      throw new Refusal('missing-token', 'Send SUBSCRIBER_TOKEN in the Authorization header.');
    }
    if (this.token && timingSafeEqual(digest(given), digest(this.token))) return true;
    throw new Refusal('forbidden', "This is not the server's SUBSCRIBER_TOKEN, or it has none.");
  }
}
