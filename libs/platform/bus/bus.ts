import type { CustomTransportStrategy } from '@nestjs/microservices';
import { type Topic, Topics } from '#contracts/topics';

export interface Message {
  topic: Topic;
  /** Messages with one key are delivered in the order of publishing. */
  key: string;
  value: string;
}

export const MAX_DEAD_LETTERS_READ = 10_000;

/** Their messages hold a conversation's text, which must go with it. A summary that is lost is asked for again. */
export const CONVERSATION_TOPICS: Topic[] = [Topics.budgetExceeded, Topics.summaryWritten];

/** `value` is empty if the bus would not take it, or if it holds a conversation's text. */
export interface DeadLetter extends Message {
  group: string;
  reason: string;
}

export interface DeadLetters {
  letters: DeadLetter[];
  /** After this, these letters are not read again. */
  settle: () => Promise<void>;
}

export interface Selection {
  topics: Topic[];
  /** Text that the message holds, or the dead letter that was made of it. */
  holding: string;
}

export interface Subscription {
  /** Each group gets every message at least once, starting from the oldest that is kept. */
  group: string;
  /** Whether the consumer can work at all. While it cannot, a failure is not the message's fault. */
  isHealthy(): Promise<boolean>;
  /** An erased user's events are passed over. */
  isErased(userId: number): Promise<boolean>;
}

/** The bus will never take this batch, however often it is sent. */
export class MessageRejected extends Error {
  override readonly name = 'MessageRejected';
}

export abstract class Bus {
  /** A rejection means "unknown", never "not written". */
  abstract publish(messages: Message[]): Promise<void>;

  /** The Nest transport that feeds a service's `@Consumes` handlers. */
  abstract transport(subscription: Subscription): CustomTransportStrategy;

  /** How many messages a group that runs in this process has yet to consume. */
  abstract lagOf(group: string): Promise<number>;

  /** Deletes a key's messages, or some, where the carrier can. Kafka's expire with its retention. */
  abstract forget(key: string, only?: Selection): Promise<void>;

  /** The last message in each partition of a topic, where the carrier outlives a restored database. */
  abstract newest(topics: Topic[]): Promise<Message[]>;

  async setAside(letter: DeadLetter): Promise<void> {
    const publish = (value: string): Promise<void> =>
      this.publish([
        { topic: Topics.deadLetters, key: letter.key, value: JSON.stringify({ ...letter, value }) },
      ]);
    await publish(CONVERSATION_TOPICS.includes(letter.topic) ? '' : letter.value).catch(
      (error: unknown) => {
        if (error instanceof MessageRejected) return publish('');
        throw error;
      },
    );
  }

  abstract deadLetters(): Promise<DeadLetters>;

  abstract close(): Promise<void>;
}
