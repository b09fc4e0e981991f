import type { OutputOf } from '#contracts/call';
import type { ReadRun, RunUpdate, TextDelta } from '#contracts/conversation/chat';
import { Refusal, REFUSAL_STATUSES } from '#contracts/refusal';
import { WakefulLoop } from '#platform/wakeful-loop';
import type { EventStream } from '../http/event-stream';
import type { Cursor } from './cursor';
import { cardFrame, errorFrame, finishFrame, type FrameHead, textFrame } from './frames';

/** How late a stored update can be if its signal is lost. */
const POLL_MS = 1000;
const MAX_WAITING_DELTAS = 1000;

export interface RunSource {
  read(after: number | undefined): Promise<OutputOf<typeof ReadRun>>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (message: string) => void): () => void;
}

type RunEnd = Extract<RunUpdate, { kind: 'end' }>;

/** Writes one run to one client: stored updates in order, with live deltas between them. */
export class RunFollower {
  private readonly loop = new WakefulLoop(RunFollower.name, () => this.pass());
  private readonly deltas: TextDelta[] = [];
  private readAt = 0;
  private sentThrough = -1;
  private deltasFollow = -1;

  constructor(
    private readonly stream: EventStream,
    private readonly head: FrameHead,
    private readonly cursor: Cursor,
    private readonly source: RunSource,
  ) {}

  start(): void {
    if (this.stream.signal.aborted) return;
    const unsubscribe = this.source.subscribe((message) => this.onSignal(message));
    this.stream.signal.addEventListener('abort', () => {
      unsubscribe();
      void this.loop.stop();
    });
    this.loop.start();
  }

  async fail({ code, message }: Refusal): Promise<void> {
    await this.withdrawLiveText();
    await this.send(errorFrame({ message, code: String(REFUSAL_STATUSES[code]) }));
    await this.close();
  }

  private onSignal(message: string): void {
    if (message === '') this.readAt = 0;
    else if (this.deltas.length < MAX_WAITING_DELTAS) {
      this.deltas.push(JSON.parse(message) as TextDelta);
    }
    this.loop.wake();
  }

  private async pass(): Promise<number> {
    try {
      for (const delta of this.deltas.splice(0)) await this.sendDelta(delta);
      if (performance.now() >= this.readAt) await this.sendStoredUpdates();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'unavailable') throw error;
      await this.fail(error);
    }
    return this.readAt - performance.now();
  }

  private async sendDelta({ afterPosition, ...delta }: TextDelta): Promise<void> {
    // Whatever was stored before this reply began goes out first.
    if (afterPosition > this.sentThrough) await this.sendStoredUpdates();
    this.deltasFollow = Math.max(this.deltasFollow, afterPosition);
    const isOvertaken =
      afterPosition < this.deltasFollow || (this.cursor.position ?? 0) > afterPosition;
    const edit = isOvertaken ? undefined : this.cursor.takeDelta(delta);
    if (edit) await this.send(textFrame(this.head, edit));
  }

  private async sendStoredUpdates(): Promise<void> {
    this.readAt = performance.now() + POLL_MS;
    for (let hasMore = true; hasMore && !this.stream.signal.aborted;) {
      const page = await this.source.read(this.cursor.position);
      for (const { position, update } of page.updates) await this.sendUpdate(position, update);
      hasMore = page.hasMore;
      if (!hasMore) this.sentThrough = page.storedThrough;
    }
  }

  private async sendUpdate(position: number, update: RunUpdate): Promise<void> {
    if (update.kind === 'end') return this.finish(position, update);

    this.cursor.position = position;
    if (update.kind !== 'text') return this.send(cardFrame(this.head, update));
    const edit = this.cursor.takeStoredText(update);
    if (edit) await this.send(textFrame(this.head, edit));
  }

  private async finish(position: number, { outcome, error }: RunEnd): Promise<void> {
    await this.withdrawLiveText();
    const isNews = position !== this.cursor.position;
    this.cursor.position = position;
    if (isNews) await this.send(error ? errorFrame(error) : finishFrame(this.head, outcome));
    await this.close();
  }

  /** Text that was never stored is no part of the reply. */
  private async withdrawLiveText(): Promise<void> {
    for (let edit; (edit = this.cursor.withdrawLiveText());) {
      await this.send(textFrame(this.head, edit));
    }
  }

  private send(frame: object): Promise<void> {
    return this.stream.send({ id: this.cursor.toString(), data: JSON.stringify(frame) });
  }

  private async close(): Promise<void> {
    await this.stream.send({ id: this.cursor.toString(), data: '[DONE]' });
    this.stream.end();
  }
}
