import { hash } from 'node:crypto';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import { parseInput, Refusal } from '#contracts/refusal';
import { type Commit, outgoingOf, replay, type StreamRef } from '../event-store/commit';
import { envelop } from '../event-store/envelop';
import type { Folded } from '../event-store/stream-reader';
import { ownCommand, type Streams } from '../event-store/streams';
import { rewritingRows } from '../rebuild/rebuildable';
import { mapSliced, stringifySliced } from '../sliced';
import type { Work } from '../storage/database';
import { yieldIfBusy } from '../yield-if-busy';
import { damaged, readdressed } from './imported-envelopes';

const DERIVED_KEY_LENGTH = 32;
const MIB = 1024 * 1024;
/** Whole commands are written, until either is reached. Other users' writes go in between. */
const EVENTS_PER_WRITE = 50;
const CHARACTERS_PER_WRITE = MIB;
/** Each is held in memory. Within the product's limits, neither gets this large. */
const MAX_COMMAND_CHARACTERS = 32 * MIB;
const MAX_STATE_CHARACTERS = 64 * MIB;

/** A transaction that fails once another worker has taken the import over. */
export type Write = <Result>(work: Work<Result>) => Promise<Result>;

export interface ExportedStream {
  userId: number;
  key?: string | undefined;
  digest: string;
  /** Each envelope as JSON. */
  events(): AsyncIterable<string>;
  signal: AbortSignal;
  write: Write;
}

const notEmpty = (kind: string): Refusal =>
  new Refusal(
    'conflict',
    `This account has ${kind} data already. Import into a new account.`,
  ).because({ code: 'account-not-empty' });

/**
 * Brings one exported stream into an account. `prepare` does all that can fail for good, and leaves
 * the events pending, so that `discard` can take them back. Each step may be repeated.
 */
export class StreamImport<State, Event extends AnyEvent> {
  readonly streamId: string;
  private readonly stream: StreamRef;
  private charactersRead = 0;

  private constructor(
    private readonly streams: Streams<State, Event>,
    private readonly exported: ExportedStream,
    readonly key: string,
  ) {
    this.streamId = streams.streamId(key);
    this.stream = { key, userId: exported.userId };
  }

  /** Where someone else has the stream's key, it gets another. */
  static async open<State, Event extends AnyEvent>(
    streams: Streams<State, Event>,
    exported: ExportedStream,
  ): Promise<StreamImport<State, Event>> {
    const { userId } = exported;
    const keySchema = streams.kind.portability?.key;
    if (!keySchema) return new StreamImport(streams, exported, String(userId));

    const { store, held } = streams.dependencies;
    const ownerOf = async (key: string): Promise<number | 'nobody' | undefined> => {
      if ((await store.head(streams.streamId(key))).erased) return 'nobody';
      const [first] = await streams.read(key, 0, 1);
      return first?.userid ?? held.holderOf(streams.streamId(key));
    };
    const key = parseInput(keySchema, exported.key);
    const derived = hash('sha256', `${userId}/${key}`).slice(0, DERIVED_KEY_LENGTH);
    const isTaken = ((await ownerOf(key)) ?? userId) !== userId;
    const takesDerived = isTaken || (await ownerOf(derived)) === userId;
    return new StreamImport(streams, exported, takesDerived ? derived : key);
  }

  async check(): Promise<void> {
    if (await this.isImported()) return;
    const { kind } = this.streams;
    const start = await this.streams.load(this.key);
    let { state } = start;
    let measureAt = MAX_STATE_CHARACTERS;
    for await (const { after } of this.commitsAfter(start)) {
      state = after;
      if (this.charactersRead < measureAt) continue;
      // A state grows by no more than its events, so it need not be measured often.
      const room = MAX_STATE_CHARACTERS - (await stringifySliced(state)).length;
      if (room < 0) throw damaged(kind.name, 'it holds more than an account can');
      measureAt = this.charactersRead + Math.max(room, MAX_COMMAND_CHARACTERS);
    }
    const [fault] = (await kind.portability?.faultsOf?.(state, this.exported.userId)) ?? [];
    if (fault) throw damaged(kind.name, fault);
  }

  async prepare(): Promise<void> {
    if (await this.isImported()) return;
    const { kind, dependencies, reader } = this.streams;
    const { streamId, exported } = this;
    await exported.write((manager) => dependencies.held.hold(manager, streamId, exported.userId));
    if (!(await this.isHeld())) throw notEmpty(kind.name);
    await this.discard();

    let folded = await this.streams.load(this.key);
    let waiting: Commit<State, Event>[] = [];
    for await (const commit of this.commitsAfter(folded)) {
      waiting.push(commit);
      folded = { ...folded, state: commit.after, version: folded.version + commit.events.length };
      const count = waiting.reduce((sum, { events }) => sum + events.length, 0);
      if (count < EVENTS_PER_WRITE && this.charactersRead < CHARACTERS_PER_WRITE) continue;
      await this.writePending(waiting);
      [waiting, this.charactersRead] = [[], 0];
    }
    await this.writePending(waiting);
    await exported.write((manager) =>
      reader.snapshotIfDue(manager, { id: streamId, userId: exported.userId }, 0, folded),
    );
  }

