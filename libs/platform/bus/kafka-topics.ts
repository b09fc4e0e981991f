import { setTimeout as sleep } from 'node:timers/promises';
import { Logger } from '@nestjs/common';
import { type Admin, ConfigResourceTypes, ConfigSource } from 'kafkajs';
import { Topics } from '#contracts/topics';

const MAX_LEADER_CHECKS = 150;
const LEADER_CHECK_MS = 200;
const MAX_MESSAGE_BYTES = 8 * 1024 * 1024;
/** A broker refuses the stamps of a producer whose clock is an hour ahead, so it sets its own. */
const BROKER_STAMPS = { name: 'message.timestamp.type', value: 'LogAppendTime' };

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

/** For topics that an earlier release or the operator made. Their other settings are kept. */
async function letBrokerStamp(admin: Admin, topics: string[]): Promise<void> {
  const type = ConfigResourceTypes.TOPIC;
  const described = await admin.describeConfigs({
    includeSynonyms: false,
    resources: topics.map((name) => ({ type, name })),
  });
  const resources = described.resources.flatMap(({ resourceName: name, configEntries }) => {
    const stamps = configEntries.find(({ configName }) => configName === BROKER_STAMPS.name);
    if (stamps?.configValue === BROKER_STAMPS.value) return [];
    const kept = configEntries
      .filter((entry) => entry.configSource === ConfigSource.TOPIC_CONFIG && entry !== stamps)
      .map(({ configName, configValue }) => ({ name: configName, value: configValue }));
    return { type, name, configEntries: [...kept, BROKER_STAMPS] };
  });
  if (resources.length > 0) await admin.alterConfigs({ validateOnly: false, resources });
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
      configEntries: [
        { name: 'max.message.bytes', value: String(MAX_MESSAGE_BYTES) },
        BROKER_STAMPS,
      ],
    }));
  if (missing.length > 0) await admin.createTopics({ topics: missing, waitForLeaders: false });
  const present = topics.filter((topic) => existing.includes(topic));
  if (present.length > 0) {
    await letBrokerStamp(admin, present).catch((error: unknown) => {
      new Logger('Kafka').warn(
        `Set ${BROKER_STAMPS.name}=${BROKER_STAMPS.value} on the topics`,
        error,
      );
    });
  }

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
