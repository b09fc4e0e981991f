// IndexedDB, because its transactions are ordered across tabs. A write to localStorage can reach
// another tab late, and Web Locks are missing on a plain-HTTP home server.
import type { Tokens, TokenStore } from '#client/session';
import { get, put, resultOf, table } from './browser-database';

/** A tab that was closed during its turn holds the others up for no longer than this. */
const TURN_MS = 15_000;
const TURN_POLL_MS = 40;

async function takeTurn(): Promise<boolean> {
  const store = await table('readwrite');
  const takenAt = (await resultOf<unknown>(store.get('turn'))) ?? 0;
  const isFree = Math.abs(Date.now() - Number(takenAt)) > TURN_MS;
  if (isFree) await resultOf(store.put(Date.now(), 'turn'));
  return isFree;
}

export const browserTokens: TokenStore = {
  read: () => get('tokens') as Promise<Tokens | undefined>,
  write: (tokens) => put('tokens', tokens),
  async exclusively(work) {
    while (!(await takeTurn())) await new Promise((wake) => setTimeout(wake, TURN_POLL_MS));
    try {
      return await work();
    } finally {
      await put('turn', 0);
    }
  },
};
