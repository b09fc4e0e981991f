import { Injectable } from '@nestjs/common';
import { type EntityManager, In } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import type { Topic } from '#contracts/topics';
import { Identity } from '../identity';
import { Signals } from '../signals/signals';
import { afterCommit, Database } from '../storage/database';
import { Storage } from '../storage/migration';
import { column, type RowOf, Table } from '../storage/table';
import { yieldIfBusy } from '../yield-if-busy';

const ROWS_PER_STATEMENT = 200;

const outboxRows = new Table({
  name: 'outbox',
  columns: {
    id: column.serial(),
    topic: column.key<Topic>(),
    userId: column.integer(),
    value: column.text(),
    createdAt: column.integer(),
  },
  primaryKey: ['id'],
});
export type OutboxRow = RowOf<typeof outboxRows>;

export const outboxStorage = Storage.created('outbox', '2026-12-25', [outboxRows]);

/** Events on their way to the bus. A row is written with its event and deleted once it is published. */
@Injectable()
export class Outbox {
  private readonly channel: string;

  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    identity: Identity,
  ) {
    this.channel = `outbox:${identity.service}`;
  }

  get pollMs(): number {
    return this.signals.pollMs;
  }

  async add(
    manager: EntityManager,
    outgoing: { topic: Topic; envelope: Envelope }[],
  ): Promise<void> {
    if (outgoing.length === 0) return;
    for (let first = 0; first < outgoing.length; first += ROWS_PER_STATEMENT) {
      if (first > 0) await yieldIfBusy();
      const page = outgoing.slice(first, first + ROWS_PER_STATEMENT);
      await manager.query(
        `INSERT INTO ${this.database.nameOf(outboxRows)} (topic, userId, value, createdAt)
         VALUES ${page.map(() => '(?, ?, ?, ?)').join(', ')}`,
        page.flatMap(({ topic, envelope }) => [
          topic,
          envelope.userid,
          JSON.stringify(envelope),
          Date.now(),
        ]),
      );
    }
    afterCommit(manager, () => this.signals.publish(this.channel));
  }

  /** Within a stream, id order is event order, since its appends hold the head's lock. */
  oldest(): Promise<OutboxRow[]> {
    return this.database.use((manager) =>
      manager.find(outboxRows, { order: { id: 'ASC' }, take: ROWS_PER_STATEMENT }),
    );
  }

  /** How long the oldest event has waited. One from a clock that is ahead must not seem fresh. */
  async ageMs(): Promise<number> {
    const [row] = await this.database.use((manager) =>
      manager.find(outboxRows, { select: { createdAt: true }, order: { id: 'ASC' }, take: 1 }),
    );
    return row ? Math.abs(Date.now() - row.createdAt) : 0;
  }

  async remove(rows: OutboxRow[]): Promise<void> {
    await this.database.use((manager) =>
      manager.delete(outboxRows, { id: In(rows.map(({ id }) => id)) }),
    );
  }

  onCommit(listener: () => void): () => void {
    return this.signals.subscribe(this.channel, listener);
  }
}
