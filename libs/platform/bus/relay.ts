import { setTimeout as sleep } from 'node:timers/promises';
import {
  type BeforeApplicationShutdown,
  Injectable,
  Logger,
  type OnApplicationBootstrap,
} from '@nestjs/common';
import { Leases } from '../leases/leases';
import { metrics } from '../telemetry/metrics';
import { WakefulLoop } from '../wakeful-loop';
import { Bus, type Message, MessageRejected } from './bus';
import { Outbox, type OutboxRow } from './outbox';

const LEASE_NAME = 'outbox-relay';
/** After a small batch, so that under load many events share a round trip. A lone one never waits. */
const LINGER_MS = 15;
const FULL_BATCH_ROWS = 100;
const MAX_BATCH_CHARACTERS = 256 * 1024;

/** The first rows that fit one request to the broker; always at least one. */
function firstBatch(rows: OutboxRow[]): OutboxRow[] {
  let size = 0;
  return rows.filter(
    ({ value }, index) => (size += value.length) <= MAX_BATCH_CHARACTERS || index === 0,
  );
}

/** Moves the outbox to the bus. One replica at a time does, which keeps each stream in order. */
@Injectable()
export class Relay implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly loop = new WakefulLoop(Relay.name, () => this.publishOldest());
  private unsubscribe?: () => void;
  private renewAt = 0;

  constructor(
    private readonly outbox: Outbox,
    private readonly bus: Bus,
    private readonly leases: Leases,
  ) {}

  onApplicationBootstrap(): void {
    this.unsubscribe = this.outbox.onCommit(() => this.loop.wake());
    this.loop.start();
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.unsubscribe?.();
    await this.loop.stop();
    // If the database is away, the lease simply runs out.
    await this.leases.release(LEASE_NAME).catch(() => undefined);
  }

  private async publishOldest(): Promise<number> {
    const rows = await this.outbox.oldest();
    if (rows.length === 0 || !(await this.holdsLease())) return this.outbox.pollMs;

    const batch = firstBatch(rows);
    await this.publish(
      batch.map(({ topic, userId, value }) => ({ topic, key: String(userId), value })),
    );
    await this.outbox.remove(batch);
    if (rows.length < FULL_BATCH_ROWS) await sleep(LINGER_MS);
    return 0;
  }

  /** A message that the bus rejects is set aside, or it would hold up everyone's for ever. */
  private async publish(messages: Message[]): Promise<void> {
    try {
      await this.bus.publish(messages);
    } catch (error) {
      const [message] = messages;
      if (!(error instanceof MessageRejected) || !message) throw error;
      if (messages.length > 1) {
        for (const one of messages) await this.publish([one]);
        return;
      }
      new Logger(Relay.name).error(
        `A message for ${message.topic} went to the dead letters`,
        error,
      );
      metrics.deadLetters.inc({ topic: message.topic });
      await this.bus.setAside({ ...message, value: '', group: LEASE_NAME, reason: error.message });
    }
  }

  private async holdsLease(): Promise<boolean> {
    const now = performance.now();
    if (now < this.renewAt) return true;
    if (!(await this.leases.acquire(LEASE_NAME))) return false;
    this.renewAt = now + this.leases.durationMs / 2;
    return true;
  }
}
