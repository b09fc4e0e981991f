import { join } from 'node:path';
import type { ServiceName } from '#contracts/call';
import { SqliteBus } from '../bus/sqlite-bus';
import { LocalCache } from '../cache/local-cache';
import { LocalCalls } from '../calls/local-calls';
import { LocalSignals } from '../signals/local-signals';
import { SqliteDatabase } from '../storage/sqlite-database';
import { type Carriers, tablePrefixOf } from './carriers';

export function embeddedDatabase(dataDir: string, owner: ServiceName | 'bus'): SqliteDatabase {
  return new SqliteDatabase(join(dataDir, `${owner}.db`), tablePrefixOf(owner));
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
