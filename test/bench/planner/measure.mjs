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
  const cpuBefore = process.cpuUsage();
  const plan = solve(problem, options);
  const { user, system } = process.cpuUsage(cpuBefore);
  return { score: scoreOf(problem, plan), cpuMs: (user + system) / 1000 };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);
