import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent, EventCatalog } from '#contracts/event-catalog';
import { foldSliced, mapSliced } from '../sliced';
import { EVENTS_PER_PAGE, type EventStore } from './event-store';

const MAX_CACHED_STREAMS = 1000;
const EVENTS_PER_SNAPSHOT = 200;

/** How one kind of stream folds into state. State is plain JSON and is never mutated. */
export interface Fold<State, Event extends AnyEvent> {
  catalog: EventCatalog<Event>;
  initial: State;
  evolve: (state: State, event: Event) => State;
  /** Raise it when the shape of `State` changes: older snapshots are then ignored. */
  snapshotLayout: number;
}

export interface Folded<State> {
  state: State;
  version: number;
  erased: boolean;
}

/** Folds streams, starting from memory or a snapshot, so a read does not grow with history. */
export class StreamReader<State, Event extends AnyEvent> {
  private readonly cache = new LRUCache<string, Folded<State>>({ max: MAX_CACHED_STREAMS });

  constructor(
    private readonly store: EventStore,
    private readonly fold: Fold<State, Event>,
  ) {}

  async load(streamId: string): Promise<Folded<State>> {
    // Taken before the head is read: a cached version above the head then means the stream is gone.
    const cached = this.cache.get(streamId);
    const head = await this.store.head(streamId);
    if (head.version === 0) {
      this.cache.delete(streamId);
      return { state: this.fold.initial, ...head };
    }

    let folded =
      cached && cached.version <= head.version
        ? cached
        : await this.fromSnapshot(streamId, head.version);
    while (folded.version < head.version) {
      const page = await this.store.read(streamId, folded.version);
      if (page.length === 0) return this.afterMissingEvents(streamId);
      // The head always ends a command; events beyond it may be only part of the next.
      folded = await this.advance(
        folded,
        page.filter(({ streamseq }) => streamseq <= head.version),
      );
    }
    this.remember(streamId, folded);
    return folded;
  }

  async advance(folded: Folded<State>, envelopes: readonly Envelope[]): Promise<Folded<State>> {
    const { catalog, evolve } = this.fold;
    const events = await mapSliced(envelopes, (envelope) => catalog.decode(envelope));
    return {
      state: await foldSliced(evolve, folded.state, events),
      version: folded.version + envelopes.length,
      erased: false,
    };
  }

  /** Folds on to an earlier version than the head. */
  async advanceTo(streamId: string, start: Folded<State>, version: number): Promise<Folded<State>> {
    let folded = start;
    while (folded.version < version) {
      const count = Math.min(EVENTS_PER_PAGE, version - folded.version);
      const page = await this.store.read(streamId, folded.version, count);
      if (page.length === 0) throw new Error(`Events are missing from ${streamId}`);
      folded = await this.advance(folded, page);
    }
    return folded;
  }

  remember(streamId: string, folded: Folded<State>): void {
    this.cache.set(streamId, folded);
  }

  remembers(streamId: string): boolean {
    return this.cache.has(streamId);
  }

  forget(streamId: string): void {
    this.cache.delete(streamId);
  }

  async snapshotIfDue(
    manager: EntityManager,
    stream: { id: string; userId: number },
    versionBefore: number,
    { state, version }: Folded<State>,
  ): Promise<void> {
    if (
      Math.floor(version / EVENTS_PER_SNAPSHOT) === Math.floor(versionBefore / EVENTS_PER_SNAPSHOT)
    )
      return;
    const snapshot = { state, version, layout: this.fold.snapshotLayout };
    await this.store.saveSnapshot(manager, stream.id, stream.userId, snapshot);
  }

  /** One that lies past the head is of an import that is not committed yet. */
  private async fromSnapshot(streamId: string, head: number): Promise<Folded<State>> {
    const snapshot = await this.store.snapshot(streamId);
    return snapshot?.layout === this.fold.snapshotLayout && snapshot.version <= head
      ? { state: snapshot.state as State, version: snapshot.version, erased: false }
      : { state: this.fold.initial, version: 0, erased: false };
  }

  private async afterMissingEvents(streamId: string): Promise<Folded<State>> {
    this.forget(streamId);
    const head = await this.store.head(streamId);
    if (head.version > 0) throw new Error(`Events are missing from ${streamId}`);
    return { state: this.fold.initial, ...head };
  }
}
