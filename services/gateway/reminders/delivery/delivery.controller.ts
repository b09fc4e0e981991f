import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import type { Caller } from '#contracts/call';
import {
  type AddedChannel,
  addedChannel,
  type ChannelChanges,
  channelChanges,
  type ChannelView,
  channelView,
  deliveryQuery,
  type DeliveryView,
  deliveryView,
  type NewChannel,
  newChannel,
  ofChannel,
} from '#contracts/reminders/delivery';
import { noOutput } from '#contracts/values';
import { Outbound } from '#platform/outbound/outbound';
import { JsonBody, QueryParams, Replies, SecretReply, SignedIn } from '../../http/route';
import { Delete, Post, Put } from '../../http/writes';
import { ChannelStore } from './channel-store';
import { DeliveryLog } from './delivery-log';
import { viewOfChannel, viewOfDelivery, viewWithSecret } from './delivery-views';
import { Dispatcher } from './dispatcher';
import { PushIdentity } from './push-identity';
import { admitTarget, hostOf } from './targets';

@Controller('reminders')
export class DeliveryController {
  constructor(
    private readonly channels: ChannelStore,
    private readonly log: DeliveryLog,
    private readonly dispatcher: Dispatcher,
    private readonly pushIdentity: PushIdentity,
    private readonly outbound: Outbound,
  ) {}

  @Get('channels')
  @Replies(z.object({ channels: z.array(channelView) }), 'List where reminders are sent')
  async list(@SignedIn() { userId }: Caller): Promise<{ channels: ChannelView[] }> {
    return { channels: (await this.channels.list(userId)).map(viewOfChannel) };
  }

  @Post('channels')
  @SecretReply()
  @Replies(addedChannel, 'Have reminders sent to a browser, an ntfy topic or a webhook')
  async add(
    @SignedIn() { userId }: Caller,
    @JsonBody(newChannel) { name, ...given }: NewChannel,
  ): Promise<AddedChannel> {
    const target = await admitTarget(given, this.outbound.guard);
    return viewWithSecret(await this.channels.add(userId, name ?? hostOf(target), target));
  }

  @Put('channels')
  @Replies(channelView, 'Rename a channel, or turn it on or off')
  async change(
    @SignedIn() { userId }: Caller,
    @JsonBody(channelChanges) changes: ChannelChanges,
  ): Promise<ChannelView> {
    return viewOfChannel(await this.channels.change(userId, changes));
  }

  @Delete('channels')
  @Replies(noOutput, 'Delete a channel')
  remove(
    @SignedIn() { userId }: Caller,
    @QueryParams(ofChannel) { id }: { id: number },
  ): Promise<undefined> {
    return this.channels.remove({ userId, id });
  }

  @Post('channels/test')
  @Replies(deliveryView, 'Send a test through a channel, and say how it went')
  async sendTest(
    @SignedIn() { userId }: Caller,
    @JsonBody(ofChannel) { id }: { id: number },
  ): Promise<DeliveryView> {
    return viewOfDelivery(await this.dispatcher.sendTest({ userId, id }));
  }

  @Get('deliveries')
  @Replies(z.object({ deliveries: z.array(deliveryView) }), 'List what was sent, newest first')
  async listDeliveries(
    @SignedIn() { userId }: Caller,
    @QueryParams(deliveryQuery) { limit }: { limit: number },
  ): Promise<{ deliveries: DeliveryView[] }> {
    return { deliveries: (await this.log.newest(userId, limit)).map(viewOfDelivery) };
  }

  @Get('push-key')
  @Replies(z.object({ public_key: z.string() }), 'Give the key that a browser subscribes with')
  async pushKey(): Promise<{ public_key: string }> {
    return { public_key: (await this.pushIdentity.sender()).publicKey };
  }
}
