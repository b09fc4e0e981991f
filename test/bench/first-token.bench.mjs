// Time to a client's first token through Termwise, over that straight from the same test model.
// npm run bench -- first-token [embedded|cluster]
import { setTimeout as sleep } from 'node:timers/promises';
import { chatUntil } from '../support/chat.js';
import { loadFinals } from '../support/finals.js';
import { startProduct } from '../support/product.js';
import startServers from '../support/start-servers.js';
import stopServers from '../support/stop-servers.js';
import { framesOf } from '../support/student.js';
import { startModel } from '../support/test-model.js';

const FIRST_TOKEN_MS = 500;
const WARM_UPS = 10;
const PAIRS = 40;
const MESSAGES_PER_CONVERSATION = 5;
/** Lets the last run's title be written, which a student would not be faster than. */
const PAUSE_MS = 100;

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

async function direct(model) {
  const began = performance.now();
  const response = await fetch(`${model.settings.OPENAI_BASE_URL}/chat/completions`, {
    method: 'POST',
    body: JSON.stringify({ messages: [{ role: 'user', content: 'Hello' }], tools: [] }),
  });
  let ms;
  for await (const frame of framesOf(response)) {
    if (frame.json?.choices[0].delta.content) ms ??= performance.now() - began;
  }
  return ms;
}

async function throughTermwise(student, body) {
  const began = performance.now();
  const run = await chatUntil(student, 'Hello', body);
  const ms = performance.now() - began;
  await run.rest();
  return ms;
}

async function measure(model, product) {
  const student = await product.signUp();
  const { extra } = await loadFinals(student, { placed: true });
  const pairs = [];
  for (let turn = 0; turn < WARM_UPS + PAIRS; turn++) {
    const conversation_id = `bench-${Math.floor(turn / MESSAGES_PER_CONVERSATION)}`;
    const baseline = await direct(model);
    pairs.push({ baseline, termwise: await throughTermwise(student, { conversation_id, extra }) });
    await sleep(PAUSE_MS);
  }
  return pairs.slice(WARM_UPS);
}

const mode = process.argv[2] ?? 'embedded';
const cluster = mode === 'cluster';
if (cluster) await startServers();
const model = await startModel();
model.agent = () => ({ text: 'Hello', delayMs: FIRST_TOKEN_MS });
const product = await startProduct(model.settings, { cluster });
try {
  const pairs = await measure(model, product);
  for (const [name, share] of Object.entries({ median: 0.5, p90: 0.9 })) {
    const [baseline, termwise] = ['baseline', 'termwise'].map((side) =>
      quantile(
        pairs.map((pair) => pair[side]),
        share,
      ),
    );
    const times = `${termwise.toFixed(0)} ms against ${baseline.toFixed(0)} ms direct`;
    console.log(`${mode} ${name}: ${(termwise / baseline).toFixed(3)} (${times})`);
  }
} finally {
  model.stop();
  await product.stop();
  if (cluster) await stopServers();
}
