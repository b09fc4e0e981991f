import { Injectable } from '@nestjs/common';
import { Refusal } from '#contracts/refusal';
import { type ChannelChanges, MAX_CHANNELS, type Target } from '#contracts/reminders/delivery';
import { Clock } from '#platform/clock';
import { Database, isDuplicateKey } from '#platform/storage/database';
import { type Channel, channels, deliveries } from './delivery-tables';
import { addressOf } from './targets';

export type ChannelKey = Pick<Channel, 'userId' | 'id'>;

@Injectable()
export class ChannelStore {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  list(userId: number): Promise<Channel[]> {
    return this.database.use((manager) =>
      manager.find(channels, { where: { userId }, order: { id: 'ASC' } }),
    );
  }

  find({ userId, id }: ChannelKey): Promise<Channel | null> {
    return this.database.use((manager) => manager.findOneBy(channels, { userId, id }));
  }

  async get(key: ChannelKey): Promise<Channel> {
    const channel = await this.find(key);
    if (!channel) throw new Refusal('not-found', `There is no channel ${key.id}.`);
    return channel;
  }

  /** An address has one channel, so adding it again replaces that one and doubles no reminder. */
  async add(userId: number, name: string, target: Target): Promise<Channel> {
    for (let attempt = 0; attempt <= MAX_CHANNELS; attempt++) {
      const stored = await this.list(userId);
      const same = stored.find((channel) => addressOf(channel.target) === addressOf(target));
      if (same) return this.update(same, { name, target, enabled: true });
      if (stored.length >= MAX_CHANNELS) {
        throw new Refusal(
          'limit-exceeded',
          `There can be at most ${MAX_CHANNELS} channels.`,
        ).because({ code: 'too-many', values: { max: MAX_CHANNELS } });
      }
      const id = (stored.at(-1)?.id ?? 0) + 1;
      const createdAt = this.clock.now().getTime();
      const channel = { userId, id, name, target, enabled: true, createdAt };
      try {
        await this.database.use((manager) => manager.insert(channels, channel));
        return channel;
      } catch (error) {
        if (!isDuplicateKey(error)) throw error;
      }
    }
    throw new Refusal('conflict', 'Channels are being changed at the same time. Try again.');
  }

  async change(userId: number, { id, ...changes }: ChannelChanges): Promise<Channel> {
    const channel = await this.get({ userId, id });
    const { name = channel.name, enabled = channel.enabled } = changes;
    return this.update(channel, { name, enabled });
  }

  /** What is still on its way ends here, since a later channel may get the same id. */
  async remove(key: ChannelKey): Promise<undefined> {
    const { userId, id } = await this.get(key);
    const updatedAt = this.clock.now().getTime();
    await this.database.transaction(async (manager) => {
      await manager.delete(channels, { userId, id });
      await manager.update(
        deliveries,
        { userId, channelId: id, status: 'pending' },
        { status: 'failed', error: 'The channel was deleted.', updatedAt },
      );
    });
  }

  private async update(channel: Channel, changes: Partial<Channel>): Promise<Channel> {
    const { userId, id } = channel;
    await this.database.use((manager) => manager.update(channels, { userId, id }, changes));
    return { ...channel, ...changes };
  }
}
