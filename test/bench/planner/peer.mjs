import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { geometricMean, rounded } from '../numbers.mjs';
import { compareScores, scoreOf, timedSolve } from './measure.mjs';

const FROM_DEFAULT = [1, 4, 16];
const FROM_LOW = [1 / 64, 1 / 16, 1 / 4, ...FROM_DEFAULT];

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Gives nothing if CP-SAT aborts, as it now and then does on a large case. */
function runCpSat(name, { python, seconds }) {
  const file = pathOf(`../../fixtures/planner/${name}.json`);
  const { status, stdout } = spawnSync(python, [pathOf('cpsat.py'), file, seconds], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return status === 0 ? JSON.parse(stdout) : undefined;
}

/** Raises the effort until the score is reached, and charges for every attempt. */
function timeToReach(problem, target, efforts) {
  const spent = { ms: 0, cpuMs: 0 };
  for (const effort of efforts) {
    const { score, ms, cpuMs } = timedSolve(problem, { effort });
    spent.ms += ms;
    spent.cpuMs += cpuMs;
    if (compareScores(score, target) <= 0) return spent;
  }
  return undefined;
}

/** Two races: until each side returns its answer, and until each first holds a plan with that score. */
function race({ name, problem }, options) {
  const theirs = runCpSat(name, options);
  if (!theirs) return { name, score: 'CP-SAT aborted' };
  if (!theirs.proved) return { name, score: 'not proved in time' };
  const optimum = scoreOf(problem, theirs);
  const theirFirst = theirs.plans.find(({ score }) => compareScores(score, optimum) === 0);

  const answer = timeToReach(problem, optimum, FROM_DEFAULT);
  if (!answer) return { name, score: 'the planner stays short' };
  const first = timeToReach(problem, optimum, FROM_LOW);
  return {
    name,
    score: optimum.join(' '),
    'CP-SAT ms': rounded(theirs.ms),
    'planner ms': rounded(answer.ms),
    'answer ×': rounded(theirs.ms / answer.ms),
    'by CPU ×': rounded(theirs.cpu_ms / answer.cpuMs),
    'first plan ×': rounded(theirFirst.ms / first.ms),
  };
}

export function reportPeer(cases, options) {
  const proved = cases.filter(({ isProved }) => isProved);
  for (const { problem } of proved) timedSolve(problem);
  const races = proved.map((one) => race(one, options));
  console.table(races);

  const finished = races.filter((one) => 'answer ×' in one);
  const mean = (column) => geometricMean(finished.map((one) => one[column])).toFixed(0);
  console.log(
    `The same score on ${finished.length} of ${races.length} cases. The answer comes`,
    `${mean('answer ×')} times sooner (${mean('by CPU ×')} by CPU time),`,
    `and the first such plan ${mean('first plan ×')} times.`,
  );
}
