import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { newSubscription } from '#contracts/schedule/calendar-exchange';
import { id, name } from '#contracts/values';
import { type Importer, PortableRecords } from '#platform/user-data/transfer-records';
import { MAX_SUBSCRIPTIONS, SubscriptionStore } from './subscription-store';

const records = z.array(newSubscription.extend({ id, name })).max(MAX_SUBSCRIPTIONS);
type Records = z.infer<typeof records>;

/** Subscriptions move with an account, since their events do. The feed's secret stays behind. */
@Injectable()
export class SubscriptionRecords extends PortableRecords<Records> {
  readonly name = 'calendar_subscriptions';
  readonly schema = records;

  constructor(private readonly store: SubscriptionStore) {
    super();
  }

  async export(userId: number): Promise<Records> {
    const stored = await this.store.list(userId);
    return stored.map(({ id, name, url, alarms, deadlinesAsWork }) => ({
      id,
      name,
      url,
      alarms,
      deadlines_as_work: deadlinesAsWork ?? false,
    }));
  }

  async import(data: Records, { userId }: Importer): Promise<void> {
    for (const { deadlines_as_work: deadlinesAsWork, ...record } of data) {
      await this.store.insert({ ...record, userId, deadlinesAsWork });
    }
  }
}
