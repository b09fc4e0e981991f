import { createRequire } from 'node:module';

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

let isPatched = false;

/**
 * kafkajs 2.2.4 re-arms a 1 ms timer on every idle connection, about 840 wake-ups a second. Queueing
 * a request schedules the check again, so an empty queue needs none.
 */
export function stopIdleTimerSpin(): void {
  if (isPatched) return;
  isPatched = true;
  const { prototype } = createRequire(__filename)('kafkajs/src/network/requestQueue') as {
    prototype: RequestQueue;
  };
  const schedule = prototype.scheduleCheckPendingRequests;
  prototype.scheduleCheckPendingRequests = function () {
    if (this.pending.length > 0) schedule.call(this);
  };
}
