import { createHash } from 'node:crypto';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import { parseInput, Refusal } from '#contracts/refusal';
import type { ExportedStream } from '#contracts/user-data';
import { outgoingOf, replay, type StreamRef } from '../event-store/commit';
import { envelop } from '../event-store/envelop';
import { VersionConflict } from '../event-store/event-store';
import type { Folded } from '../event-store/stream-reader';
import { ownCommand, type Streams } from '../event-store/streams';
import { damaged, readdressed } from './transfer-envelopes';

const DERIVED_KEY_LENGTH = 32;

/** An import of one stream that has passed every check. */
export interface StreamImport {
  key: string;
  store: () => Promise<void>;
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

const notEmpty = (kind: string): Refusal =>
  new Refusal('conflict', `This account has ${kind} data already. Import into a new account.`);

/** Takes the streams of one kind out of an account, and into another. */
export class StreamTransfer<State, Event extends AnyEvent> {
  constructor(private readonly source: Streams<State, Event>) {}

  async export(userId: number): Promise<ExportedStream[]> {
    const { kind, dependencies } = this.source;
    const exported: ExportedStream[] = [];
    for (const { key } of await this.source.list(userId)) {
      const { version } = await dependencies.store.head(this.source.streamId(key));
      const events = await this.source.read(key, 0, version);
      exported.push({ kind: kind.name, ...(kind.portability?.key && { key }), events });
    }
    return exported;
  }

  async prepare(exported: ExportedStream, userId: number): Promise<StreamImport> {
    const { kind, dependencies } = this.source;
    const key = await this.keyFor(exported, userId);
    const streamId = this.source.streamId(key);
    // The receipt under this id makes a repeat pass over what the first try has stored.
    const commandId = `import-${digest(JSON.stringify(exported.events))}`;
    if (await dependencies.store.receipt(streamId, commandId)) {
      return { key, store: () => Promise.resolve() };
    }

    const start = await this.untouched(key);
    const address = { streamId, userId, offset: start.version };
    const envelopes = readdressed(kind, exported.events, address);
    const state = await this.stateAfter({ key, userId }, start.state, envelopes);
    const version = start.version + envelopes.length;
    const settling = envelop(
      { service: dependencies.service, streamId, catalog: kind.catalog, version },
      kind.portability?.settle?.(state) ?? [],
      { ...ownCommand(userId, 'ImportUserData'), now: dependencies.clock.now() },
    );
    const all = [...envelopes, ...settling];
    return { key, store: () => this.append({ key, userId }, start, all, commandId) };
  }

  private async keyFor(exported: ExportedStream, userId: number): Promise<string> {
    const { kind, dependencies } = this.source;
    if (!kind.portability?.key) return String(userId);

    const key = parseInput(kind.portability.key, exported.key);
    const { erased } = await dependencies.store.head(this.source.streamId(key));
    const [first] = await this.source.read(key, 0, 1);
    const isTaken = erased || (first !== undefined && first.userid !== userId);
    return isTaken ? digest(`${userId}/${key}`).slice(0, DERIVED_KEY_LENGTH) : key;
  }

  /** Merely looking at an account may open a stream, which still counts as empty. */
  private async untouched(key: string): Promise<Folded<State>> {
    const folded = await this.source.load(key);
    const [first] = await this.source.read(key, 0, 1);
    const isOnlyOpened = folded.version === 1 && first?.actor === 'system';
    const isEmpty = !folded.erased && (folded.version === 0 || isOnlyOpened);
    if (!isEmpty) throw notEmpty(this.source.kind.name);
    return folded;
  }

  private async stateAfter(stream: StreamRef, start: State, envelopes: Envelope[]): Promise<State> {
    const { kind } = this.source;
    let state = start;
    for await (const { after } of replay(kind, stream, envelopes, start)) state = after;
    const [fault] = kind.portability?.faultsOf?.(state) ?? [];
    if (fault) throw damaged(kind.name, fault);
    return state;
  }

  private async append(
    stream: StreamRef,
    start: Folded<State>,
    envelopes: Envelope[],
    commandId: string,
  ): Promise<void> {
    const { kind, dependencies, readModels } = this.source;
    const { store, outbox } = dependencies;
    const streamId = this.source.streamId(stream.key);
    const { userId } = stream;
    await store
      .append({
        streamId,
        userId,
        expectedVersion: start.version,
        envelopes,
        receipt: { commandId, fingerprint: undefined, result: undefined },
        alongside: async (manager) => {
          let { state } = start;
          for await (const commit of replay(kind, stream, envelopes, start.state)) {
            for (const { project } of readModels) await project(manager, commit);
            if (kind.portability?.republish) await outbox.add(manager, outgoingOf(kind, commit));
            state = commit.after;
          }
          const version = start.version + envelopes.length;
          const snapshot = { state, version, layout: kind.snapshotLayout };
          await store.saveSnapshot(manager, streamId, userId, snapshot);
        },
      })
      .catch((error: unknown) => {
        throw error instanceof VersionConflict ? notEmpty(kind.name) : error;
      });
  }
}
