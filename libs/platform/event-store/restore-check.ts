import { Injectable } from '@nestjs/common';
import type { ServiceName } from '#contracts/call';
import { type Envelope, envelope } from '#contracts/envelope';
import { type Topic, Topics } from '#contracts/topics';
import { Bus, type Message } from '../bus/bus';
import { Identity } from '../identity';
import { StartError } from '../settings';
import { Database } from '../storage/database';
import { ErasedUsers } from '../user-data/erased-users';
import { waitFor } from '../wait-for';
import { EventStore } from './event-store';
import { ownEventTables } from './stream-factory';

/** The topics on which each service publishes its streams. */
const STREAM_TOPICS: Partial<Record<ServiceName, Topic[]>> = {
  schedule: [Topics.schedule, Topics.todos, Topics.reminders],
  'agent-executor': [Topics.budgetExceeded],
};

/** Whatever else is on a topic is the consumers' to set aside. */
function envelopeIn(value: string): Envelope | undefined {
  try {
    return envelope.parse(JSON.parse(value));
  } catch {
    return undefined;
  }
}

/**
 * An event is stored before it is published, so one that only the bus has means that the database
 * has gone back. Its sequence numbers would be used again, and subscribers would drop them as repeats.
 */
@Injectable()
export class RestoreCheck {
  constructor(
    private readonly bus: Bus,
    private readonly database: Database,
    private readonly erasedUsers: ErasedUsers,
    private readonly identity: Identity,
  ) {}

  async refuseIfBehindBus(): Promise<void> {
    const topics = STREAM_TOPICS[this.identity.service] ?? [];
    for (const message of await waitFor('KAFKA_BROKERS', () => this.bus.newest(topics))) {
      if (await this.isStored(message)) continue;
      throw new StartError(
        `Kafka has events on ${message.topic} that the database lacks, as after a restore. ` +
          'Start all services with a new NAME_PREFIX.',
      );
    }
  }

  private async isStored({ value }: Message): Promise<boolean> {
    const event = envelopeIn(value);
    if (!event) return true;
    const store = new EventStore(this.database, ownEventTables);
    const { version, erased } = await store.head(event.subject);
    return erased || version >= event.streamseq || this.erasedUsers.has(event.userid);
  }
}
