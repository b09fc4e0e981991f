import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { FAMILIES } from './grown-problems.mjs';
import { timedSolve } from './measure.mjs';

const SIZES = [100, 200, 500, 1000];
const THIS_FILE = fileURLToPath(import.meta.url);

/** Each size gets a process of its own, so that the peak memory is its alone. */
export function reportScaling() {
  const rows = Object.keys(FAMILIES).flatMap((family) =>
    SIZES.map((items) => {
      const run = JSON.parse(execFileSync(process.execPath, [THIS_FILE, family, String(items)]));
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
  console.table(rows);
}

if (process.argv[1] === THIS_FILE) {
  const [family, items] = process.argv.slice(2);
  timedSolve(FAMILIES[family](SIZES[0]), { effort: 0.3 });
  const run = timedSolve(FAMILIES[family](Number(items)));
  console.log(JSON.stringify({ ...run, peakKb: process.resourceUsage().maxRSS }));
}
