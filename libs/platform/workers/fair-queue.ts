import { Refusal } from '#contracts/refusal';

const MAX_TASKS = 1000;
const MAX_TASKS_PER_USER = 20;

/** Whom work is for. `signal` aborts when nobody waits for it any more. */
export interface Requester {
  /** 0 for work that is no one user's, and that its callers bound. */
  userId: number;
  signal?: AbortSignal | undefined;
}

interface Share {
  /** Each starts one task. */
  waiting: Set<() => void>;
  running: number;
  /** Its tasks that have not ended. */
  size: number;
  /** 0 until a task of this user has started. */
  lastTurn: number;
}

/**
 * Runs a few tasks at once. The user who has waited longest for a turn goes next, and nobody gets
 * the last slot as well, so one user's backlog never delays another's task.
 */
export class FairQueue {
  private readonly shares = new Map<number, Share>();
  private size = 0;
  private running = 0;
  private turns = 0;

  constructor(
    private readonly slots: number,
    /** What the work is called in a refusal. */
    private readonly activity: string,
  ) {}

  async run<Result>({ userId, signal }: Requester, task: () => Promise<Result>): Promise<Result> {
    signal?.throwIfAborted();
    const share = this.admit(userId);
    try {
      await this.turnOf(share, signal);
      return await task().finally(() => {
        share.running -= 1;
        this.running -= 1;
      });
    } finally {
      this.size -= 1;
      if (--share.size === 0) this.shares.delete(userId);
      this.startNext();
    }
  }

  private admit(userId: number): Share {
    const share = this.shares.get(userId) ?? {
      waiting: new Set(),
      running: 0,
      size: 0,
      lastTurn: 0,
    };
    if (userId !== 0 && share.size >= MAX_TASKS_PER_USER) {
      throw new Refusal('rate-limited', `${this.activity} is busy with your earlier requests.`);
    }
    if (this.size >= MAX_TASKS) {
      throw new Refusal('unavailable', `${this.activity} is busy. Try again shortly.`);
    }
    this.size += 1;
    share.size += 1;
    this.shares.set(userId, share);
    return share;
  }

  private turnOf(share: Share, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        share.waiting.delete(start);
        reject(signal?.reason as Error);
      };
      const start = (): void => {
        signal?.removeEventListener('abort', leave);
        share.waiting.delete(start);
        share.running += 1;
        share.lastTurn = ++this.turns;
        this.running += 1;
        resolve();
      };
      signal?.addEventListener('abort', leave, { once: true });
      share.waiting.add(start);
      this.startNext();
    });
  }

  private startNext(): void {
    if (this.running === this.slots) return;
    const slotsPerUser = Math.max(1, this.slots - 1);
    const [next] = [...this.shares.values()]
      .filter(({ waiting, running }) => waiting.size > 0 && running < slotsPerUser)
      .sort((a, b) => a.lastTurn - b.lastTurn);
    const [start] = next?.waiting ?? [];
    start?.();
  }
}
