import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { jobs } from '../leases/job-queue';
import type { Database } from '../storage/database';
import { Storage } from '../storage/migration';
import { column, Table } from '../storage/table';

export const REBUILD_QUEUE = 'rebuilds';
const POLL_MS = 200;
const MAX_UNCLAIMED_MS = 20_000;

export interface RebuildRequest {
  /** All of them if absent. */
  names?: string[];
  /** Everyone if absent. */
  userId?: number;
}

export interface RebuildReport {
  /** The names of all that the service can rebuild. */
  known: string[];
  rebuilt: { name: string; streams: number; failedKeys: string[] }[];
}

export const rebuildReports = new Table({
  name: 'rebuild_reports',
  columns: { id: column.key(), report: column.json<RebuildReport>() },
  primaryKey: ['id'],
});

export const rebuildStorage = Storage.created('rebuilds', '2026-12-25', [rebuildReports]);

/** Leaves a job for the running service and waits for its report; `undefined` if none comes. */
export async function requestRebuild(
  database: Database,
  request: RebuildRequest,
): Promise<RebuildReport | undefined> {
  const key = { queue: REBUILD_QUEUE, id: randomUUID() };
  const unclaimed = { userId: 0, availableAt: 0, owner: null, epoch: 0, attempts: 0 };
  const job = { ...key, ...unclaimed, payload: JSON.stringify(request) };
  await database.use((manager) => manager.insert(jobs, job));

  // A worker keeps renewing its lease, so this waits for as long as the work goes on.
  let lastSeenHeldAt = performance.now();
  while (performance.now() - lastSeenHeldAt < MAX_UNCLAIMED_MS) {
    await sleep(POLL_MS);
    const [row, now] = await database.use(
      async (manager) => [await manager.findOneBy(jobs, key), await database.now(manager)] as const,
    );
    if (!row) break;
    if (row.availableAt > now) lastSeenHeldAt = performance.now();
  }

  return database.use(async (manager) => {
    const row = await manager.findOneBy(rebuildReports, { id: key.id });
    await manager.delete(jobs, key);
    await manager.delete(rebuildReports, { id: key.id });
    return row?.report;
  });
}
