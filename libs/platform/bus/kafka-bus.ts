import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import type { CustomTransportStrategy } from '@nestjs/microservices';
import {
  type Admin,
  Kafka,
  type KafkaConfig,
  logLevel,
  Partitioners,
  type Producer,
} from 'kafkajs';
import { Topics } from '#contracts/topics';
import { groupBy } from '#domain/collections';
import { Bus, type Message, type Subscription } from './bus';
import { Delivery } from './delivery';
import { stopIdleTimerSpin } from './kafka-idle-timer';
import { KafkaTransport } from './kafka-transport';

const MAX_LEADER_CHECKS = 150;
const LEADER_CHECK_MS = 200;
const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;
const CLOUD_EVENTS_HEADERS = { 'content-type': 'application/cloudevents+json' };

export interface KafkaOptions {
  brokers: string[];
  /** Put before every topic and group, to keep installations on one cluster apart. */
  prefix: string;
  partitions: number;
  replicationFactor: number;
}

function clientConfig({ brokers }: KafkaOptions): KafkaConfig {
  const logger = new Logger('Kafka');
  return {
    brokers,
    clientId: 'termwise',
    connectionTimeout: 5000,
    requestTimeout: 20_000,
    retry: { retries: 8, initialRetryTime: 100, maxRetryTime: 2000 },
    logLevel: logLevel.ERROR,
    logCreator: () => (entry) => logger.warn(entry.log.message),
  };
}

async function haveLeaders(admin: Admin, topics: string[]): Promise<boolean> {
  // A broker calls a topic unknown while it is being created.
  const metadata = await admin.fetchTopicMetadata({ topics }).catch(() => undefined);
  return (
    metadata?.topics.every(({ partitions }) => partitions.every(({ leader }) => leader >= 0)) ??
    false
  );
}

async function createTopics(admin: Admin, options: KafkaOptions): Promise<void> {
  const topics = Object.values(Topics).map((topic) => options.prefix + topic);
  const existing = await admin.listTopics();
  const missing = topics
    .filter((topic) => !existing.includes(topic))
    .map((topic) => ({
      topic,
      numPartitions: options.partitions,
      replicationFactor: options.replicationFactor,
      configEntries: [{ name: 'max.message.bytes', value: String(MAX_MESSAGE_BYTES) }],
    }));
  if (missing.length > 0) await admin.createTopics({ topics: missing, waitForLeaders: false });

  for (let check = 0; check < MAX_LEADER_CHECKS; check++) {
    if (await haveLeaders(admin, topics)) return;
    await sleep(LEADER_CHECK_MS);
  }
  throw new Error('Kafka elected no leaders for the Termwise topics');
}

export class KafkaBus extends Bus {
  private readonly transports = new Map<string, KafkaTransport>();

  private constructor(
    private readonly admin: Admin,
    private readonly producer: Producer,
    private readonly options: KafkaOptions,
  ) {
    super();
  }

  static async connect(options: KafkaOptions): Promise<KafkaBus> {
    stopIdleTimerSpin();
    const kafka = new Kafka(clientConfig(options));
    const admin = kafka.admin();
    await admin.connect();
    await createTopics(admin, options);
    // kafkajs's idempotent producer can drop an acknowledged message. Consumers ignore repeats anyway.
    const producer = kafka.producer({
      idempotent: false,
      allowAutoTopicCreation: false,
      createPartitioner: Partitioners.DefaultPartitioner,
    });
    await producer.connect();
    return new KafkaBus(admin, producer, options);
  }

  async publish(messages: Message[]): Promise<void> {
    const topicMessages = [...groupBy(messages, ({ topic }) => topic)].map(([topic, batch]) => ({
      topic: this.options.prefix + topic,
      messages: batch.map(({ key, value }) => ({ key, value, headers: CLOUD_EVENTS_HEADERS })),
    }));
    await this.producer.sendBatch({ acks: -1, topicMessages });
  }

  transport(subscription: Subscription): CustomTransportStrategy {
    const transport = new KafkaTransport(new Delivery(this, subscription), {
      client: clientConfig(this.options),
      groupId: this.options.prefix + subscription.group,
      topicPrefix: this.options.prefix,
    });
    this.transports.set(subscription.group, transport);
    return transport;
  }

  async lagOf(group: string): Promise<number> {
    const topics = this.transports.get(group)?.topics ?? [];
    if (topics.length === 0) return 0;
    let lag = 0;
    for (const { topic, partitions } of await this.admin.fetchOffsets({
      groupId: this.options.prefix + group,
      topics,
    })) {
      for (const { partition, high, low } of await this.admin.fetchTopicOffsets(topic)) {
        const committed = Number(
          partitions.find((one) => one.partition === partition)?.offset ?? 0,
        );
        lag += Number(high) - Math.max(committed, Number(low));
      }
    }
    return lag;
  }

  forget(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await Promise.all([this.producer.disconnect(), this.admin.disconnect()]);
  }
}
