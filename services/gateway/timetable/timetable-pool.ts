import { join } from 'node:path';
import { WorkerPool } from '#platform/workers/worker-pool';
import type { TimetableTasks } from './timetable.worker';

export const MAX_TIMETABLE_BYTES = 8 * 1024 * 1024;

/** The readers bound their own work. These limits are the net under them. */
export class TimetablePool extends WorkerPool<TimetableTasks> {
  constructor() {
    super({
      script: join(__dirname, 'timetable.worker.js'),
      activity: 'Reading the file',
      threads: 2,
      maxHeapMb: 160,
      deadlineMs: 30_000,
    });
  }
}
