import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { SEARCH_DEADLINE_MS } from '#contracts/planning/time-limits';
import type { DraftStep } from '#contracts/schedule/draft';
import { areQuickToDecide, isUncrowded } from '#domain/quick-decisions';
import type { Schedule } from '#domain/schedule';
import { PLANNING_TASKS } from '#planning/tasks';
import { SchedulePool } from './schedule-pool';

/** Most terms have fewer, and looking one over takes about 10 ms. */
const MAX_ITEMS_OF_QUICK_TASK = 300;

const isSmall = (schedule: Schedule): boolean =>
  Object.keys(schedule.items).length <= MAX_ITEMS_OF_QUICK_TASK && isUncrowded(schedule);

function isQuickToReplay(saved: Schedule, steps: readonly DraftStep[], now: Date): boolean {
  const commands = steps.flatMap((step) => step.commands.map(({ command }) => command));
  return commands.length === 0 || areQuickToDecide(saved, commands, now);
}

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
        agendaText: isUncrowded,
        decideAll: areQuickToDecide,
        replayDraft: isQuickToReplay,
        receiptOfSaving: (saved, draft, now) => isQuickToReplay(saved, [draft], now),
        faultsOfChanges: isUncrowded,
        refuseFaults: isUncrowded,
        breaches: (_saved, drafted) => isUncrowded(drafted),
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
