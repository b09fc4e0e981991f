import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import type { CommandContext, ServiceName } from '#contracts/call';
import { type Envelope, MAX_EVENT_BYTES } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import { Refusal } from '#contracts/refusal';
import type { Decision } from '#domain/decider';
import type { Outbox } from '../bus/outbox';
import type { Clock } from '../clock';
import { foldSliced, mapSliced } from '../sliced';
import type { ErasedUsers } from '../user-data/erased-users';
import {
  type Commit,
  outgoingOf,
  type Projection,
  type Publication,
  type ReadModel,
} from './commit';
import { envelop } from './envelop';
import { type EventStore, type ListedStream, type Receipt, VersionConflict } from './event-store';
import type { HeldStreams } from './held-streams';
import { KeyedMutex } from './keyed-mutex';
import type { Portability } from './portability';
import { type Fold, type Folded, StreamReader } from './stream-reader';

export type { Commit, Projection };

const MAX_APPEND_ATTEMPTS = 12;
const CONFLICT_BACKOFF_MS = 10;
/** More than an envelope adds to its event. */
const ENVELOPE_BYTES = 4096;

export interface StreamKind<State, Event extends AnyEvent>
  extends Fold<State, Event>, Publication<Event> {
  /** Stream ids are `<name>-<key>`. */
  name: string;
  /** Without it, the streams of this kind are left out of a user's export. */
  portability?: Portability<State, Event>;
}

export interface StreamDependencies {
  service: ServiceName;
  store: EventStore;
  held: HeldStreams;
  outbox: Outbox;
  clock: Clock;
  erasedUsers: ErasedUsers;
}

/** It is called again if another replica writes first, so it must be pure. */
export type Decide<State, Event, Result> = (
  state: State,
  at: { now: Date; version: number },
) => Decision<Event, Result> | Promise<Decision<Event, Result>>;

export class StreamErased extends Refusal {
  constructor() {
    super('not-found', 'This has been deleted.');
  }
}

/** A command that a service gives itself, with nobody waiting to repeat it. */
export function ownCommand(
  userId: number,
  commandName: string,
  actor: CommandContext['actor'] = 'system',
): CommandContext {
  return { userId, actor, commandName, commandId: randomUUID() };
}

function storedResult(receipt: Receipt, context: CommandContext): unknown {
  if (receipt.fingerprint !== context.fingerprint) {
    throw new Refusal('key-reused', 'This idempotency key was used for another request.');
  }
  return receipt.result;
}

/** The one command handler: load, check the receipt, decide, append at the version that was loaded. */
export class Streams<State, Event extends AnyEvent> {
  readonly readModels: ReadModel<State, Event>[] = [];
  readonly reader: StreamReader<State, Event>;
  private readonly writers = new KeyedMutex();
  private readonly projections: Projection<State, Event>[] = [];

  constructor(
    readonly kind: StreamKind<State, Event>,
    readonly dependencies: StreamDependencies,
  ) {
    this.reader = new StreamReader(dependencies.store, kind);
  }

  /** For what a new commit sets going: jobs, counters, signals. It never sees a replayed one. */
  addProjection(projection: Projection<State, Event>): void {
    this.projections.push(projection);
  }

  addReadModel(model: ReadModel<State, Event>): void {
    this.readModels.push(model);
    this.projections.push(model.project);
  }

  /** One user's streams of this kind, or everyone's. */
  list(userId?: number): Promise<ListedStream[]> {
    return this.dependencies.store.list(this.kind.name, userId);
  }

  load(key: string | number): Promise<Folded<State>> {
    return this.reader.load(this.streamId(key));
  }

  /** Whether this process knows, without asking the database, that the stream has begun. */
  hasSeen(key: string | number): boolean {
    return this.reader.remembers(this.streamId(key));
  }

  /** Cheaper than `load`, since it folds nothing. */
  async versionOf(key: string | number): Promise<number> {
    return (await this.dependencies.store.head(this.streamId(key))).version;
  }

  /** One page of the events after a version. */
  read(key: string | number, after: number, limit?: number): Promise<Envelope[]> {
    return this.dependencies.store.read(this.streamId(key), after, limit);
  }

  erase(manager: EntityManager, key: string | number, userId: number): Promise<void> {
    this.reader.forget(this.streamId(key));
    return this.dependencies.store.erase(manager, this.streamId(key), userId);
  }

  execute<Result>(
    key: string | number,
    context: CommandContext,
    decide: Decide<State, Event, Result>,
  ): Promise<Result> {
    return this.writers.runExclusive(String(key), async () => {
      for (let attempt = 1; attempt <= MAX_APPEND_ATTEMPTS; attempt++) {
        try {
          return await this.attempt(String(key), context, decide);
        } catch (error) {
          if (!(error instanceof VersionConflict)) throw error;
          await sleep(Math.random() * attempt * CONFLICT_BACKOFF_MS);
        }
      }
      throw new Refusal('unavailable', 'Too many changes at once. Try again.');
    });
  }

  private async attempt<Result>(
    key: string,
    context: CommandContext,
    decide: Decide<State, Event, Result>,
  ): Promise<Result> {
    const { store, clock, erasedUsers } = this.dependencies;
    const before = await this.load(key);
    if (before.erased || (before.version === 0 && (await erasedUsers.has(context.userId)))) {
      throw new StreamErased();
    }
    // If the command commits elsewhere after this check, the append conflicts and we come back here.
    const { receipt, isHeld } = await store.lookUp(this.streamId(key), context.commandId);
    if (receipt) return storedResult(receipt, context) as Result;
    if (isHeld)
      throw new Refusal('unavailable', 'An import is being stored. Try again when it is done.');

    const now = clock.now();
    const decision = await decide(before.state, { now, version: before.version });
    if (decision.events.length > 0) await this.commit(key, before, decision, { ...context, now });
    return decision.result;
  }

  private async commit(
    key: string,
    before: Folded<State>,
    decision: Decision<Event, unknown>,
    context: CommandContext & { now: Date },
  ): Promise<void> {
    const { service, store, outbox } = this.dependencies;
    const { catalog } = this.kind;
    const { userId, commandId, fingerprint } = context;
    const streamId = this.streamId(key);
    const events = await mapSliced(decision.events, (event) => this.checked(event));
    const destination = { service, streamId, catalog, version: before.version };
    const envelopes = envelop(destination, events, context);
    const after = {
      state: await foldSliced(this.kind.evolve, before.state, events),
      version: before.version + events.length,
      erased: false,
    };
    const commit = { key, userId, events, envelopes, before: before.state, after: after.state };

    await store.append({
      streamId,
      userId,
      expectedVersion: before.version,
      envelopes,
      receipt: { commandId, fingerprint, result: decision.result },
      alongside: async (manager) => {
        await outbox.add(manager, outgoingOf(this.kind, commit));
        for (const project of this.projections) await project(manager, commit);
        await this.reader.snapshotIfDue(manager, { id: streamId, userId }, before.version, after);
      },
    });
    this.reader.remember(streamId, after);
  }

  /** What passes here can be read back, published, and imported again. */
  private checked(event: Event): Event {
    if (Buffer.byteLength(JSON.stringify(event)) > MAX_EVENT_BYTES - ENVELOPE_BYTES) {
      throw new Refusal('too-large', 'This is too large to be stored.');
    }
    return this.kind.catalog.check(event);
  }

  streamId(key: string | number): string {
    return `${this.kind.name}-${key}`;
  }
}
