import { LRUCache } from 'lru-cache';
import { Cache, type Count } from './cache';

const MAX_ENTRIES = 20_000;

export class LocalCache extends Cache {
  private readonly entries = new LRUCache<string, string>({ max: MAX_ENTRIES, ttlResolution: 0 });

  get(key: string): Promise<string | undefined> {
    return Promise.resolve(this.entries.get(key));
  }

  set(key: string, value: string, lifetimeMs: number): Promise<void> {
    this.entries.set(key, value, { ttl: lifetimeMs });
    return Promise.resolve();
  }

  delete(key: string): Promise<void> {
    this.entries.delete(key);
    return Promise.resolve();
  }

  increment(key: string, windowMs: number): Promise<Count> {
    const count = Number(this.entries.get(key) ?? 0) + 1;
    this.entries.set(key, String(count), { ttl: windowMs, noUpdateTTL: count > 1 });
    return Promise.resolve({ count, resetsInMs: this.entries.getRemainingTTL(key) });
  }

  close(): Promise<void> {
    this.entries.clear();
    return Promise.resolve();
  }
}
