// The planner beside earliest-deadline-first and CP-SAT, and its growth. docs/benchmarks.md gives the method.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { casesMatching } from './planner/cases.mjs';
import { reportBesideCpSat } from './planner/students-cpsat.mjs';
import { reportBesideEdf } from './planner/students-edf.mjs';
import { reportSpeed } from './planner/students-speed.mjs';
import { reportPeer } from './planner/peer.mjs';
import { reportQuality } from './planner/quality.mjs';
import { reportScaling } from './planner/scaling.mjs';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: 'string', default: '.' },
    effort: { type: 'string', default: '1' },
    seed: { type: 'string', default: '0' },
    seeds: { type: 'string', default: '10' },
    students: { type: 'string', default: '.' },
    python: { type: 'string', default: 'python3' },
    seconds: { type: 'string', default: '60' },
  },
});
const cases = casesMatching(options.cases);

const REPORTS = {
  edf: () => reportBesideEdf(options),
  speed: () => reportSpeed(options),
  cpsat: () => reportBesideCpSat(options),
  quality: () =>
    reportQuality(cases, { effort: Number(options.effort), seed: Number(options.seed) }),
  scaling: reportScaling,
  peer: () => reportPeer(cases, options),
};
const chosen = positionals.length > 0 ? positionals : Object.keys(REPORTS);

function stop(message) {
  console.error(message);
  process.exit(2);
}

if (!chosen.every((name) => name in REPORTS))
  stop(`Choose from: ${Object.keys(REPORTS).join(', ')}`);
const needsPython = chosen.includes('peer') || chosen.includes('cpsat');
if (needsPython && spawnSync(options.python, ['-c', 'import ortools']).status !== 0) {
  stop(`${options.python} has no ortools. Run "pip install ortools", or name another by --python.`);
}
for (const name of chosen) REPORTS[name]();
