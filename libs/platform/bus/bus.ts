import type { CustomTransportStrategy } from '@nestjs/microservices';
import type { Topic } from '#contracts/topics';

export interface Message {
  topic: Topic;
  /** Messages with one key are delivered in the order of publishing. */
  key: string;
  value: string;
}

export interface Subscription {
  /** Each group gets every message at least once, starting from the oldest that is kept. */
  group: string;
  /** Whether the consumer can work at all. While it cannot, a failure is not the message's fault. */
  isHealthy(): Promise<boolean>;
}

export abstract class Bus {
  /** A rejection means "unknown", never "not written". */
  abstract publish(messages: Message[]): Promise<void>;

  /** The Nest transport that feeds a service's `@Consumes` handlers. */
  abstract transport(subscription: Subscription): CustomTransportStrategy;

  abstract close(): Promise<void>;
}
