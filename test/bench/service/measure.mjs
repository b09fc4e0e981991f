import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Pool } from 'undici';
import { Child } from '../../../dist/deploy/local/child.js';
import { freePort, isListening } from '../../../dist/deploy/local/ports.js';
import { listOf, median, rounded } from '../numbers.mjs';

const ROUNDS = 3;
const ROUND_MS = 2000;
const CLOCK_TICKS_PER_SECOND = 100;

export const times = (count, make) => Promise.all(listOf(count, make));

export async function bareNest(env) {
  const port = await freePort();
  const child = new Child({
    name: 'bare Nest',
    command: process.execPath,
    args: [fileURLToPath(new URL('bare-nest.js', import.meta.url))],
    env: { ...env, PORT: String(port) },
    isReady: () => isListening(port),
  });
  return { child, origin: `http://127.0.0.1:${port}` };
}

/** One connection's request, which must succeed. `describe(n)` gives the n-th. */
export function requester(origin, describe, token) {
  const pool = new Pool(origin, { connections: 1 });
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  let sent = 0;
  return async () => {
    const { method = 'GET', path, body } = describe(sent++);
    const response = await pool.request({
      method,
      path,
      headers,
      body: body && JSON.stringify(body),
    });
    const text = await response.body.text();
    if (response.statusCode >= 300) throw new Error(`${path}: ${text}`);
  };
}

async function perSecond(senders) {
  const began = performance.now();
  let done = 0;
  await Promise.all(
    senders.map(async (send) => {
      for (; performance.now() - began < ROUND_MS; done++) await send();
    }),
  );
  return (1000 * done) / (performance.now() - began);
}

/** The sides take turns, after a round to warm up; each figure is a median. */
export async function compare(sides) {
  const rates = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, senders] of Object.entries(sides)) rates[name].push(await perSecond(senders));
  }
  const medians = Object.entries(rates).map(([name, all]) => [name, rounded(median(all.slice(1)))]);
  return { ...Object.fromEntries(medians), ratio: rounded(medians[0][1] / medians[1][1]) };
}

/** From Linux's /proc. */
export function usageOf({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8')
    .split(' ')
    .slice(13, 15)
    .map(Number);
  const megabytes = (field) =>
    Math.round(
      RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024,
    );
  return {
    cpuSeconds: (user + system) / CLOCK_TICKS_PER_SECOND,
    memoryMb: megabytes('VmRSS'),
    peakMb: megabytes('VmHWM'),
  };
}

export const readsOf = ({ origin, tokens }) =>
  requester(origin, () => ({ path: '/api/v1/schedule/week?week=14' }), tokens.access_token);

/** Moves item 1 back and forth between two free places. */
export const movesOf = ({ origin, tokens }) =>
  requester(
    origin,
    (n) => ({
      method: 'PUT',
      path: '/api/v1/task-class/move-item?task_item_id=1',
      body: { week: 14, day_of_week: 2, start_section: 9 + (n % 2), end_section: 10 + (n % 2) },
    }),
    tokens.access_token,
  );
