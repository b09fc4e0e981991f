import { createHash, randomUUID, timingSafeEqual } from 'node:crypto';
import {
  type CanActivate,
  Controller,
  type ExecutionContext,
  Get,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import type { z } from 'zod';
import type { Caller, OutputOf } from '#contracts/call';
import { CatchUp, ListStreams } from '#contracts/catch-up';
import { Refusal } from '#contracts/refusal';
import { redacted } from '#contracts/schedule/events';
import { id } from '#contracts/values';
import { Calls } from '#platform/calls/calls';
import { setting, Settings } from '#platform/settings';
import { Documented } from '../http/documentation';
import { Public, QueryParams, Replies, requestOf } from '../http/route';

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

const ForSubscribers = (): MethodDecorator =>
  Documented(() => ({ security: [{ subscriber: [] }] }));

const logQuery = CatchUp.input.extend({ user_id: id });

const onBehalfOf = (userId: number): Caller => ({
  userId,
  actor: 'system',
  commandId: randomUUID(),
});

/** For services that read our topics. They have the operator's token in place of a user's. */
@Controller('subscriber')
@UseGuards(SubscriberGuard)
export class SubscriberController {
  constructor(private readonly calls: Calls) {}

  @Get('streams')
  @Public()
  @ForSubscribers()
  @Replies(ListStreams.output, 'List the users who have a stream')
  streams(): Promise<OutputOf<typeof ListStreams>> {
    return this.calls.send(ListStreams, {}, onBehalfOf(0));
  }

  @Get('log')
  @Public()
  @ForSubscribers()
  @Replies(CatchUp.output, "Read any user's stream of events")
  async log(
    @QueryParams(logQuery) { user_id, ...page }: z.infer<typeof logQuery>,
  ): Promise<OutputOf<typeof CatchUp>> {
    const { events, version } = await this.calls.send(CatchUp, page, onBehalfOf(user_id));
    return { events: events.map(redacted), version };
  }
}
