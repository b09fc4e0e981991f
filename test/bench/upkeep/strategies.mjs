// Each is what a student's planner does every morning. It gives the changes that are saved.
import { withMoves } from '../../../dist/libs/domain/drafts/moves.js';
import { openWork } from '../../../dist/libs/domain/goals/work.js';
import { troublesOf } from '../../../dist/libs/planning/troubles.js';
import { NO_MEMORY, remember } from '../../../dist/libs/planning/upkeep/memory.js';
import { solveRepair, workOutRepair } from '../../../dist/libs/planning/upkeep/repair.js';

/** Takes all open work off the calendar, and plans it as on the first day. */
export function planEverything({ schedule, now }) {
  const openIds = openWork(schedule, now).map(({ item }) => item.id);
  const cleared = withMoves(
    schedule,
    openIds.map((itemId) => ({ itemId, to: null })),
  );
  const { changes } = solveRepair(cleared, { now });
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
  return async (life) => {
    const { schedule, now, history } = life;
    const commands = history.slice(seen).map(({ events, time, after }) => ({
      events,
      time,
      isOwn: false,
      scheduleAfter: async () => after,
    }));
    const troubles = troublesOf(schedule, now);
    memory = await remember(memory, commands, schedule, troubles);
    const { splitting, changes, unfitIds } = workOutRepair(schedule, now, { troubles, memory });
    [memory, seen] = [{ ...memory, unfitIds }, history.length];
    for (const command of splitting) life.does(command);
    return changes;
  };
}

export const STRATEGIES = {
  'plan once': () => () => [],
  'plan everything again': () => planEverything,
  upkeep,
};
