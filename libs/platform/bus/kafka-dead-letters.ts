import type { Admin, EachMessageHandler, Kafka } from 'kafkajs';
import { Topics } from '#contracts/topics';
import { type DeadLetter, type DeadLetters, MAX_DEAD_LETTERS_READ } from './bus';
import { backlogOf } from './kafka-topics';

const MAX_READ_MS = 60_000;

/** The letters after the position of a group that only operators use; settling moves that position. */
export async function readDeadLetters(
  kafka: Kafka,
  admin: Admin,
  prefix: string,
): Promise<DeadLetters> {
  const [groupId, topic] = [`${prefix}termwise-operator`, prefix + Topics.deadLetters];
  const backlog = await backlogOf(admin, groupId, [topic]);
  const total = Math.min(
    backlog.reduce((sum, { from, end }) => sum + end - from, 0),
    MAX_DEAD_LETTERS_READ,
  );
  const letters: DeadLetter[] = [];
  if (total === 0) return { letters, settle: () => Promise.resolve() };

  const positions = new Map<number, string>();
  const consumer = kafka.consumer({ groupId, maxWaitTimeInMs: 100 });
  try {
    await consumer.subscribe({ topic, fromBeginning: true });
    await new Promise<void>((resolve, reject) => {
      setTimeout(
        () => reject(new Error('Reading the dead letters took too long')),
        MAX_READ_MS,
      ).unref();
      const take = (partition: number, offset: string, value: string): void => {
        if (letters.length >= total) return;
        positions.set(partition, String(Number(offset) + 1));
        if (letters.push(JSON.parse(value) as DeadLetter) === total) resolve();
      };
      const eachMessage: EachMessageHandler = ({ partition, message }) => {
        take(partition, message.offset, String(message.value));
        return Promise.resolve();
      };
      consumer.run({ autoCommit: false, eachMessage }).catch(reject);
    });
  } finally {
    await consumer.disconnect();
  }
  const partitions = [...positions].map(([partition, offset]) => ({ partition, offset }));
  return { letters, settle: () => admin.setOffsets({ groupId, topic, partitions }) };
}
