import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ServiceName } from '#contracts/call';
import { SqliteBus } from '../bus/sqlite-bus';
import { LocalCache } from '../cache/local-cache';
import { LocalCalls } from '../calls/local-calls';
import { LocalSignals } from '../signals/local-signals';
import { SqliteDatabase } from '../storage/sqlite-database';
import { type Carriers, tablePrefixOf } from './carriers';

/** The folder may be one that others can read. SQLite gives new journals the database's mode. */
function privateDatabaseFile(path: string): string {
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync))
    chmodSync(file, 0o600);
  return path;
}

export function embeddedDatabase(dataDir: string, owner: ServiceName | 'bus'): SqliteDatabase {
  return new SqliteDatabase(
    privateDatabaseFile(join(dataDir, `${owner}.db`)),
    tablePrefixOf(owner),
  );
}

export async function embeddedCarriers(dataDir: string): Promise<Carriers> {
  return {
    databaseOf: (service) => embeddedDatabase(dataDir, service),
    bus: await SqliteBus.open(embeddedDatabase(dataDir, 'bus')),
    calls: new LocalCalls(),
    signals: new LocalSignals(),
    cache: new LocalCache(),
  };
}
