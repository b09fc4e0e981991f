import { useEffect } from 'react';
import { resumableStream } from '#client/resumable-stream';
import { api } from '../data/api';
import { sendWaitingMarks } from '../data/marks';
import { Store, useStore } from '../data/store';
import { announce } from './announce';
import { refreshSoon } from './refresh-soon';
import type { Reminder } from './reminder';

/** The stream also ends when its token expires. That is no outage. */
const OFFLINE_AFTER_MS = 2000;
const NEXT_TRY_MS = 15_000;

const isConnected = new Store(true);
let outage: ReturnType<typeof setTimeout> | undefined;

function onConnection(isOpen: boolean): void {
  if (!isOpen) {
    outage ??= setTimeout(() => isConnected.set(false), OFFLINE_AFTER_MS);
    return;
  }
  clearTimeout(outage);
  outage = undefined;
  isConnected.set(true);
  void sendWaitingMarks();
}

class LiveFeed {
  private connection: AbortController | undefined;
  private lastEventId: string | undefined;
  /** The feed opens with the reminders that wait in the inbox. Those are no news. */
  private hasCaughtUp = false;

  open(): void {
    if (this.connection) return;
    this.connection = new AbortController();
    void this.follow(this.connection.signal);
  }

  close(): void {
    this.connection?.abort();
    this.connection = undefined;
  }

  /** Saves waiting for a dead connection to time out, or for the next try. */
  reconnect(): void {
    if (!this.connection) return;
    this.close();
    this.open();
  }

  /** Leaves the announcing to another tab, and so has nothing to catch up on later. */
  handOver(): void {
    this.close();
    this.lastEventId = undefined;
    this.hasCaughtUp = false;
  }

  private async follow(signal: AbortSignal): Promise<void> {
    const connect = (headers: Record<string, string>): Promise<Response> =>
      api.open('get', '/events', { headers, signal });
    while (!signal.aborted) {
      try {
        const options = { signal, onConnection, lastEventId: this.lastEventId };
        for await (const { id, event, data } of resumableStream(connect, options)) {
          this.lastEventId = id ?? this.lastEventId;
          if (event === 'ready') this.hasCaughtUp = true;
          if (event === 'reminder' && this.hasCaughtUp) announce(JSON.parse(data) as Reminder);
          refreshSoon();
        }
      } catch {
        onConnection(false);
        await new Promise((wake) => setTimeout(wake, NEXT_TRY_MS));
      }
    }
  }
}

/** A browser holds six connections to a host, so a hidden tab gives up its own to the latest tab. */
function keepOpen(feed: LiveFeed, signal: AbortSignal): void {
  const otherTabs = new BroadcastChannel('termwise.feed');
  const takeOver = (): void => {
    feed.open();
    otherTabs.postMessage('taken');
  };
  otherTabs.onmessage = () => document.hidden && feed.handOver();
  document.addEventListener('visibilitychange', () => document.hidden || takeOver(), { signal });
  for (const change of ['online', 'offline'])
    addEventListener(change, () => feed.reconnect(), { signal });
  signal.addEventListener('abort', () => {
    feed.close();
    otherTabs.close();
  });
  takeOver();
}

/** Keeps the screen current and announces reminders. Tells whether the server can be reached. */
export function useLiveFeed(): boolean {
  useEffect(() => {
    const mounted = new AbortController();
    keepOpen(new LiveFeed(), mounted.signal);
    return () => mounted.abort();
  }, []);
  return useStore(isConnected);
}
