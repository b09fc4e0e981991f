import type { OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { FeedPosition, ReadFeed } from '#contracts/reminders/live-feed';
import { WakefulLoop } from '#platform/wakeful-loop';
import type { EventStream } from '../http/event-stream';

/** A signal or `FeedSweep` wakes it long before. */
const SLEEP_MS = 86_400_000;
const STREAMS = ['schedule', 'todos', 'inbox'] as const;

export const idOf = ({ schedule, todos, inbox }: FeedPosition): string =>
  `${schedule}.${todos}.${inbox}`;

export function positionOf(id: string): FeedPosition {
  const match = /^(\d{1,15})\.(\d{1,15})\.(\d{1,15})$/.exec(id);
  if (!match) throw new Refusal('invalid-input', 'Last-Event-ID: this is no id of the live feed.');
  return { schedule: Number(match[1]), todos: Number(match[2]), inbox: Number(match[3]) };
}

type FeedPage = OutputOf<typeof ReadFeed>;

export interface FeedSource {
  /** Refuses once the client's token no longer holds. */
  read(after: number): Promise<FeedPage>;
  /** Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
}

/** Writes one user's feed to one client, from a position or else from the present. */
export class FeedFollower {
  private readonly loop = new WakefulLoop(FeedFollower.name, () => this.pass());
  private isReady = false;

  constructor(
    private readonly stream: EventStream,
    private readonly source: FeedSource,
    private position: FeedPosition | undefined,
  ) {}

  wake(): void {
    this.loop.wake();
  }

  start(): void {
    if (this.stream.signal.aborted) return;
    const unsubscribe = this.source.subscribe(() => this.loop.wake());
    this.stream.signal.addEventListener('abort', () => {
      unsubscribe();
      void this.loop.stop();
    });
    this.loop.start();
  }

  private async pass(): Promise<number> {
    try {
      await this.sendPage(await this.source.read(this.position?.inbox ?? 0));
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'unavailable') throw error;
      this.stream.end();
    }
    return SLEEP_MS;
  }

  private async sendPage({ position: latest, due }: FeedPage): Promise<void> {
    const seen = this.position ?? latest;
    let reached = seen;
    for (const { version, reminder } of due) {
      reached = { ...reached, inbox: version };
      await this.send('reminder', reminder, reached);
    }
    for (const name of STREAMS.filter((one) => latest[one] !== seen[one])) {
      reached = { ...reached, [name]: latest[name] };
      await this.send(name, { version: latest[name] }, reached);
    }
    this.position = latest;
    if (!this.isReady) await this.send('ready', {}, latest);
    this.isReady = true;
  }

  private send(event: string, data: object, position: FeedPosition): Promise<void> {
    return this.stream.send({ id: idOf(position), event, data: JSON.stringify(data) });
  }
}
