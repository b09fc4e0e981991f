import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { SEARCH_DEADLINE_MS } from '#contracts/planning/deadline';
import { isCrowded } from '#domain/calendar/calendar-load';
import type { Schedule } from '#domain/schedule';
import { PLANNING_TASKS } from '#planning/tasks';
import { SchedulePool } from './schedule-pool';

/** Most terms have fewer, and looking one over takes about 10 ms. */
const MAX_ITEMS_OF_QUICK_TASK = 300;

const isSmall = (schedule: Schedule): boolean =>
  Object.keys(schedule.items).length <= MAX_ITEMS_OF_QUICK_TASK && !isCrowded(schedule);

export class PlannerPool extends SchedulePool<typeof PLANNING_TASKS> {
  constructor() {
    super(
      PLANNING_TASKS,
      {
        troubles: isSmall,
        outlook: isSmall,
        reason: isSmall,
        explain: isSmall,
        places: isSmall,
        agendaText: (schedule) => !isCrowded(schedule),
      },
      {
        script: join(__dirname, 'planner.worker.js'),
        activity: 'Planning',
        threads: Math.min(4, Math.max(2, availableParallelism())),
        maxHeapMb: 512,
        deadlineMs: SEARCH_DEADLINE_MS,
      },
    );
  }
}
