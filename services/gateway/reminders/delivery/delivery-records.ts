import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import {
  channelView,
  type DeliveryView,
  deliveryView,
  MAX_CHANNELS,
} from '#contracts/reminders/delivery';
import { Database } from '#platform/storage/database';
import { type Importer, PortableRecords } from '#platform/user-data/transfer-records';
import { ChannelStore } from './channel-store';
import { DeliveryLog, MAX_DELIVERIES_KEPT } from './delivery-log';
import type { Delivery } from './delivery-tables';
import { viewOfChannel, viewOfDelivery } from './delivery-views';

const records = z.object({
  channels: z.array(channelView).max(MAX_CHANNELS),
  deliveries: z.array(deliveryView).max(MAX_DELIVERIES_KEPT),
});
type Records = z.infer<typeof records>;

function entryOf(view: DeliveryView, userId: number): Delivery {
  return {
    userId,
    id: view.id,
    channelId: view.channel_id,
    channelName: view.channel_name,
    reminderId: view.reminder_id,
    title: view.title,
    // No job comes along to finish one that was under way.
    status: view.status === 'pending' ? 'failed' : view.status,
    attempts: view.attempts,
    error: view.error,
    createdAt: Date.parse(view.created_at),
    updatedAt: Date.parse(view.updated_at),
  };
}

/** A channel's address is a secret, so an export only names it, and an import brings just the log. */
@Injectable()
export class DeliveryRecords extends PortableRecords<Records> {
  readonly name = 'reminder_delivery';
  readonly schema = records;

  constructor(
    private readonly channels: ChannelStore,
    private readonly log: DeliveryLog,
    private readonly database: Database,
  ) {
    super();
  }

  async export(userId: number): Promise<Records> {
    return {
      channels: (await this.channels.list(userId)).map(viewOfChannel),
      deliveries: (await this.log.newest(userId, MAX_DELIVERIES_KEPT)).map(viewOfDelivery),
    };
  }

  import({ deliveries }: Records, { userId }: Importer): Promise<void> {
    return this.database.transaction(async (manager) => {
      for (const view of deliveries) await this.log.add(manager, entryOf(view, userId));
      await this.log.dropOldest(manager, userId);
    });
  }
}
