import { setImmediate as nextTurn } from 'node:timers/promises';

const MAX_BUSY_MS = 2;

let busySince: number | undefined;

/**
 * Lets other users' requests in, if the event loop has not turned for a moment. Long work calls it
 * between steps: an `await` alone does not yield, and neither does a query on embedded storage.
 */
export async function yieldIfBusy(): Promise<void> {
  if (busySince === undefined) {
    busySince = performance.now();
    setImmediate(() => (busySince = undefined));
  } else if (performance.now() - busySince > MAX_BUSY_MS) {
    await nextTurn();
  }
}
