// The long form of the fault suite: `npm run bench -- faults [--seed N] [--faults N] [--operations N]`.
import { parseArgs } from 'node:util';
import suite from '../faults/run-faults.js';

const option = (value) => ({ type: 'string', default: String(value) });
const { values } = parseArgs({
  options: { seed: option(1), faults: option(100), operations: option(50_000) },
});

const { violations, operations, faults, history } = await suite.runFaults({
  seed: values.seed,
  faults: Number(values.faults),
  operations: Number(values.operations),
  students: 16,
  onFault: ({ fault, member }, done) =>
    console.error(`${done} operations; next: ${fault} ${member.name}`),
});
console.log(JSON.stringify({ total: history.length, operations, faults, violations }, null, 2));
process.exit(Object.keys(violations).length === 0 ? 0 : 1);
