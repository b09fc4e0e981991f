export interface Count {
  count: number;
  resetsInMs: number;
}

/** Short-lived values that replicas share. While it is away, it answers `undefined` and never throws. */
export abstract class Cache {
  abstract get(key: string): Promise<string | undefined>;

  abstract set(key: string, value: string, lifetimeMs: number): Promise<void>;

  abstract delete(key: string): Promise<void>;

  /** Counts within a window that starts with the key's first increment. */
  abstract increment(key: string, windowMs: number): Promise<Count | undefined>;

  abstract close(): Promise<void>;
}
