import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { compareScores, geometricMean, scoreOf, timedSolve } from './measure.mjs';

const FROM_DEFAULT = [1, 4, 16];
const FROM_LOW = [1 / 64, 1 / 16, 1 / 4, ...FROM_DEFAULT];

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

function runCpSat(name, { python, seconds }) {
  const file = pathOf(`../../fixtures/planner/${name}.json`);
  return JSON.parse(execFileSync(python, [pathOf('cpsat.py'), file, seconds]));
}

/** Raises the effort until the score is reached, and charges for every attempt. */
function cpuMsToReach(problem, target, efforts) {
  let spent = 0;
  for (const effort of efforts) {
    const { score, cpuMs } = timedSolve(problem, { effort });
    spent += cpuMs;
    if (compareScores(score, target) <= 0) return spent;
  }
  return undefined;
}

/** Two races: until each side returns its answer, and until each first holds a plan with that score. */
function race({ name, problem }, options) {
  const theirs = runCpSat(name, options);
  if (!theirs.proved) return { name, score: 'not proved in time' };
  const optimum = scoreOf(problem, theirs);
  const theirFirst = theirs.plans.find(({ score }) => compareScores(score, optimum) === 0);

  const answerMs = cpuMsToReach(problem, optimum, FROM_DEFAULT);
  if (!answerMs) return { name, score: 'the planner stays short' };
  const firstMs = cpuMsToReach(problem, optimum, FROM_LOW);
  const rounded = (value) => Number(value.toPrecision(3));
  return {
    name,
    score: optimum.join(' '),
    'CP-SAT ms': rounded(theirs.cpu_ms),
    'planner ms': rounded(answerMs),
    'answer ×': rounded(theirs.cpu_ms / answerMs),
    'first plan ×': rounded(theirFirst.cpu_ms / firstMs),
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
    `The same score on ${finished.length} of ${races.length} cases. By CPU time, the answer comes`,
    `${mean('answer ×')} times sooner, and the first such plan ${mean('first plan ×')} times.`,
  );
}
