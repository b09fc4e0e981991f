import { type CustomTransportStrategy, Server } from '@nestjs/microservices';
import { In, LessThan, Raw } from 'typeorm';
import { type Topic, Topics } from '#contracts/topics';
import { groupBy } from '#collections';
import type { Database } from '../storage/database';
import { insertRows } from '../storage/insert-rows';
import { Storage } from '../storage/migration';
import { column, type RowOf, Table } from '../storage/table';
import { WakefulLoop } from '../wakeful-loop';
import {
  Bus,
  type DeadLetter,
  type DeadLetters,
  MAX_DEAD_LETTERS_READ,
  type Message,
  type Selection,
  type Subscription,
} from './bus';
import { Delivery } from './delivery';

const MESSAGES_PER_FETCH = 100;
/** Publishing wakes the consumers; they poll only for what an operator's command has replayed. */
const IDLE_MS = 8000;
const RETENTION_MS = 7 * 86_400_000;
/** Seldom, so that a clock that is ahead for a moment takes nothing that is still unread. */
const PRUNE_EVERY_MS = 3_600_000;

// One connection writes this table, so here its ids are in commit order and can be tailed.
const messages = new Table({
  name: 'messages',
  columns: {
    id: column.serial(),
    topic: column.key<Topic>(),
    key: column.key(),
    value: column.text(),
    publishedAt: column.integer(),
  },
  primaryKey: ['id'],
  indexes: [['publishedAt'], ['topic', 'id']],
});

const offsets = new Table({
  name: 'offsets',
  columns: { consumerGroup: column.key(), lastId: column.integer() },
  primaryKey: ['consumerGroup'],
});

class SqliteTransport extends Server implements CustomTransportStrategy {
  private readonly loop: WakefulLoop;

  constructor(
    private readonly database: Database,
    private readonly delivery: Delivery,
    readonly consumerGroup: string,
  ) {
    super();
    this.loop = new WakefulLoop(`bus:${consumerGroup}`, () => this.fetch());
  }

  listen(onListening: () => void): void {
    if (this.messageHandlers.size > 0) this.loop.start();
    onListening();
  }

  close(): Promise<void> {
    return this.loop.stop();
  }

  on(): never {
    throw new Error('This transport emits no events');
  }

  unwrap(): never {
    throw new Error('This transport wraps no client');
  }

  wakeFor(published: Message[]): void {
    if (published.some(({ topic }) => this.messageHandlers.has(topic))) this.loop.wake();
  }

  async lag(): Promise<number> {
    const [row] = await this.unread<{ count: number }>('COUNT(*) AS count');
    return row?.count ?? 0;
  }

  private unread<Row>(columns: string): Promise<Row[]> {
    const topics = [...this.messageHandlers.keys()];
    return this.database.select(
      `SELECT ${columns} FROM ${this.database.nameOf(messages)}
       WHERE topic IN (${topics.map(() => '?').join()})
       AND id > IFNULL((SELECT lastId FROM ${this.database.nameOf(offsets)} WHERE consumerGroup = ?), 0)
       ORDER BY id LIMIT ${MESSAGES_PER_FETCH}`,
      [...topics, this.consumerGroup],
    );
  }

  private async fetch(): Promise<number> {
    const batch = await this.unread<RowOf<typeof messages>>('*');
    const lastId = batch.at(-1)?.id;
    if (lastId === undefined) return IDLE_MS;

    // As on Kafka, only messages with the same key keep their order.
    const deliveries = [...groupBy(batch, ({ key }) => key).values()].map((sameKey) =>
      this.deliverInOrder(sameKey),
    );
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
    await this.database.change(
      `REPLACE INTO ${this.database.nameOf(offsets)} (consumerGroup, lastId) VALUES (?, ?)`,
      [this.consumerGroup, lastId],
    );
    return 0;
  }

  private async deliverInOrder(batch: Message[]): Promise<void> {
    for (const { topic, key, value } of batch) {
      const handler = this.messageHandlers.get(topic);
      if (handler) await this.delivery.deliver({ topic, key, value }, handler);
    }
  }
}

/** Kafka's stand-in within one process: a durable log, with a position per consumer group. */
export class SqliteBus extends Bus {
  private readonly transports: SqliteTransport[] = [];
  private pruneAt = performance.now() + PRUNE_EVERY_MS / 60;

  private constructor(private readonly database: Database) {
    super();
  }

  static async open(database: Database): Promise<SqliteBus> {
    await database.open([Storage.created('bus', '2026-12-25', [messages, offsets])]);
    return new SqliteBus(database);
  }

  async publish(batch: Message[]): Promise<void> {
    const publishedAt = Date.now();
    const rows = batch.map((message) => ({ ...message, publishedAt }));
    await this.database.transaction(async (manager) => {
      await insertRows(manager, messages, rows);
      if (performance.now() < this.pruneAt) return;
      this.pruneAt = performance.now() + PRUNE_EVERY_MS;
      await manager.delete(messages, { publishedAt: LessThan(publishedAt - RETENTION_MS) });
    });
    for (const transport of this.transports) transport.wakeFor(batch);
  }

  transport(subscription: Subscription): CustomTransportStrategy {
    const transport = new SqliteTransport(
      this.database,
      new Delivery(this, subscription),
      subscription.group,
    );
    this.transports.push(transport);
    return transport;
  }

  async lagOf(group: string): Promise<number> {
    return (await this.transports.find(({ consumerGroup }) => consumerGroup === group)?.lag()) ?? 0;
  }

  /** It is backed up and restored with the databases. */
  newest(): Promise<Message[]> {
    return Promise.resolve([]);
  }

  async deadLetters(): Promise<DeadLetters> {
    const rows = await this.database.use((manager) =>
      manager.find(messages, {
        where: { topic: Topics.deadLetters },
        order: { id: 'ASC' },
        take: MAX_DEAD_LETTERS_READ,
      }),
    );
    const read = { topic: Topics.deadLetters, id: LessThan((rows.at(-1)?.id ?? 0) + 1) };
    return {
      letters: rows.map(({ value }) => JSON.parse(value) as DeadLetter),
      settle: async () => {
        await this.database.use((manager) => manager.delete(messages, read));
      },
    };
  }

  async forget(key: string, only?: Selection): Promise<void> {
    const selected = only && {
      topic: In([...only.topics, Topics.deadLetters]),
      value: Raw((value) => `(INSTR(${value}, :holding) > 0 OR INSTR(${value}, :quoted) > 0)`, {
        holding: only.holding,
        quoted: JSON.stringify(only.holding).slice(1, -1),
      }),
    };
    await this.database.use((manager) => manager.delete(messages, { key, ...selected }));
    await this.database.scrub();
  }

  close(): Promise<void> {
    return this.database.close();
  }
}
