import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Signals } from '#platform/signals/signals';

const TICK_MS = 1000;
/** No feed is read more often than this without a signal. */
const MIN_IDLE_MS = 10_000;
const FEEDS_PER_TICK = 5;

interface Feed {
  wake(): void;
}

/**
 * Reads open feeds in turn, which finds a lost signal or an ended session. It reads the same few each
 * second however many are open, unless signals have been interrupted: then all are read in ten.
 */
@Injectable()
export class FeedSweep implements OnApplicationBootstrap, OnModuleDestroy {
  /** With when each was last read, the longest ago first. */
  private readonly feeds = new Map<Feed, number>();
  private ticks?: NodeJS.Timeout;

  constructor(private readonly signals: Signals) {}

  onApplicationBootstrap(): void {
    this.ticks = setInterval(() => this.tick(), TICK_MS);
  }

  onModuleDestroy(): void {
    clearInterval(this.ticks);
  }

  add(feed: Feed, closed: AbortSignal): void {
    if (closed.aborted) return;
    this.feeds.set(feed, performance.now());
    closed.addEventListener('abort', () => this.feeds.delete(feed));
  }

  private tick(): void {
    const now = performance.now();
    const [oldestReadAt = now] = this.feeds.values();
    // The margin covers the time that it takes to connect and subscribe again.
    const mayHaveMissed = oldestReadAt < this.signals.interruptedAt + MIN_IDLE_MS;
    const share = Math.ceil((this.feeds.size * TICK_MS) / MIN_IDLE_MS);
    let left = Math.max(FEEDS_PER_TICK, mayHaveMissed ? share : 0);
    for (const [feed, readAt] of this.feeds) {
      if (left-- === 0 || now - readAt < MIN_IDLE_MS) return;
      this.feeds.delete(feed);
      this.feeds.set(feed, now);
      feed.wake();
    }
  }
}
