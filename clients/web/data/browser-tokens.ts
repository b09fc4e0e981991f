// IndexedDB, because its transactions are ordered across tabs. A write to localStorage can reach
// another tab late, and Web Locks are missing on a plain-HTTP home server.
import type { Tokens, TokenStore } from '#client/token-store';

const TABLE = 'session';
/** A tab that was closed during its turn holds the others up for no longer than this. */
const TURN_MS = 15_000;
const TURN_POLL_MS = 40;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The browser refused storage.'));
  });
}

const opening = indexedDB.open('termwise', 1);
opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
const database = resultOf(opening);

async function table(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  return (await database).transaction(TABLE, mode).objectStore(TABLE);
}

async function put(key: string, value: unknown): Promise<void> {
  const store = await table('readwrite');
  store.put(value, key);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

async function takeTurn(): Promise<boolean> {
  const store = await table('readwrite');
  const takenAt = (await resultOf<unknown>(store.get('turn'))) ?? 0;
  const isFree = Math.abs(Date.now() - Number(takenAt)) > TURN_MS;
  if (isFree) await resultOf(store.put(Date.now(), 'turn'));
  return isFree;
}

export const browserTokens: TokenStore = {
  async read() {
    return (await resultOf<unknown>((await table('readonly')).get('tokens'))) as Tokens | undefined;
  },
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
