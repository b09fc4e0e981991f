import { createRequire } from 'node:module';
import { planFileOf, problemOfFile, solve } from '../../../dist/libs/planner/index.js';

export const { check, compareScores } = createRequire(import.meta.url)(
  '../../support/plan-checker.js',
);

/** The independent checker's score. A plan with a fault ends the benchmark. */
export function scoreOf(problem, plan) {
  const { faults, score } = check(problem, plan);
  if (faults.length > 0) throw new Error(`Invalid plan: ${faults[0]}`);
  return score;
}

/** CPU time includes the compiler's and the collector's threads. */
export function timed(work) {
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpuBefore);
  return { result, ms: performance.now() - began, cpuMs: (user + system) / 1000 };
}

export const solveFile = (file, options) => planFileOf(file, solve(problemOfFile(file), options));

/** A whole solve of a problem file, with its explanations. */
export function timedSolve(file, options) {
  const { result, ...times } = timed(() => solveFile(file, options));
  return { score: scoreOf(file, result), ...times };
}
