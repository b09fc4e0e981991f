// The services, each figure beside its baseline: `npm run bench -- service [PART...]`.
import startServers from '../support/start-servers.js';
import stopServers from '../support/stop-servers.js';
import { capacity, scaling } from './service/agent-load.mjs';
import { fourYears, idle, longHistory } from './service/footprint.mjs';
import { publishing } from './service/publishing.mjs';
import { throughput } from './service/throughput.mjs';

const EMBEDDED = {
  embedded: () => throughput(false),
  history: longHistory,
  years: fourYears,
  idle,
};
const CLUSTER = { cluster: () => throughput(true), publishing, scaling, capacity };

const known = Object.keys({ ...EMBEDDED, ...CLUSTER });
const asked = process.argv.length > 2 ? process.argv.slice(2) : known;
if (asked.some((name) => !known.includes(name)))
  throw new Error(`The parts are: ${known.join(', ')}`);

async function runParts(parts) {
  for (const name of asked.filter((one) => one in parts))
    console.log(name, JSON.stringify(await parts[name]()));
}

await runParts(EMBEDDED);
if (asked.some((name) => name in CLUSTER)) {
  await startServers();
  await runParts(CLUSTER).finally(stopServers);
}
process.exit(0);
