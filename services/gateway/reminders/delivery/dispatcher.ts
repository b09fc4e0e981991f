import { createHash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Clock } from '#platform/clock';
import type { Job, JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { type ChannelKey, ChannelStore } from './channel-store';
import { Courier } from './courier';
import { DeliveryLog, type Progress } from './delivery-log';
import type { Channel, Delivery } from './delivery-tables';
import type { Notice } from './messages/message';
import { testNotice } from './messages/notice';

/** Few per user, so that one user's slow receivers hold up nobody else. */
const LIMITS = { slots: 64, slotsPerUser: 3, maxAttempts: 12 };

const retrySettings = { DELIVERY_BACKOFF_MS: setting.integer(1).default(5000) };

const deliveryIdOf = (firing: string, { id }: Channel): string =>
  createHash('sha256').update(`${firing} ${id}`).digest('hex').slice(0, 32);

/** Sends reminders through a user's channels: a durable job for each, and an entry in the log. */
@Injectable()
export class Dispatcher {
  private readonly queue: JobQueue<Notice>;

  constructor(
    private readonly channels: ChannelStore,
    private readonly log: DeliveryLog,
    private readonly courier: Courier,
    private readonly database: Database,
    private readonly clock: Clock,
    jobs: Jobs,
    settings: Settings,
  ) {
    this.queue = jobs.queue('deliveries');
    jobs.work(this.queue, {
      ...LIMITS,
      backoffMs: settings.read(retrySettings).DELIVERY_BACKOFF_MS,
      run: (job, signal) => this.run(job, signal),
      giveUp: (job) =>
        log.advance(job, { status: 'failed', error: 'The server could not send it.' }),
    });
  }

  /** `firing` names one time that a reminder or a brief fell due. Given again, it adds nothing. */
  async enqueue(userId: number, firing: string, message: Omit<Notice, 'id'>): Promise<void> {
    const open = (await this.channels.list(userId)).filter(({ enabled }) => enabled);
    if (open.length === 0) return;
    await this.database.transaction(async (manager) => {
      for (const channel of open) {
        const notice = { ...message, id: deliveryIdOf(firing, channel) };
        await this.log.add(manager, this.entryFor(notice, channel));
        await this.queue.add(manager, { id: notice.id, userId, payload: notice });
      }
      await this.log.dropOldest(manager, userId);
    });
  }

  /** One attempt, which the user waits for. The channel may be off. */
  async sendTest(key: ChannelKey): Promise<Delivery> {
    const channel = await this.channels.get(key);
    const notice = testNotice(randomUUID(), channel.name);
    const progress = await this.attempt(notice, channel, { attempts: 1, isLast: true });
    const entry = { ...this.entryFor(notice, channel), ...progress };
    await this.database.transaction(async (manager) => {
      await this.log.add(manager, entry);
      await this.log.dropOldest(manager, key.userId);
    });
    return entry;
  }

  private async run(job: Job<Notice>, signal: AbortSignal): Promise<void> {
    const { userId, payload: notice, attempts } = job;
    const entry = await this.log.find(job);
    if (entry?.status !== 'pending') return;
    const channel = await this.channels.find({ userId, id: entry.channelId });
    if (!channel?.enabled) {
      return this.log.advance(job, { status: 'failed', error: 'The channel was turned off.' });
    }

    // A receiver that stays away is the user's to mend, so the job ends without being given up.
    const isLast = attempts === LIMITS.maxAttempts;
    const progress = await this.attempt(notice, channel, { attempts, isLast, signal });
    await this.log.advance(job, progress);
    // The reason stays out of the server's log, since a receiver may quote the user's text.
    if (progress.status === 'pending') throw new Error('The receiver did not take the reminder');
  }

  private async attempt(
    notice: Notice,
    { userId, id, target }: Channel,
    { attempts, isLast, signal }: { attempts: number; isLast: boolean; signal?: AbortSignal },
  ): Promise<Progress> {
    const failure = await this.courier.carry(notice, target, signal);
    if (!failure) return { status: 'delivered', attempts, error: null };
    if (failure.kind === 'gone') await this.channels.change(userId, { id, enabled: false });
    const status = failure.kind === 'passing' && !isLast ? 'pending' : 'failed';
    return { status, attempts, error: failure.error };
  }

  private entryFor({ id, title, reminder }: Notice, channel: Channel): Delivery {
    const now = this.clock.now().getTime();
    return {
      userId: channel.userId,
      id,
      channelId: channel.id,
      channelName: channel.name,
      reminderId: reminder?.id ?? null,
      title,
      status: 'pending',
      attempts: 0,
      error: null,
      createdAt: now,
      updatedAt: now,
    };
  }
}
