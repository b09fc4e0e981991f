import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_BUSY_MS = 2;

let busySince: number | undefined;

/** Whether the event loop has not turned for a moment, counted from the first time that anyone asked. */
export function isBusy(): boolean {
  if (busySince !== undefined) return performance.now() - busySince > MAX_BUSY_MS;
  busySince = performance.now();
  setImmediate(() => (busySince = undefined));
  return false;
}

/**
 * Lets other users' requests in. Long work calls it between steps: an `await` alone does not yield,
 * and neither does a query on embedded storage.
 */
export async function yieldIfBusy(): Promise<void> {
  if (!isBusy()) return;
  await nextTurn();
  // The next step counts towards the new turn.
  isBusy();
}
