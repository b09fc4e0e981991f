import { Injectable } from '@nestjs/common';
import type { Caller } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import {
  ImportCalendar,
  type NewSubscription,
  type SubscriptionView,
} from '#contracts/schedule/calendar-exchange';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import { Jobs } from '#platform/leases/jobs';
import { CalendarImport } from './calendar-import';
import type { ReadCalendar } from './calendar.worker';
import type { Subscription } from './calendar-tables';
import { type Download, RemoteCalendars } from './remote-calendars';
import { type Check, type SubscriptionKey, SubscriptionStore } from './subscription-store';

const REFRESH_LIMITS = { slots: 4, slotsPerUser: 1, maxAttempts: 3 };

interface Version {
  reading: ReadCalendar;
  etag: string | null;
}

/** Undo passes over this actor: a mirror cannot be taken back, only unsubscribed from. */
const asSubscription = (userId: number): Caller => onBehalfOf(userId, 'subscription');

function viewOf({
  id,
  name,
  url,
  alarms,
  deadlinesAsWork,
  checkedAt,
  error,
  lastImport,
}: Subscription): SubscriptionView {
  const checked_at = new Date(checkedAt).toISOString();
  return {
    id,
    name,
    url,
    alarms,
    deadlines_as_work: deadlinesAsWork ?? false,
    checked_at,
    error,
    last_import: lastImport,
  };
}

@Injectable()
export class Subscriptions {
  constructor(
    private readonly store: SubscriptionStore,
    private readonly remote: RemoteCalendars,
    private readonly imports: CalendarImport,
    private readonly calls: Calls,
    jobs: Jobs,
  ) {
    jobs.work(store.refreshes, {
      ...REFRESH_LIMITS,
      run: async ({ userId, payload: { id } }, signal) => {
        const subscription = await store.find({ userId, id });
        if (subscription) await this.check(subscription, signal);
      },
      giveUp: ({ userId, payload: { id } }) =>
        this.record({ userId, id }, { error: 'The calendar could not be stored.' }),
    });
  }

  async list(userId: number): Promise<SubscriptionView[]> {
    return (await this.store.list(userId)).map(viewOf);
  }

  /** An address that gives no calendar is refused, and nothing is stored. */
  async subscribe(
    userId: number,
    { name, alarms, deadlines_as_work: asWork, url: given }: NewSubscription,
  ): Promise<SubscriptionView> {
    const { url, download } = await this.remote.find(given);
    const version = await this.read(userId, download);
    const title = [name, version?.reading.name, new URL(url).host].find(Boolean) ?? '';
    const added = await this.store.add({
      userId,
      url,
      alarms,
      name: title,
      deadlinesAsWork: asWork,
    });
    // It may have been there before, without.
    if (asWork) await this.store.setDeadlinesAsWork(added, true);
    const subscription = await this.get(added);
    try {
      await this.record(subscription, await this.mirror(subscription, version));
    } catch (error) {
      if (error instanceof Refusal && !subscription.lastImport)
        await this.unsubscribe(subscription);
      throw error;
    }
    return viewOf(await this.get(subscription));
  }

  /** Turned off, it adds no more assignments; those that it has added still follow it. */
  async setDeadlinesAsWork(key: SubscriptionKey, isOn: boolean): Promise<SubscriptionView> {
    await this.store.setDeadlinesAsWork(await this.get(key), isOn);
    return isOn ? this.refresh(key) : viewOf(await this.get(key));
  }

  async refresh(key: SubscriptionKey): Promise<SubscriptionView> {
    await this.check({ ...(await this.get(key)), etag: null });
    return viewOf(await this.get(key));
  }

  /** Its events go first: if that fails, the subscription is still there to be deleted again. */
  async unsubscribe(key: SubscriptionKey): Promise<undefined> {
    await this.clear(await this.get(key));
    await this.store.remove(key);
  }

  private async get(key: SubscriptionKey): Promise<Subscription> {
    const subscription = await this.store.find(key);
    if (!subscription) throw new Refusal('not-found', `There is no subscription ${key.id}.`);
    return subscription;
  }

  /** A failed check leaves the events as they are. */
  private async check(subscription: Subscription, signal?: AbortSignal): Promise<void> {
    let outcome: Check;
    try {
      const download = await this.remote.download(subscription.url, subscription.etag, signal);
      outcome = await this.mirror(subscription, await this.read(subscription.userId, download));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome = { error: error.message };
    }
    await this.record(subscription, outcome);
  }

  private async read(userId: number, download?: Download): Promise<Version | undefined> {
    if (!download) return undefined;
    return {
      reading: await this.imports.read(download.bytes, asSubscription(userId)),
      etag: download.etag,
    };
  }

  private async mirror(
    { userId, id, alarms, deadlinesAsWork }: Subscription,
    version?: Version,
  ): Promise<Check> {
    if (!version) return { error: null };
    const intake = {
      subscriptionId: id,
      alarms,
      deadlines_as_work: deadlinesAsWork ?? false,
      dry_run: false,
    };
    const lastImport = await this.imports.store(version.reading, intake, asSubscription(userId));
    return { error: null, etag: version.etag, lastImport };
  }

  /** A subscription that was deleted during its check must not leave events behind. */
  private async record(key: SubscriptionKey, outcome: Check): Promise<void> {
    if (!(await this.store.checked(key, outcome))) await this.clear(key);
  }

  private async clear({ userId, id }: SubscriptionKey): Promise<void> {
    const content = JSON.stringify({
      events: [],
      cancellations: [],
      unreadUids: [],
      isComplete: true,
    });
    const input = {
      subscriptionId: id,
      endsSubscription: true,
      content,
      alarms: false,
      dry_run: false,
    };
    await this.calls.send(ImportCalendar, input, asSubscription(userId));
  }
}
