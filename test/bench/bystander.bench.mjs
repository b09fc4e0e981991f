// One student's week view while another does something heavy: `npm run bench -- bystander [USE...]`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Pool } from 'undici';
import { loadFinals } from '../support/finals.js';
import { startProduct } from '../support/product.js';
import { HEAVY_USES } from './bystander/heavy-uses.mjs';
import { rounded } from './numbers.mjs';

const INTERVAL_MS = 10;
/** The quiet time, and the least time under load, which includes what a use leaves to be done. */
const WINDOW_MS = 5000;
const GOAL = 5;

/** Requests go out on a timetable, so a stall counts for every one that it delays. */
async function p99During(student, work) {
  const pool = new Pool(student.origin, { connections: 64 });
  const headers = { authorization: `Bearer ${student.tokens.access_token}` };
  const read = async () => {
    const began = performance.now();
    const { statusCode, body } = await pool.request({
      method: 'GET',
      path: '/api/v1/schedule/week?week=14',
      headers,
    });
    await body.dump();
    if (statusCode !== 200) throw new Error(`The week view answered ${statusCode}`);
    return performance.now() - began;
  };
  const reads = [];
  const ticks = setInterval(() => reads.push(read()), INTERVAL_MS);
  await Promise.all([work(), sleep(WINDOW_MS)]).finally(() => clearInterval(ticks));
  const times = (await Promise.all(reads)).sort((a, b) => a - b);
  await pool.close();
  return times[Math.floor(times.length * 0.99)];
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(HEAVY_USES);
const turnLogger = fileURLToPath(new URL('bystander/longest-turn.js', import.meta.url));
const product = await startProduct(
  {
    NODE_OPTIONS: `--max-old-space-size=1024 --require ${JSON.stringify(turnLogger)}`,
    ACCESS_TOKEN_SECONDS: '3600',
  },
  { cluster: false },
);
const turnsFile = join(product.folder, 'turns');

/** Until the consumers have stopped moving. */
async function settled() {
  const state = async () => JSON.stringify(await product.sql('bus', 'SELECT * FROM bus_offsets'));
  for (let before; before !== (before = await state());) await sleep(1500);
}

try {
  const bystander = await product.signUp();
  await loadFinals(bystander, { placed: true });
  await p99During(bystander, () => {});
  for (const name of names) {
    const use = await HEAVY_USES[name](await product.signUp(), product);
    await settled();
    const quietMs = await p99During(bystander, () => {});
    writeFileSync(turnsFile, '');
    const loadedMs = await p99During(bystander, () => use().then(settled));
    const longestTurnMs = Math.max(0, ...readFileSync(turnsFile, 'utf8').split('\n').map(Number));
    const ratio = loadedMs / quietMs;
    const figures = {
      quietMs: rounded(quietMs),
      loadedMs: rounded(loadedMs),
      ratio: rounded(ratio),
      longestTurnMs,
    };
    console.log(name, JSON.stringify({ ...figures, goal: ratio <= GOAL ? 'met' : 'missed' }));
  }
} finally {
  await product.stop();
}
process.exit(0);
