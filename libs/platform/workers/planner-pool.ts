import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { SEARCH_DEADLINE_MS } from '#contracts/planning/deadline';
import type { PlannerTasks } from './planner.worker';
import { WorkerPool } from './worker-pool';

export class PlannerPool extends WorkerPool<PlannerTasks> {
  constructor() {
    super({
      script: join(__dirname, 'planner.worker.js'),
      activity: 'Planning',
      threads: Math.min(4, Math.max(2, availableParallelism())),
      maxHeapMb: 512,
      deadlineMs: SEARCH_DEADLINE_MS,
    });
  }
}
