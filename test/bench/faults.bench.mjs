// The long form of the fault suite: `npm run bench -- faults [--seed N] [--faults N] [--operations N]`.
import { parseArgs } from 'node:util';
import nemesis from '../faults/nemesis.js';
import suite from '../faults/run-faults.js';

const option = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({
  options: { seed: option(1), faults: option(100), operations: option(50_000) },
});

const { violations, operations, faults, pairs, history } = await suite.runFaults({
  seed: values.seed,
  planFor: (members, random) => nemesis.planFaults(members, Number(values.faults), random),
  operations: Number(values.operations),
  students: 16,
  onStep: (step, done) => {
    const next = step.map(({ fault, member }) => `${fault} ${member.name}`).join(' and ');
    console.error(`${done} operations; next: ${next}`);
  },
});
console.log(
  JSON.stringify({ total: history.length, operations, faults, pairs, violations }, null, 2),
);
process.exit(Object.keys(violations).length === 0 ? 0 : 1);
