import { randomUUID } from 'node:crypto';
import { Controller, Get, UseGuards } from '@nestjs/common';
import type { z } from 'zod';
import type { Caller, OutputOf } from '#contracts/call';
import { CatchUp, ListStreams } from '#contracts/catch-up';
import { redacted } from '#contracts/schedule/events';
import { id } from '#contracts/values';
import { Calls } from '#platform/calls/calls';
import { Documented } from '../http/documentation';
import { Public, QueryParams, Replies } from '../http/route';
import { SubscriberGuard } from './subscriber.guard';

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
