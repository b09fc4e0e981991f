import { hash } from 'node:crypto';
import type { Envelope } from '#contracts/envelope';
import type { AnyEvent } from '#contracts/event-catalog';
import { parseInput, Refusal } from '#contracts/refusal';
import { type Commit, outgoingOf, replay } from '../event-store/commit';
import { envelop } from '../event-store/envelop';
import type { Receipt } from '../event-store/event-store';
import type { Folded } from '../event-store/stream-reader';
import { ownCommand, type Streams } from '../event-store/streams';
import { yieldIfBusy } from '../yield-if-busy';
import { damaged, readdressed } from './imported-envelopes';

const DERIVED_KEY_LENGTH = 32;
const MIB = 1024 * 1024;
/** Whole commands are stored, until either is reached. Other users' writes go in between. */
const EVENTS_PER_APPEND = 50;
const BYTES_PER_APPEND = MIB;
/** Each is held in memory. Within the product's limits, neither gets this large. */
const MAX_COMMAND_BYTES = 32 * MIB;
const MAX_STATE_BYTES = 64 * MIB;

export interface ExportedStream {
  userId: number;
  key?: string | undefined;
  digest: string;
  events(): AsyncIterable<unknown>;
  signal: AbortSignal;
}

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

const notEmpty = (kind: string): Refusal =>
  new Refusal(
    'conflict',
    `This account has ${kind} data already. Import into a new account.`,
  ).because({ code: 'account-not-empty' });

/** Brings one exported stream into an account. Two receipts say whether it has begun and is done. */
export class StreamImport<State, Event extends AnyEvent> {
  private bytesRead = 0;

  private constructor(
    private readonly streams: Streams<State, Event>,
    private readonly exported: ExportedStream,
    readonly key: string,
  ) {}

  /** Where someone else has the stream's key, it gets another. */
  static async open<State, Event extends AnyEvent>(
    streams: Streams<State, Event>,
    exported: ExportedStream,
  ): Promise<StreamImport<State, Event>> {
    const { userId } = exported;
    const keySchema = streams.kind.portability?.key;
    if (!keySchema) return new StreamImport(streams, exported, String(userId));

    const key = parseInput(keySchema, exported.key);
    const { erased } = await streams.dependencies.store.head(streams.streamId(key));
    const [first] = await streams.read(key, 0, 1);
    const isTaken = erased || (first !== undefined && first.userid !== userId);
    const derived = hash('sha256', `${userId}/${key}`).slice(0, DERIVED_KEY_LENGTH);
    return new StreamImport(streams, exported, isTaken ? derived : key);
  }

  get streamId(): string {
    return this.streams.streamId(this.key);
  }

  async check(): Promise<void> {
    if (await this.receipt('begun')) return;
    const { kind } = this.streams;
    const start = await this.streams.load(this.key);
    let { state } = start;
    let measureAt = MAX_STATE_BYTES;
    for await (const { after } of this.commitsOf(this.fromStart(start), state)) {
      state = after;
      if (this.bytesRead < measureAt) continue;
      // A state grows by no more than its events, so it need not be measured often.
      const room = MAX_STATE_BYTES - bytesOf(state);
      if (room < 0) throw damaged(kind.name, 'it holds more than an account can');
      measureAt = this.bytesRead + Math.max(room, MAX_COMMAND_BYTES);
    }
    const [fault] = kind.portability?.faultsOf?.(state) ?? [];
    if (fault) throw damaged(kind.name, fault);
  }

  async store(): Promise<void> {
    if (await this.receipt('done')) return;
    const begun = await this.receipt('begun');
    let folded = await this.streams.load(this.key);
    const offset = begun ? Number(begun.result) : folded.version + this.clearing(folded).length;
    const source = begun ? this.fromLastStored(folded, offset) : this.fromStart(folded);

    let firstReceipt = begun ? undefined : this.newReceipt('begun', offset);
    let waiting: Commit<State, Event>[] = [];
    const appendWaiting = async (): Promise<void> => {
      if (waiting.length > 0) folded = await this.append(folded, waiting, firstReceipt);
      [waiting, firstReceipt, this.bytesRead] = [[], undefined, 0];
    };
    for await (const commit of this.commitsOf(source, folded.state)) {
      waiting.push(commit);
      const count = waiting.reduce((sum, { events }) => sum + events.length, 0);
      if (count >= EVENTS_PER_APPEND || this.bytesRead >= BYTES_PER_APPEND) await appendWaiting();
    }
    await appendWaiting();

    const settling = this.ownEnvelopes(
      folded,
      this.streams.kind.portability?.settle?.(folded.state),
    );
    for await (const commit of this.commitsOf(settling, folded.state)) waiting.push(commit);
    await this.append(folded, waiting, this.newReceipt('done'));
  }

