import type { EntityManager } from 'typeorm';
import type { AnyEvent } from '#contracts/event-catalog';
import { type Commit, type ReadModel, replay, type StreamRef } from '../event-store/commit';
import type { Streams } from '../event-store/streams';
import type { Database } from '../storage/database';

/** Derived data that `termwise rebuild` can write anew. A provider that extends it is found. */
export abstract class Rebuildable {
  abstract readonly name: string;

  /** One user's streams, or everyone's. */
  abstract streams(userId?: number): Promise<StreamRef[]>;

  abstract rebuild(stream: StreamRef): Promise<void>;
}

/** One stream's commits from the first, in a transaction that keeps its writers waiting. */
type Rewrite<State, Event> = (
  manager: EntityManager,
  stream: StreamRef,
  commits: AsyncIterable<Commit<State, Event>>,
) => Promise<void>;

function fromStream<State, Event extends AnyEvent>(
  source: Streams<State, Event>,
  database: Database,
  { name, rewrite }: { name: string; rewrite: Rewrite<State, Event> },
): Rebuildable {
  const { kind, dependencies, reader } = source;
  const { store } = dependencies;
  return {
    name,
    streams: (userId) => source.list(userId),
    async rebuild(stream): Promise<void> {
      const streamId = source.streamId(stream.key);
      await database.transaction(async (manager) => {
        await store.lock(manager, streamId);
        await rewrite(manager, stream, replay(kind, stream, store.readAll(manager, streamId)));
      });
      reader.forget(streamId);
    },
  };
}

function rewritingSnapshot<State, Event extends AnyEvent>(
  source: Streams<State, Event>,
): Rewrite<State, Event> {
  return async (manager, { key, userId }, commits) => {
    const snapshot = { state: source.kind.initial, version: 0, layout: source.kind.snapshotLayout };
    for await (const { after, events } of commits) {
      snapshot.state = after;
      snapshot.version += events.length;
    }
    // A stream that was erased meanwhile must leave no row behind.
    if (snapshot.version === 0) return;
    await source.dependencies.store.saveSnapshot(manager, source.streamId(key), userId, snapshot);
  };
}

export function rewritingRows<State, Event>(model: ReadModel<State, Event>): Rewrite<State, Event> {
  return async (manager, stream, commits) => {
    await model.clear(manager, stream);
    for await (const commit of commits) await model.project(manager, commit);
  };
}

/** The snapshots and the read models of one kind of stream. */
export function rebuildablesOf<State, Event extends AnyEvent>(
  source: Streams<State, Event>,
  database: Database,
): Rebuildable[] {
  return [
    { name: `${source.kind.name}-snapshots`, rewrite: rewritingSnapshot(source) },
    ...source.readModels.map((model) => ({ name: model.name, rewrite: rewritingRows(model) })),
  ].map((part) => fromStream(source, database, part));
}
