import { closeSync, fsyncSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { StartError } from '../settings';

const MAX_LOCK_ATTEMPTS = 100;
const LOCK_RETRY_MS = 50;

/** All the write locks or none: the server may hold one of them while it waits for another. */
async function lockAll(paths: string[]): Promise<Libsql.Database[]> {
  for (let attempt = 0; attempt < MAX_LOCK_ATTEMPTS; attempt++) {
    const locks = paths.map((path) => new Libsql(path));
    try {
      for (const lock of locks) lock.exec('BEGIN IMMEDIATE');
      return locks;
    } catch {
      release(locks);
      await sleep(LOCK_RETRY_MS);
    }
  }
  throw new StartError('The server was too busy for a backup. Try again, or stop it first.');
}

function release(locks: Libsql.Database[]): void {
  for (const lock of locks) {
    if (lock.inTransaction) lock.exec('ROLLBACK');
    lock.close();
  }
}

/** Copies several databases as they are at one instant. A running server's writes wait meanwhile. */
export async function copyDatabases(copies: { from: string; to: string }[]): Promise<void> {
  const locks = await lockAll(copies.map(({ from }) => from));
  try {
    for (const { from, to } of copies) {
      // SQLite would make a file that everyone can read, and would not wait for the disk.
      const copy = openSync(to, 'wx', 0o600);
      const source = new Libsql(from);
      source.prepare('VACUUM INTO ?').run([to]);
      source.close();
      fsyncSync(copy);
      closeSync(copy);
    }
  } finally {
    release(locks);
  }
}
