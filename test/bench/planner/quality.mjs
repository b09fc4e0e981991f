import { sum } from '../numbers.mjs';
import { compareScores, timedSolve } from './measure.mjs';

/** Each case against its best known score, in a thread that has planned before. */
export function reportQuality(cases, options) {
  for (const { problem } of cases) timedSolve(problem, { effort: 0.1 });
  const runs = cases.map((one) => {
    const run = timedSolve(one.problem, options);
    return { ...one, ...run, behind: compareScores(run.score.slice(0, 3), one.best) };
  });
  console.table(
    runs.map(({ name, score, best, cpuMs }) => ({
      case: name,
      score: score.join(' '),
      'best known': best.join(' '),
      'CPU ms': Math.round(cpuMs),
    })),
  );

  const [ahead, level, short] = [-1, 0, 1].map((sign) =>
    runs.filter(({ behind }) => Math.sign(behind) === sign),
  );
  const shape = sum(level.map(({ score }) => score[3])) / sum(level.map(({ best }) => best[3]));
  console.log(`[unplaced, soft, moved]: ${ahead.length} better, ${level.length} equal.`);
  console.log(`Short: ${short.map(({ name }) => name).join(', ') || 'none'}.`);
  console.log(`Shape where they are equal: ${shape.toFixed(3)} of the best known.`);
}