  /** Moves the head over the pending events, and publishes them as it goes. */
  async commit(): Promise<void> {
    if (!(await this.isHeld())) return;
    const { kind, dependencies } = this.streams;
    const { store, held, outbox } = dependencies;
    const { streamId, exported } = this;
    const last = await held.lastVersionOf(streamId);
    for (let { version } = await store.head(streamId); version < last;) {
      const envelopes = kind.portability?.republish ? await this.nextCommands(version) : [];
      const events = await mapSliced(envelopes, (envelope) => kind.catalog.decode(envelope));
      const step = { streamId, userId: exported.userId, expectedVersion: version };
      version = envelopes.at(-1)?.streamseq ?? last;
      await exported.write(async (manager) => {
        await store.moveHead(manager, step, version);
        await outbox.add(manager, outgoingOf(kind, { events, envelopes }));
        if (version < last) return;
        const receipt = { commandId: this.commandId, fingerprint: undefined, result: undefined };
        await store.addReceipt(manager, step, receipt);
      });
    }
  }

  async discard(): Promise<void> {
    if (!(await this.isHeld())) return;
    const { kind, dependencies, readModels } = this.streams;
    const { store, held } = dependencies;
    const { streamId, stream, exported } = this;
    const { version: head } = await store.head(streamId);
    let last = await held.lastVersionOf(streamId);
    for (const model of last > head ? readModels : []) {
      await exported.write((manager) =>
        rewritingRows(model)(
          manager,
          stream,
          replay(kind, stream, store.readAll(manager, streamId)),
        ),
      );
    }
    while (last > head) {
      const versions = { head, last };
      last = await exported.write((manager) => held.dropSomePending(manager, streamId, versions));
    }
  }

  /** Also of the exported key, in case someone took that while it was being held. */
  release(): Promise<void> {
    const { userId, key = this.key, write } = this.exported;
    return write(async (manager) => {
      for (const one of new Set([this.key, key])) {
        await this.streams.dependencies.held.release(manager, this.streams.streamId(one), userId);
      }
    });
  }

  private async nextCommands(after: number): Promise<Envelope[]> {
    const { held } = this.streams.dependencies;
    const envelopes: Envelope[] = [];
    for (let end = after + EVENTS_PER_WRITE; after + envelopes.length < end;) {
      const from = after + envelopes.length;
      const page = await held.readPending(
        this.streamId,
        from,
        Math.min(EVENTS_PER_WRITE, end - from),
      );
      envelopes.push(...page);
      end = page.at(-1)?.commandend ?? from;
    }
    return envelopes;
  }

  private async writePending(commits: Commit<State, Event>[]): Promise<void> {
    const { dependencies, readModels } = this.streams;
    const { streamId, exported } = this;
    const envelopes = commits.flatMap((commit) => commit.envelopes);
    await exported.write(async (manager) => {
      await dependencies.store.addEvents(manager, { streamId, userId: exported.userId }, envelopes);
      for (const commit of commits) {
        for (const { project } of readModels) await project(manager, commit);
        await yieldIfBusy();
      }
    });
  }

  /** What clears the stream, then the exported commands, and then what settles them. */
  private async *commitsAfter(start: Folded<State>): AsyncIterable<Commit<State, Event>> {
    const { kind } = this.streams;
    let { state, version } = start;
    const parts = [
      () => this.clearing(start),
      () => this.imported(version),
      () => this.ownEnvelopes(version, kind.portability?.settle?.(state)),
    ];
    this.charactersRead = 0;
    for (const part of parts) {
      for await (const commit of replay(kind, this.stream, part(), state)) {
        [state, version] = [commit.after, version + commit.events.length];
        yield commit;
      }
    }
  }

  private async *imported(offset: number): AsyncIterable<Envelope> {
    const { kind } = this.streams;
    const address = { streamId: this.streamId, userId: this.exported.userId, offset };
    let commandStart = this.charactersRead;
    for await (const envelope of readdressed(kind, this.parsed(), address)) {
      if (this.charactersRead - commandStart > MAX_COMMAND_CHARACTERS) {
        throw damaged(kind.name, 'a command is too large');
      }
      yield envelope;
      if (envelope.streamseq === envelope.commandend) commandStart = this.charactersRead;
    }
  }

  private async *parsed(): AsyncIterable<unknown> {
    for await (const json of this.exported.events()) {
      this.exported.signal.throwIfAborted();
      this.charactersRead += json.length;
      yield JSON.parse(json);
    }
  }

  private clearing(start: Folded<State>): Envelope[] {
    const { name, portability } = this.streams.kind;
    const events = start.version === 0 ? [] : portability?.clear?.(start.state);
    if (start.erased || !events) throw notEmpty(name);
    return this.ownEnvelopes(start.version, events);
  }

  private ownEnvelopes(version: number, events: Event[] = []): Envelope[] {
    const { kind, dependencies } = this.streams;
    const { service, clock } = dependencies;
    const destination = { service, streamId: this.streamId, catalog: kind.catalog, version };
    const command = ownCommand(this.exported.userId, 'ImportUserData');
    return envelop(destination, events, { ...command, now: clock.now() });
  }

  private get commandId(): string {
    return `import-done-${this.exported.digest}`;
  }

  /** By an earlier import of the same events. */
  private async isImported(): Promise<boolean> {
    const { store } = this.streams.dependencies;
    return (await store.lookUp(this.streamId, this.commandId)).receipt !== undefined;
  }

  private async isHeld(): Promise<boolean> {
    return (await this.streams.dependencies.held.holderOf(this.streamId)) === this.exported.userId;
  }
}
