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
import type { Topic } from '#contracts/topics';
import { groupBy } from '#collections';
import { Bus, type DeadLetters, type Message, MessageRejected, type Subscription } from './bus';
import { Delivery } from './delivery';
import { readDeadLetters } from './kafka-dead-letters';
import { stopIdleTimerSpin } from './kafka-idle-timer';
import { readNewest } from './kafka-newest';
import { backlogOf, createTopics, type TopicOptions } from './kafka-topics';
import { KafkaTransport } from './kafka-transport';

const CLOUD_EVENTS_HEADERS = { 'content-type': 'application/cloudevents+json' };
const REJECTIONS = ['MESSAGE_TOO_LARGE', 'RECORD_LIST_TOO_LARGE', 'INVALID_RECORD'];

export interface KafkaOptions extends TopicOptions {
  brokers: string[];
  tls: boolean;
  sasl?: {
    mechanism: 'plain' | 'scram-sha-256' | 'scram-sha-512';
    username: string;
    password: string;
  };
}

export function clientConfig({ brokers, tls, sasl }: KafkaOptions): KafkaConfig {
  const logger = new Logger('Kafka');
  return {
    brokers,
    ssl: tls,
    sasl: sasl as KafkaConfig['sasl'],
    clientId: 'termwise',
    connectionTimeout: 5000,
    requestTimeout: 20_000,
    retry: { retries: 8, initialRetryTime: 100, maxRetryTime: 2000 },
    logLevel: logLevel.ERROR,
    logCreator: () => (entry) => logger.warn(entry.log.message),
  };
}

export class KafkaBus extends Bus {
  private readonly transports = new Map<string, KafkaTransport>();

  private constructor(
    private readonly kafka: Kafka,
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
    try {
      await admin.connect();
      await createTopics(admin, options);
    } catch (error) {
      await admin.disconnect();
      throw error;
    }
    // kafkajs's idempotent producer can drop an acknowledged message. Consumers ignore repeats anyway.
    const producer = kafka.producer({
      idempotent: false,
      // Its retry skips a broker that has answered, and with it the partitions that have just moved
      // there, yet reports success. Whoever publishes tries again.
      retry: { retries: 0 },
      allowAutoTopicCreation: false,
      createPartitioner: Partitioners.DefaultPartitioner,
    });
    await producer.connect();
    return new KafkaBus(kafka, admin, producer, options);
  }

  async publish(messages: Message[]): Promise<void> {
    const topicMessages = [...groupBy(messages, ({ topic }) => topic)].map(([topic, batch]) => ({
      topic: this.options.prefix + topic,
      messages: batch.map(({ key, value }) => ({ key, value, headers: CLOUD_EVENTS_HEADERS })),
    }));
    await this.producer.sendBatch({ acks: -1, topicMessages }).catch((error: unknown) => {
      const { type = '', message } = error as Error & { type?: string };
      throw REJECTIONS.includes(type) ? new MessageRejected(message, { cause: error }) : error;
    });
  }

  newest(topics: Topic[]): Promise<Message[]> {
    return readNewest(this.kafka, this.admin, this.options.prefix, topics);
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
    const backlog = await backlogOf(this.admin, this.options.prefix + group, topics);
    return backlog.reduce((lag, { from, end }) => lag + end - from, 0);
  }

  deadLetters(): Promise<DeadLetters> {
    return readDeadLetters(this.kafka, this.admin, this.options.prefix);
  }

  forget(): Promise<void> {
    return Promise.resolve();
  }

  async close(): Promise<void> {
    await Promise.all([this.producer.disconnect(), this.admin.disconnect()]);
  }
}
