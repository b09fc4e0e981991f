import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Envelope } from '#contracts/envelope';
import { isRedacted, ReadScheduleEvents, type ScheduleEvent } from '#contracts/schedule/events';
import { scheduleFold } from '#domain/evolve';
import type { Schedule } from '#domain/schedule';
import { Calls, onBehalfOf } from '#platform/calls/calls';
import { removingChatWords } from '#platform/event-store/chat-words';
import type { StreamRef } from '#platform/event-store/commit';
import { EVENTS_PER_PAGE, EventStore, VersionConflict } from '#platform/event-store/event-store';
import { eventTables } from '#platform/event-store/event-tables';
import { KeyedMutex } from '#platform/event-store/keyed-mutex';
import { type Folded, StreamReader } from '#platform/event-store/stream-reader';
import { Rebuildable } from '#platform/rebuild/rebuildable';
import { Database } from '#platform/storage/database';
import { Storage } from '#platform/storage/migration';

const replicaTables = eventTables('replica_');
export const replicaStorage = Storage.created(
  'replica',
  '2026-12-25',
  Object.values({ ...replicaTables }),
);

export const chatWordsRemoval = new Storage(
  [],
  [
    removingChatWords('replica_events', {
      replica_events: { columns: ['envelope'], by: 'streamId' },
      replica_snapshots: { columns: ['state'], by: 'streamId' },
    }),
  ],
);

const MAX_BEGUN_COMMANDS = 100;

const streamIdOf = (userId: number): string => `schedule-${userId}`;

/** The executor's own copy of each schedule stream. It is disposable: a gap is filled from the owner. */
@Injectable()
export class ScheduleReplica extends Rebuildable {
  readonly name = 'replica';
  private readonly store: EventStore;
  private readonly reader: StreamReader<Schedule, ScheduleEvent>;
  private readonly writers = new KeyedMutex();
  /** By user, the events of a command whose last is still to come. */
  private readonly begun = new LRUCache<number, Envelope[]>({ max: MAX_BEGUN_COMMANDS });

  constructor(
    private readonly calls: Calls,
    private readonly database: Database,
  ) {
    super();
    this.store = new EventStore(database, replicaTables);
    this.reader = new StreamReader(this.store, scheduleFold);
  }

  /** Holds every change that was acknowledged before this call, however far behind the topic is. */
  latest(userId: number): Promise<Folded<Schedule>> {
    return this.writers.runExclusive(String(userId), () => this.catchUp(userId));
  }

  /** What the topic has brought so far. The owner is asked only if that ends within a command. */
  async received(userId: number): Promise<Folded<Schedule>> {
    const held = await this.reader.load(streamIdOf(userId));
    const [last] = await this.between(userId, Math.max(0, held.version - 1), held.version);
    return last?.commandend === held.version ? held : this.latest(userId);
  }

  async current(userId: number): Promise<Schedule> {
    return (await this.latest(userId)).state;
  }

  /** An earlier version is folded from the first event, which only recovery has to pay for. */
  async at(userId: number, version: number): Promise<Schedule> {
    const latest = await this.latest(userId);
    if (latest.version <= version) return latest.state;

    const start = { state: scheduleFold.initial, version: 0, erased: false };
    return (await this.reader.advanceTo(streamIdOf(userId), start, version)).state;
  }

  /** The events after one version, through another that the replica holds. */
  async between(userId: number, after: number, through: number): Promise<Envelope[]> {
    const envelopes: Envelope[] = [];
    for (let from = after; from < through; from += EVENTS_PER_PAGE) {
      const count = Math.min(EVENTS_PER_PAGE, through - from);
      envelopes.push(...(await this.store.read(streamIdOf(userId), from, count)));
    }
    return envelopes;
  }

  /**
   * Takes an event from the topic, where it may come twice, after a gap, or with a part left out.
   * A command is stored whole, with its last event. If the others are lost by then, that is a gap.
   */
  receive(envelope: Envelope): Promise<void> {
    const { userid: userId, streamseq, commandend } = envelope;
    const earlier = this.begun.get(userId) ?? [];
    const command = earlier.at(-1)?.streamseq === streamseq - 1 ? earlier : [];
    command.push(envelope);
    if (streamseq < commandend) {
      this.begun.set(userId, command);
      return Promise.resolve();
    }
    this.begun.delete(userId);
    return this.writers.runExclusive(String(userId), async () => {
      const held = await this.reader.load(streamIdOf(userId));
      if (held.erased || streamseq <= held.version) return;
      const isNextAndWhole =
        streamseq === held.version + command.length && !command.some(isRedacted);
      if (isNextAndWhole) await this.append(userId, held, command);
      else await this.catchUp(userId);
    });
  }

  streams(userId?: number): Promise<StreamRef[]> {
    return this.store.list('schedule', userId);
  }

  async rebuild({ userId }: StreamRef): Promise<void> {
    await this.writers.runExclusive(String(userId), async () => {
      await this.database.transaction(async (manager) => {
        await manager.delete(replicaTables.streams, { id: streamIdOf(userId) });
        await manager.delete(replicaTables.events, { streamId: streamIdOf(userId) });
        await manager.delete(replicaTables.snapshots, { streamId: streamIdOf(userId) });
      });
      await this.catchUp(userId);
    });
  }

  private async catchUp(userId: number): Promise<Folded<Schedule>> {
    const caller = onBehalfOf(userId);
    let held = await this.reader.load(streamIdOf(userId));
    for (;;) {
      const { events, version } = await this.calls.send(
        ReadScheduleEvents,
        { after: held.version },
        caller,
      );
      if (events.length === 0) return held;
      held = await this.append(userId, held, events);
      const endsCommand = events.at(-1)?.commandend === held.version;
      if (held.erased || (held.version >= version && endsCommand)) return held;
    }
  }

  private async append(
    userId: number,
    held: Folded<Schedule>,
    envelopes: Envelope[],
  ): Promise<Folded<Schedule>> {
    const streamId = streamIdOf(userId);
    const advanced = await this.reader.advance(held, envelopes);
    try {
      await this.store.append({
        streamId,
        userId,
        expectedVersion: held.version,
        envelopes,
        alongside: (manager) =>
          this.reader.snapshotIfDue(manager, { id: streamId, userId }, held.version, advanced),
      });
    } catch (error) {
      if (!(error instanceof VersionConflict)) throw error;
      // Another executor copied the same events first.
      return this.reader.load(streamId);
    }
    this.reader.remember(streamId, advanced);
    return advanced;
  }
}
