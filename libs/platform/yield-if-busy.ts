import { setImmediate as endOfTurn } from 'node:timers/promises';

const MAX_BUSY_MS = 2;

let busySince: number | undefined;

/** Whether the event loop has not turned for a moment, counted from the first time that anyone asked. */
export function isBusy(): boolean {
  if (busySince !== undefined) return performance.now() - busySince > MAX_BUSY_MS;
  busySince = performance.now();
  setImmediate(() => (busySince = undefined));
  return false;
}

/** Lets other users' requests in. An `await` alone does not, nor a query on embedded storage. */
export async function yieldToRequests(): Promise<void> {
  // Sockets are read only between two turns' ends, and the first may be that of this turn.
  await endOfTurn();
  await endOfTurn();
}

/** Long work calls it between steps. */
export async function yieldIfBusy(): Promise<void> {
  if (!isBusy()) return;
  await yieldToRequests();
  // The next step counts towards the new turn.
  isBusy();
}
