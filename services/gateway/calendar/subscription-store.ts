import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Refusal } from '#contracts/refusal';
import { Clock } from '#platform/clock';
import type { JobQueue } from '#platform/leases/job-queue';
import { Jobs } from '#platform/leases/jobs';
import { setting, Settings } from '#platform/settings';
import { Database } from '#platform/storage/database';
import { insertIfAbsent } from '#platform/storage/insert-rows';
import { type Subscription, subscriptions } from './calendar-tables';

export const MAX_SUBSCRIPTIONS = 20;

const refreshSettings = { CALENDAR_REFRESH_SECONDS: setting.integer(1).default(3600) };

export type SubscriptionKey = Pick<Subscription, 'userId' | 'id'>;
type Chosen = Omit<Subscription, keyof Check | 'checkedAt'>;
export type Check = Partial<Pick<Subscription, 'etag' | 'error' | 'lastImport'>>;

const jobIdOf = ({ userId, id }: SubscriptionKey): string => `${userId}-${id}`;

/** Subscriptions and their timers, which change together: each row has one job waiting. */
@Injectable()
export class SubscriptionStore {
  readonly refreshes: JobQueue<{ id: number }>;
  private readonly intervalMs: number;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    jobs: Jobs,
    settings: Settings,
  ) {
    this.refreshes = jobs.queue('calendar-refresh');
    this.intervalMs = settings.read(refreshSettings).CALENDAR_REFRESH_SECONDS * 1000;
  }

  list(userId: number): Promise<Subscription[]> {
    return this.database.use((manager) =>
      manager.find(subscriptions, { where: { userId }, order: { id: 'ASC' } }),
    );
  }

  find({ userId, id }: SubscriptionKey): Promise<Subscription | null> {
    return this.database.use((manager) => manager.findOneBy(subscriptions, { userId, id }));
  }

  async setDeadlinesAsWork(
    { userId, id }: SubscriptionKey,
    deadlinesAsWork: boolean,
  ): Promise<void> {
    await this.database.use((manager) =>
      manager.update(subscriptions, { userId, id }, { deadlinesAsWork }),
    );
  }

  /** Gives the user's subscription to this URL, new or not. It tries again if another takes its id. */
  async add(fields: Omit<Chosen, 'id'>): Promise<Subscription> {
    for (let attempt = 0; attempt <= MAX_SUBSCRIPTIONS; attempt++) {
      const stored = await this.list(fields.userId);
      const same = stored.find(({ url }) => url === fields.url);
      if (same) return same;
      if (stored.length >= MAX_SUBSCRIPTIONS) {
        throw new Refusal(
          'limit-exceeded',
          `There can be at most ${MAX_SUBSCRIPTIONS} subscriptions.`,
        ).because({ code: 'too-many', values: { max: MAX_SUBSCRIPTIONS } });
      }
      await this.insert({ ...fields, id: (stored.at(-1)?.id ?? 0) + 1 });
    }
    throw new Refusal('conflict', 'Subscriptions are being changed at the same time. Try again.');
  }

  /** Does nothing if the id is taken. */
  insert(fields: Chosen): Promise<void> {
    const checkedAt = this.clock.now().getTime();
    const row = { ...fields, checkedAt, etag: null, error: null, lastImport: null };
    return this.database.transaction(async (manager) => {
      await insertIfAbsent(manager, subscriptions, row);
      await this.setTimer(manager, row);
    });
  }

  /** Records a check and sets the timer for the next. False if the subscription is gone. */
  checked({ userId, id }: SubscriptionKey, check: Check): Promise<boolean> {
    const checkedAt = this.clock.now().getTime();
    return this.database.transaction(async (manager) => {
      const { affected } = await manager.update(
        subscriptions,
        { userId, id },
        { ...check, checkedAt },
      );
      if (affected) await this.setTimer(manager, { userId, id });
      return Boolean(affected);
    });
  }

  remove({ userId, id }: SubscriptionKey): Promise<void> {
    return this.database.transaction(async (manager) => {
      await manager.delete(subscriptions, { userId, id });
      await this.refreshes.remove(manager, [jobIdOf({ userId, id })]);
    });
  }

  private setTimer(manager: EntityManager, { userId, id }: SubscriptionKey): Promise<void> {
    return this.refreshes.put(manager, {
      id: jobIdOf({ userId, id }),
      userId,
      payload: { id },
      delayMs: this.intervalMs,
    });
  }
}
