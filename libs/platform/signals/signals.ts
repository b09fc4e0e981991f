export type SignalListener = (message: string) => void;

/** Hints between replicas: wake-ups and token deltas. One may be lost, so it never carries the only copy. */
export abstract class Signals {
  abstract publish(channel: string, message?: string): void;

  /** Returns the function that unsubscribes. */
  abstract subscribe(channel: string, listener: SignalListener): () => void;

  abstract close(): Promise<void>;
}
