import { createRequire } from 'node:module';
import { solve } from '../../../dist/libs/planner/solve.js';

export const { check, compareScores } = createRequire(import.meta.url)(
  '../../support/plan-checker.js',
);

/** The independent checker's score. A plan with a fault ends the benchmark. */
export function scoreOf(problem, plan) {
  const { faults, score } = check(problem, plan);
  if (faults.length > 0) throw new Error(`Invalid plan: ${faults[0]}`);
  return score;
}

/** A whole solve, with its explanations. CPU time includes the compiler's and collector's threads. */
export function timedSolve(problem, options) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const plan = solve(problem, options);
  const ms = performance.now() - began;
  const { user, system } = process.cpuUsage(cpuBefore);
  return { score: scoreOf(problem, plan), ms, cpuMs: (user + system) / 1000 };
}
