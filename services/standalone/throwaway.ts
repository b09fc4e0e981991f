import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Clock } from '#platform/clock';
import type { Environment } from '#platform/settings';
import { startStandalone } from './start-standalone';

/** Runs Termwise on loopback for as long as `work` takes, and leaves nothing behind. */
export async function withThrowaway<Result>(
  { environment, clock }: { environment: Environment; clock?: Clock },
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'termwise-throwaway-'));
  try {
    const place = { DATA_DIR: folder, HOST: '127.0.0.1', PORT: '0' };
    const { url, stop } = await startStandalone({ ...environment, ...place }, clock);
    return await work(url).finally(stop);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
