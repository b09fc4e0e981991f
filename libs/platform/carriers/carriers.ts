import type { ServiceName } from '#contracts/call';
import type { Bus } from '../bus/bus';
import type { Cache } from '../cache/cache';
import type { CallTransport } from '../calls/call-transport';
import type { Signals } from '../signals/signals';
import type { Database } from '../storage/database';

/** All that differs between the embedded and the distributed mode. */
export interface Carriers {
  databaseOf(service: ServiceName): Database;
  bus: Bus;
  calls: CallTransport;
  signals: Signals;
  cache: Cache;
}

export function tablePrefixOf(owner: string): string {
  return `${owner.replace('-', '_')}_`;
}

export async function closeCarriers({ bus, calls, signals, cache }: Carriers): Promise<void> {
  await Promise.all([bus.close(), calls.close(), signals.close(), cache.close()]);
}
