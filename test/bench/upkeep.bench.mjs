// Three students live a term with setbacks under three strategies. docs/benchmarks.md gives the method.
import { parseArgs } from 'node:util';
import { range } from '../../dist/libs/collections.js';
import { rounded, sum } from './numbers.mjs';
import { students } from './students.mjs';
import { liveTerm } from './upkeep/live-term.mjs';
import { STRATEGIES } from './upkeep/strategies.mjs';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    seeds: { type: 'string', default: '1' },
    students: { type: 'string', default: '.' },
    strategies: { type: 'string', default: '.' },
  },
});
const seeds = range(Number(options.seed), Number(options.seed) + Number(options.seeds) - 1);

const rows = [];
for (const [index, { name }] of students(1).entries()) {
  if (!name.match(options.students)) continue;
  for (const [strategy, make] of Object.entries(STRATEGIES).filter(([one]) =>
    one.match(options.strategies),
  )) {
    const terms = [];
    for (const seed of seeds) terms.push(await liveTerm(students(seed)[index], seed, make()));
    const total = (field) => sum(terms.map((term) => term[field]));
    const avoidable = terms.flatMap((term, at) =>
      term.avoidable.map((key) => `${key} (seed ${seeds[at]})`),
    );
    rows.push({
      student: name,
      strategy,
      deadlines: total('deadlines'),
      missed: total('missed'),
      avoidable: avoidable.length,
      moved: total('moved'),
      'hours done': Math.round(total('hours')),
      'CPU s': rounded(total('cpuMs') / 1000),
    });
    if (strategy !== 'upkeep' || avoidable.length === 0) continue;
    console.error(`The ${name} missed what could have been met: ${avoidable.join(', ')}`);
    process.exitCode = 1;
  }
}
console.table(rows);
