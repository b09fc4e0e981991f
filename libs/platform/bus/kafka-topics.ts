import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin } from 'kafkajs';
import { Topics } from '#contracts/topics';

const MAX_LEADER_CHECKS = 150;
const LEADER_CHECK_MS = 200;
const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;

export interface TopicOptions {
  /** Put before every topic and group, to keep installations on one cluster apart. */
  prefix: string;
  partitions: number;
  replicationFactor: number;
}

export interface Backlog {
  topic: string;
  partition: number;
  /** The offsets that a group has yet to read: `from` up to, but not including, `end`. */
  from: number;
  end: number;
}

async function haveLeaders(admin: Admin, topics: string[]): Promise<boolean> {
  // A broker calls a topic unknown while it is being created.
  const metadata = await admin.fetchTopicMetadata({ topics }).catch(() => undefined);
  return (
    metadata?.topics.every(({ partitions }) => partitions.every(({ leader }) => leader >= 0)) ??
    false
  );
}

export async function createTopics(admin: Admin, options: TopicOptions): Promise<void> {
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

export async function backlogOf(
  admin: Admin,
  groupId: string,
  topics: string[],
): Promise<Backlog[]> {
  if (topics.length === 0) return [];
  const backlog: Backlog[] = [];
  for (const { topic, partitions } of await admin.fetchOffsets({ groupId, topics })) {
    for (const { partition, high, low } of await admin.fetchTopicOffsets(topic)) {
      const committed = Number(partitions.find((one) => one.partition === partition)?.offset ?? 0);
      backlog.push({ topic, partition, from: Math.max(committed, Number(low)), end: Number(high) });
    }
  }
  return backlog.filter(({ from, end }) => from < end);
}
