import type { Caller } from '#contracts/call';
import type { Solve } from '#planning/upkeep/repair';
import type { PlannerPool } from '#platform/workers/planner-pool';

/** Solves in a worker thread, and takes no placed item off the plan. */
export function solverOf(planner: PlannerPool, caller: Pick<Caller, 'userId' | 'signal'>): Solve {
  return (problem) => planner.run('solve', { problem, keepPlaced: true }, caller);
}
