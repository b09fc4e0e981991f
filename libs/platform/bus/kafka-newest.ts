import { randomUUID } from 'node:crypto';
import type { Admin, EachMessageHandler, Kafka, TopicPartitionOffset } from 'kafkajs';
import type { Topic } from '#contracts/topics';
import type { Message } from './bus';

const MAX_READ_MS = 30_000;

/** Reads the last message of each partition, in a group of its own that commits nothing. */
export async function readNewest(
  kafka: Kafka,
  admin: Admin,
  prefix: string,
  names: Topic[],
): Promise<Message[]> {
  const topics = names.map((name) => prefix + name);
  const lastOffsets: TopicPartitionOffset[] = [];
  for (const topic of topics) {
    for (const { partition, low, high } of await admin.fetchTopicOffsets(topic)) {
      if (low !== high) lastOffsets.push({ topic, partition, offset: String(Number(high) - 1) });
    }
  }
  if (lastOffsets.length === 0) return [];

  const newest = new Map<string, Message>();
  const consumer = kafka.consumer({
    groupId: `${prefix}termwise-check-${randomUUID()}`,
    maxWaitTimeInMs: 100,
  });
  try {
    await consumer.subscribe({ topics });
    await new Promise<void>((resolve, reject) => {
      setTimeout(() => reject(new Error('Reading the topics took too long')), MAX_READ_MS).unref();
      const eachMessage: EachMessageHandler = ({ topic, partition, message }) => {
        const [key, value] = [String(message.key), String(message.value)];
        newest.set(`${topic}/${partition}`, {
          topic: topic.slice(prefix.length) as Topic,
          key,
          value,
        });
        if (newest.size >= lastOffsets.length) resolve();
        return Promise.resolve();
      };
      consumer.on(consumer.events.GROUP_JOIN, () => {
        for (const last of lastOffsets) consumer.seek(last);
      });
      consumer.run({ autoCommit: false, eachMessage }).catch(reject);
    });
  } finally {
    await consumer.disconnect();
  }
  return [...newest.values()];
}
