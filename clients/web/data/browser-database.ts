// One IndexedDB table, for what the signed-in student keeps in this browser.
const TABLE = 'session';

type Key = 'tokens' | 'turn' | 'preview';

export function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The browser refused storage.'));
  });
}

const opening = indexedDB.open('termwise', 1);
opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
const database = resultOf(opening);

export async function table(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  return (await database).transaction(TABLE, mode).objectStore(TABLE);
}

export async function put(key: Key, value: unknown): Promise<void> {
  const store = await table('readwrite');
  store.put(value, key);
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

export async function get(key: Key): Promise<unknown> {
  return resultOf<unknown>((await table('readonly')).get(key));
}
