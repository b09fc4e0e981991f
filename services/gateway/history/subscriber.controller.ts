import {
  type CanActivate,
  Controller,
  type ExecutionContext,
  Get,
  Injectable,
  UseGuards,
} from '@nestjs/common';
import type { z } from 'zod';
import type { OutputOf } from '#contracts/call';
import { CatchUp, ListStreams } from '#contracts/catch-up';
import { Refusal } from '#contracts/refusal';
import { redacted } from '#contracts/schedule/events';
import { id } from '#contracts/values';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import { setting, Settings } from '#platform/settings';
import { bearerTokenOf, digest } from '../http/caller';
import { Documented } from '../http/documentation';
import { Public, QueryParams, Replies, requestOf } from '../http/route';

/** Reading every user's events is the operator's to grant, like access to the broker itself. */
@Injectable()
export class SubscriberGuard implements CanActivate {
  private readonly token: string | undefined;

  constructor(settings: Settings) {
    this.token = settings.read({ SUBSCRIBER_TOKEN: setting.secret().optional() }).SUBSCRIBER_TOKEN;
  }

  canActivate(context: ExecutionContext): boolean {
    const given = bearerTokenOf(requestOf(context));
    if (!given) {
      throw new Refusal('missing-token', 'Send SUBSCRIBER_TOKEN in the Authorization header.');
    }
    // Digests, so that the time that the comparison takes says nothing of the token.
    if (this.token && digest(given) === digest(this.token)) return true;
    throw new Refusal('forbidden', "This is not the server's SUBSCRIBER_TOKEN, or it has none.");
  }
}

const ForSubscribers = (): MethodDecorator =>
  Documented(() => ({ security: [{ subscriber: [] }] }));

const logQuery = CatchUp.input.extend({ user_id: id });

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
