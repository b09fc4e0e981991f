import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { FAMILIES, TERMS } from './grown-problems.mjs';
import { timedSolve } from './measure.mjs';

const SIZES = [100, 200, 500, 1000];
const THIS_FILE = fileURLToPath(import.meta.url);

/** Each size gets a process of its own, so that the peak memory is its alone. */
export function reportScaling() {
  for (const term of Object.keys(TERMS)) {
    console.log(term);
    console.table(rowsIn(term));
  }
}

function rowsIn(term) {
  return Object.keys(FAMILIES).flatMap((family) =>
    SIZES.map((items) => {
      const run = JSON.parse(
        execFileSync(process.execPath, [THIS_FILE, term, family, String(items)]),
      );
      return {
        family,
        items,
        score: run.score.join(' '),
        'CPU ms': Math.round(run.cpuMs),
        'per item': Number((run.cpuMs / items).toFixed(1)),
        'peak MB': Math.round(run.peakKb / 1024),
      };
    }),
  );
}

if (process.argv[1] === THIS_FILE) {
  const [term, family, items] = process.argv.slice(2);
  const problemOf = (itemCount) => FAMILIES[family](TERMS[term](itemCount));
  timedSolve(problemOf(SIZES[0]), { effort: 0.3 });
  const run = timedSolve(problemOf(Number(items)));
  console.log(JSON.stringify({ ...run, peakKb: process.resourceUsage().maxRSS }));
}
