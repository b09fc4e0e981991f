// Each is what a student's planner does every morning. It gives the changes that are saved.
import { withMoves } from '../../../dist/libs/domain/drafts/moves.js';
import { openWork } from '../../../dist/libs/domain/goals/work.js';
import { solve } from '../../../dist/libs/planner/index.js';
import { troublesOf } from '../../../dist/libs/planning/troubles.js';
import { NO_MEMORY, remember } from '../../../dist/libs/planning/upkeep/memory.js';
import { solveRepair, workOutRepair } from '../../../dist/libs/planning/upkeep/repair.js';

const solveKeeping = (problem) => solve(problem, { keepPlaced: true });

/** Takes all open work off the calendar, and plans it as on the first day. */
export async function planEverything({ schedule, now }) {
  const openIds = openWork(schedule, now).map(({ item }) => item.id);
  const cleared = withMoves(
    schedule,
    openIds.map((itemId) => ({ itemId, to: null })),
  );
  const { changes } = await solveRepair(cleared, { now }, solveKeeping);
  const places = new Map(changes.map(({ itemId, to }) => [itemId, to]));
  return openIds.map((itemId) => ({
    itemId,
    from: schedule.placements[itemId] ?? null,
    to: places.get(itemId) ?? null,
  }));
}

/** The student accepts every proposal. */
function upkeep() {
  let [memory, seen] = [NO_MEMORY, 0];
  return async ({ schedule, now, history }) => {
    const commands = history.slice(seen).map(({ events, time, after }) => ({
      events,
      time,
      isOwn: false,
      scheduleAfter: async () => after,
    }));
    const troubles = troublesOf(schedule, now);
    memory = await remember(memory, commands, schedule, troubles);
    const { changes, unfitIds } = await workOutRepair(
      schedule,
      now,
      { troubles, memory },
      solveKeeping,
    );
    [memory, seen] = [{ ...memory, unfitIds }, history.length];
    return changes;
  };
}

export const STRATEGIES = {
  'plan once': () => () => [],
  'plan everything again': () => planEverything,
  upkeep,
};
