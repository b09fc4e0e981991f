import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { compareScores, geometricMean, scoreOf, timedSolve } from './measure.mjs';

const EFFORTS = [1, 4, 16];
const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function runCpSat(name, { python, seconds }) {
  const file = pathOf(`../../fixtures/planner/${name}.json`);
  return JSON.parse(execFileSync(python, [pathOf('cpsat.py'), file, seconds]));
}

/** Raises the effort until the score is reached, and charges for every attempt. */
function timeToReach(problem, target) {
  const spent = { cpuMs: 0, wallMs: 0 };
  for (const effort of EFFORTS) {
    const { score, cpuMs, wallMs } = timedSolve(problem, { effort });
    spent.cpuMs += cpuMs;
    spent.wallMs += wallMs;
    if (compareScores(score, target) <= 0) return { ...spent, effort };
  }
  return undefined;
}

/** CP-SAT is timed to its first plan with its final score, so its proof costs it nothing. */
function race({ name, problem }, options) {
  const theirs = runCpSat(name, options);
  if (!theirs.proved) return { name, outcome: 'not proved in time' };
  const optimum = scoreOf(problem, theirs);
  const first = theirs.plans.find(({ score }) => compareScores(score, optimum) === 0);

  const ours = timeToReach(problem, optimum);
  if (!ours) return { name, outcome: 'the planner stays short' };
  return {
    name,
    outcome: `${optimum.join(' ')} at effort ${ours.effort}`,
    'CP-SAT CPU ms': Math.round(first.cpu_ms),
    'planner CPU ms': Math.round(ours.cpuMs),
    byCpu: first.cpu_ms / ours.cpuMs,
    byWall: first.wall_ms / ours.wallMs,
  };
}

export function reportPeer(cases, options) {
  const proved = cases.filter(({ isProved }) => isProved);
  for (const { problem } of proved) timedSolve(problem, { effort: 0.2 });
  const races = proved.map((one) => race(one, options));
  console.table(races.map(({ byCpu, byWall, ...row }) => ({ ...row, '×': byCpu?.toFixed(0) })));

  const finished = races.filter(({ byCpu }) => byCpu);
  const mean = (field) => geometricMean(finished.map((one) => one[field])).toFixed(0);
  console.log(
    `The same score on ${finished.length} of ${races.length} cases:`,
    `${mean('byCpu')} times sooner by CPU time, ${mean('byWall')} by the clock.`,
  );
}
