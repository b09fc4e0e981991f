export type SignalListener = (message: string) => void;

/** Hints between replicas: wake-ups and token deltas. One may be lost, so it never carries the only copy. */
export abstract class Signals {
  /** How often to look for work whose signal has not come, and so how late that work can be. */
  abstract readonly pollMs: number;

  /** When signals last could not get through, by `performance.now()`. */
  abstract readonly interruptedAt: number;

  abstract publish(channel: string, message?: string): void;

  /** Returns the function that unsubscribes. */
  abstract subscribe(channel: string, listener: SignalListener): () => void;

  abstract close(): Promise<void>;
}