  private async *fromStart(start: Folded<State>): AsyncIterable<Envelope> {
    const clearing = this.clearing(start);
    yield* clearing;
    yield* this.imported(start.version + clearing.length);
  }

  private async *fromLastStored(
    { version }: Folded<State>,
    offset: number,
  ): AsyncIterable<Envelope> {
    const [last] = await this.streams.read(this.key, version - 1, 1);
    let isInStep = version === offset;
    for await (const envelope of this.imported(offset)) {
      if (envelope.streamseq === version) isInStep = envelope.commandid === last?.commandid;
      await yieldIfBusy();
      if (envelope.streamseq <= version) continue;
      if (!isInStep) break;
      yield envelope;
    }
    if (!isInStep) throw notEmpty(this.streams.kind.name);
  }

  private async *imported(offset: number): AsyncIterable<Envelope> {
    const { userId, signal } = this.exported;
    const address = { streamId: this.streamId, userId, offset };
    let commandBytes = 0;
    for await (const envelope of readdressed(this.streams.kind, this.exported.events(), address)) {
      signal.throwIfAborted();
      const bytes = bytesOf(envelope);
      this.bytesRead += bytes;
      commandBytes = envelope.streamseq === envelope.commandend ? 0 : commandBytes + bytes;
      if (commandBytes > MAX_COMMAND_BYTES)
        throw damaged(this.streams.kind.name, 'a command is too large');
      yield envelope;
    }
  }

  private clearing(start: Folded<State>): Envelope[] {
    const { name, portability } = this.streams.kind;
    const events = start.version === 0 ? [] : portability?.clear?.(start.state);
    if (start.erased || !events) throw notEmpty(name);
    return this.ownEnvelopes(start, events);
  }

  private ownEnvelopes({ version }: Folded<State>, events: Event[] = []): Envelope[] {
    const { service, clock } = this.streams.dependencies;
    const destination = {
      service,
      streamId: this.streamId,
      catalog: this.streams.kind.catalog,
      version,
    };
    const command = ownCommand(this.exported.userId, 'ImportUserData');
    return envelop(destination, events, { ...command, now: clock.now() });
  }

  private commitsOf(
    envelopes: AsyncIterable<Envelope> | Envelope[],
    start: State,
  ): AsyncIterable<Commit<State, Event>> {
    return replay(
      this.streams.kind,
      { key: this.key, userId: this.exported.userId },
      envelopes,
      start,
    );
  }

  private async append(
    before: Folded<State>,
    commits: Commit<State, Event>[],
    receipt: Receipt | undefined,
  ): Promise<Folded<State>> {
    const { kind, dependencies, readModels, reader } = this.streams;
    const { store, outbox } = dependencies;
    const [{ streamId }, { userId }] = [this, this.exported];
    const envelopes = commits.flatMap((commit) => commit.envelopes);
    const state = commits.at(-1)?.after ?? before.state;
    const after = { state, version: before.version + envelopes.length, erased: false };
    await store.append({
      streamId,
      userId,
      expectedVersion: before.version,
      envelopes,
      receipt,
      alongside: async (manager) => {
        for (const commit of commits) {
          for (const { project } of readModels) await project(manager, commit);
          await yieldIfBusy();
        }
        const republished = kind.portability?.republish ? commits : [];
        await outbox.add(
          manager,
          republished.flatMap((commit) => outgoingOf(kind, commit)),
        );
        if (receipt?.commandId !== this.commandIdOf('done')) return;
        await reader.snapshotIfDue(manager, { id: streamId, userId }, 0, after);
      },
    });
    reader.remember(streamId, after);
    return after;
  }

  private commandIdOf(stage: 'begun' | 'done'): string {
    return `import-${stage}-${this.exported.digest}`;
  }

  private newReceipt(stage: 'begun' | 'done', result?: number): Receipt {
    return { commandId: this.commandIdOf(stage), fingerprint: undefined, result };
  }

  private async receipt(stage: 'begun' | 'done'): Promise<Receipt | undefined> {
    const { store } = this.streams.dependencies;
    return (await store.lookUp(this.streamId, this.commandIdOf(stage))).receipt;
  }
}
