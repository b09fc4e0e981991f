import { join } from 'node:path';
import { SqliteBus } from '../bus/sqlite-bus';
import { LocalCache } from '../cache/local-cache';
import { LocalCalls } from '../calls/local-calls';
import { LocalSignals } from '../signals/local-signals';
import { SqliteDatabase } from '../storage/sqlite-database';
import { type Carriers, tablePrefixOf } from './carriers';

export async function embeddedCarriers(dataDir: string): Promise<Carriers> {
  return {
    databaseOf: (service) =>
      new SqliteDatabase(join(dataDir, `${service}.db`), tablePrefixOf(service)),
    bus: await SqliteBus.open(new SqliteDatabase(join(dataDir, 'bus.db'), 'bus_')),
    calls: new LocalCalls(),
    signals: new LocalSignals(),
    cache: new LocalCache(),
  };
}
