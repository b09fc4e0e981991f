import { ServerKafka } from '@nestjs/microservices';
import type { EachMessagePayload, KafkaConfig } from 'kafkajs';
import type { Topic } from '#contracts/topics';
import type { Delivery } from './delivery';

/** How soon an idle consumer notices a rebalance or a shutdown. New messages end the wait at once. */
const FETCH_WAIT_MS = 500;
const SESSION_TIMEOUT_MS = 15_000;
const HEARTBEAT_MS = 1000;
const PARTITIONS_AT_ONCE = 4;

interface TransportOptions {
  client: KafkaConfig;
  groupId: string;
  topicPrefix: string;
}

/** Nest's Kafka server, with our topic prefix, retries and dead letters. */
export class KafkaTransport extends ServerKafka {
  private readonly topicPrefix: string;

  constructor(
    private readonly delivery: Delivery,
    { client, groupId, topicPrefix }: TransportOptions,
  ) {
    super({
      client,
      // Otherwise Nest appends "-server", and dashboards would have to know.
      postfixId: '',
      consumer: {
        groupId,
        allowAutoTopicCreation: false,
        maxWaitTimeInMs: FETCH_WAIT_MS,
        sessionTimeout: SESSION_TIMEOUT_MS,
        heartbeatInterval: HEARTBEAT_MS,
      },
    });
    this.topicPrefix = topicPrefix;
  }

  get topics(): string[] {
    return [...this.messageHandlers.keys()].map((topic) => this.topicPrefix + topic);
  }

  /** Unlike Nest's, this opens no producer: nothing replies over Kafka. */
  override async start(onListening: () => void): Promise<void> {
    const { topics } = this;
    if (this.client && topics.length > 0) {
      this.consumer = this.client.consumer({ ...this.options.consumer, groupId: this.groupId });
      const { consumer } = this;
      consumer.on(consumer.events.CRASH, ({ payload }) => {
        // kafkajs would leave the process alive and deaf; better that it be restarted.
        if (!payload.restart) process.kill(process.pid, 'SIGTERM');
      });
      await consumer.connect();
      await consumer.subscribe({ topics, fromBeginning: true });
      await consumer.run({
        partitionsConsumedConcurrently: PARTITIONS_AT_ONCE,
        eachMessage: (payload) => this.receive(payload),
      });
    }
    onListening();
  }

  private async receive({ topic: fullName, message }: EachMessagePayload): Promise<void> {
    const topic = fullName.slice(this.topicPrefix.length) as Topic;
    const handler = this.messageHandlers.get(topic);
    if (!handler) return;
    const [key = '', value = ''] = [message.key?.toString(), message.value?.toString()];
    await this.delivery.deliver({ topic, key, value }, handler).catch((cause: unknown) => {
      // A plain Error is the only kind after which kafkajs is sure to deliver again.
      throw new Error('The message must be delivered again', { cause });
    });
  }
}
