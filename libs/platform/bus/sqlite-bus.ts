import { type CustomTransportStrategy, Server } from '@nestjs/microservices';
import { type EntityManager, type FindOptionsWhere, In, LessThan, MoreThan, Raw } from 'typeorm';
import { type Topic, Topics } from '#contracts/topics';
import { groupBy } from '#collections';
import type { Database } from '../storage/database';
import { Storage } from '../storage/migration';
import { column, type RowOf, Table } from '../storage/table';
import { WakefulLoop } from '../wakeful-loop';
import { yieldIfBusy } from '../yield-if-busy';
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
  readonly loop: WakefulLoop;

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

  lag(): Promise<number> {
    return this.database.use(async (manager) =>
      manager.countBy(messages, await this.unread(manager)),
    );
  }

  private async unread(manager: EntityManager): Promise<FindOptionsWhere<RowOf<typeof messages>>> {
    const offset = await manager.findOneBy(offsets, { consumerGroup: this.consumerGroup });
    return { id: MoreThan(offset?.lastId ?? 0), topic: In([...this.messageHandlers.keys()]) };
  }

  private async fetch(): Promise<number> {
    const { consumerGroup } = this;
    const batch = await this.database.use(async (manager) =>
      manager.find(messages, {
        where: await this.unread(manager),
        order: { id: 'ASC' },
        take: MESSAGES_PER_FETCH,
      }),
    );
    const lastId = batch.at(-1)?.id;
    if (lastId === undefined) return IDLE_MS;

    // As on Kafka, only messages with the same key keep their order.
    const deliveries = [...groupBy(batch, ({ key }) => key).values()].map((sameKey) =>
      this.deliverInOrder(sameKey),
    );
    await Promise.allSettled(deliveries);
    await Promise.all(deliveries);
    await this.database.use((manager) =>
      manager.upsert(offsets, { consumerGroup, lastId }, ['consumerGroup']),
    );
    return 0;
  }

  private async deliverInOrder(batch: Message[]): Promise<void> {
    for (const { topic, key, value } of batch) {
      const handler = this.getHandlerByPattern(topic);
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
    const insert = `INSERT INTO ${this.database.nameOf(messages)} (topic, key, value, publishedAt) VALUES (?, ?, ?, ?)`;
    await this.database.transaction(async (manager) => {
      for (const { topic, key, value } of batch) {
        await manager.query(insert, [topic, key, value, publishedAt]);
        await yieldIfBusy();
      }
      if (performance.now() < this.pruneAt) return;
      this.pruneAt = performance.now() + PRUNE_EVERY_MS;
      await manager.delete(messages, { publishedAt: LessThan(publishedAt - RETENTION_MS) });
    });
    for (const transport of this.transports) transport.loop.wake();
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
