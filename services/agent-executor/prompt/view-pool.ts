import { join } from 'node:path';
import { isUncrowded } from '#domain/quick-decisions';
import { SchedulePool } from '#platform/workers/schedule-pool';
import { stateDetails } from './state-block';
import { toldDays } from './told-days';

export const VIEW_TASKS = { stateDetails, toldDays };

/** Writes what a model reads of a schedule. */
export class ViewPool extends SchedulePool<typeof VIEW_TASKS> {
  constructor() {
    super(
      VIEW_TASKS,
      { stateDetails: isUncrowded, toldDays: isUncrowded },
      {
        script: join(__dirname, 'view.worker.js'),
        activity: 'Reading the schedule',
        threads: 2,
        maxHeapMb: 512,
        deadlineMs: 60_000,
      },
    );
  }
}
