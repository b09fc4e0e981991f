import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import type { Topic } from '#contracts/topics';
import { Identity } from '../identity';
import { Signals } from '../signals/signals';
import { mapSliced } from '../sliced';
import { afterCommit, Database } from '../storage/database';
import { insertRows } from '../storage/insert-rows';
import { Storage } from '../storage/migration';
import { column, Table } from '../storage/table';

const ROWS_PER_READ = 200;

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

/** MySQL gives the numbers as text. */
export interface OutboxRow {
  id: number | string;
  topic: Topic;
  userId: number | string;
  value: string;
}

export const outboxStorage = Storage.created('outbox', '2026-12-25', [outboxRows]);

/** Events on their way to the bus. A row is written with its event and deleted once it is published. */
@Injectable()
export class Outbox {
  private readonly channel: string;
  private readonly name: string;

  constructor(
    private readonly database: Database,
    private readonly signals: Signals,
    identity: Identity,
  ) {
    this.channel = `outbox:${identity.service}`;
    this.name = database.nameOf(outboxRows);
  }

  get pollMs(): number {
    return this.signals.pollMs;
  }

  async add(
    manager: EntityManager,
    outgoing: { topic: Topic; envelope: Envelope }[],
  ): Promise<void> {
    if (outgoing.length === 0) return;
    const createdAt = Date.now();
    const rows = await mapSliced(outgoing, ({ topic, envelope }) => ({
      topic,
      userId: envelope.userid,
      value: JSON.stringify(envelope),
      createdAt,
    }));
    await insertRows(manager, outboxRows, rows);
    afterCommit(manager, () => this.signals.publish(this.channel));
  }

  /** Within a stream, id order is event order, since its appends hold the head's lock. */
  oldest(): Promise<OutboxRow[]> {
    return this.database.select(
      `SELECT id, topic, userId, value FROM ${this.name} ORDER BY id LIMIT ${ROWS_PER_READ}`,
      [],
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
    const ids = rows.map(({ id }) => id);
    await this.database.change(
      `DELETE FROM ${this.name} WHERE id IN (${ids.map(() => '?').join()})`,
      ids,
    );
  }

  onCommit(listener: () => void): () => void {
    return this.signals.subscribe(this.channel, listener);
  }
}
