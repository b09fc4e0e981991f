import { join } from 'node:path';
import { WorkerPool } from '#platform/workers/worker-pool';
import type { CalendarTasks } from './calendar.worker';

export const MAX_CALENDAR_BYTES = 8 * 1024 * 1024;

export class CalendarPool extends WorkerPool<CalendarTasks> {
  constructor() {
    super({
      script: join(__dirname, 'calendar.worker.js'),
      activity: 'Converting the calendar',
      threads: 2,
      maxHeapMb: 160,
      deadlineMs: 30_000,
    });
  }
}
