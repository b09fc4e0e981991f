import { Injectable } from '@nestjs/common';
import { Identity } from '../identity';
import { setting, Settings } from '../settings';
import { Database } from '../storage/database';
import { insertIfAbsent } from '../storage/insert-rows';
import { Storage } from '../storage/migration';
import { column, Table } from '../storage/table';

const MAX_EXCESS_MS = 60_000;

const leases = new Table({
  name: 'leases',
  columns: { name: column.key(), owner: column.key(), expiresAt: column.integer() },
  primaryKey: ['name'],
});

export const leaseStorage = Storage.created('leases', '2026-12-25', [leases]);

export const leaseSettings = {
  LEASE_MS: setting.integer(500).default(15_000),
  /** Only right where a service has one replica: whoever held a lease before this start is dead. */
  TAKE_OVER_LEASES: setting.flag().default(false),
};

/** Named duties that one replica at a time carries out. */
@Injectable()
export class Leases {
  readonly durationMs: number;
  private readonly takesOver: boolean;

  constructor(
    private readonly database: Database,
    private readonly identity: Identity,
    settings: Settings,
  ) {
    const { LEASE_MS, TAKE_OVER_LEASES } = settings.read(leaseSettings);
    this.durationMs = LEASE_MS;
    this.takesOver = TAKE_OVER_LEASES;
  }

  /** Takes or renews a lease, and says whether this replica now holds it. */
  acquire(name: string): Promise<boolean> {
    const owner = this.identity.replicaId;
    return this.database.use(async (manager) => {
      const now = await this.database.now(manager);
      const lease = { name, owner, expiresAt: now + this.durationMs };
      const present = await manager.findOneBy(leases, { name });
      if (!present) {
        await insertIfAbsent(manager, leases, lease);
        return manager.existsBy(leases, { name, owner });
      }
      const leftMs = present.expiresAt - now;
      // One that lasts far longer than a lease can was taken while the clock was ahead.
      const isRunning = leftMs > 0 && leftMs < this.durationMs + MAX_EXCESS_MS;
      if (present.owner !== owner && isRunning && !this.takesOver) return false;
      const { affected } = await manager.update(leases, present, lease);
      return affected === 1;
    });
  }

  async release(name: string): Promise<void> {
    await this.database.use((manager) =>
      manager.delete(leases, { name, owner: this.identity.replicaId }),
    );
  }
}
