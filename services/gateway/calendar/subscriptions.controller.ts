import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '#contracts/call';
import {
  type NewSubscription,
  newSubscription,
  type SubscriptionView,
  subscriptionView,
} from '#contracts/schedule/calendar-exchange';
import { id, noOutput } from '#contracts/values';
import { JsonBody, QueryParams, Replies, SecretReply, SignedIn } from '../http/route';
import { Delete, Post, Put } from '../http/writes';
import { Subscriptions } from './subscriptions';

const subscriptionChoice = z.strictObject({ id });
const subscriptionChange = z.strictObject({ deadlines_as_work: z.boolean() });

@Controller('calendar/subscriptions')
export class SubscriptionsController {
  constructor(private readonly subscriptions: Subscriptions) {}

  @Get()
  @Replies(z.object({ subscriptions: z.array(subscriptionView) }), 'List the subscribed calendars')
  async list(@SignedIn() { userId }: Caller): Promise<{ subscriptions: SubscriptionView[] }> {
    return { subscriptions: await this.subscriptions.list(userId) };
  }

  @Post()
  @SecretReply()
  @Replies(subscriptionView, 'Subscribe to a calendar by its URL')
  subscribe(
    @SignedIn() { userId }: Caller,
    @JsonBody(newSubscription) body: NewSubscription,
  ): Promise<SubscriptionView> {
    return this.subscriptions.subscribe(userId, body);
  }

  @Put()
  @SecretReply()
  @Replies(subscriptionView, "Choose whether a calendar's deadlines become assignments")
  change(
    @SignedIn() { userId }: Caller,
    @QueryParams(subscriptionChoice) { id }: { id: number },
    @JsonBody(subscriptionChange) body: z.infer<typeof subscriptionChange>,
  ): Promise<SubscriptionView> {
    return this.subscriptions.setDeadlinesAsWork({ userId, id }, body.deadlines_as_work);
  }

  @Post('refresh')
  @SecretReply()
  @Replies(subscriptionView, 'Check a subscribed calendar now')
  refresh(
    @SignedIn() { userId }: Caller,
    @JsonBody(subscriptionChoice) { id }: { id: number },
  ): Promise<SubscriptionView> {
    return this.subscriptions.refresh({ userId, id });
  }

  @Delete()
  @Replies(noOutput, 'Unsubscribe from a calendar and remove its events')
  unsubscribe(
    @SignedIn() { userId }: Caller,
    @QueryParams(subscriptionChoice) { id }: { id: number },
  ): Promise<undefined> {
    return this.subscriptions.unsubscribe({ userId, id });
  }
}
