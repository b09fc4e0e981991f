import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../../support/eventually.js';
import { startProduct } from '../../support/product.js';
import { startModel } from '../../support/test-model.js';
import { rounded } from '../numbers.mjs';
import { times, usageOf } from './measure.mjs';

const SLOTS = 4;
const MODEL_MS = 2000;
const MEASURE_MS = 20_000;
const STREAMS = 2000;
const RUNS = 200;

async function withAgent(settings, work) {
  const model = await startModel();
  const product = await startProduct({ ...model.settings, ...settings }, { cluster: true });
  try {
    return await work(product, model);
  } finally {
    model.stop();
    await product.stop();
  }
}

/** Runs a second with a model that takes two seconds, on one executor and then on four. */
export function scaling() {
  return withAgent({ RUN_SLOTS: String(SLOTS) }, async (product, model) => {
    model.agent = () => sleep(MODEL_MS, { text: 'Done.' });
    const students = await times(6 * SLOTS, () => product.signUp());
    let [finished, isOver] = [0, false];
    const load = students.map(async (student) => {
      for (let id; !isOver; finished++) ({ id } = await student.chat('Hello', id));
    });
    const runsPerSecond = async () => {
      await sleep(3 * MODEL_MS);
      const before = finished;
      await sleep(MEASURE_MS);
      return (1000 * (finished - before)) / MEASURE_MS;
    };

    const one = await runsPerSecond();
    await times(3, () => product.addReplica('agent-executor'));
    const four = await runsPerSecond();
    isOver = true;
    await Promise.all(load);
    return { one, four, ratio: rounded(four / one) };
  });
}

/** Peak memory with every stream open and every run inside its model call at the same moment. */
export function capacity() {
  return withAgent({ RUN_SLOTS: String(RUNS) }, async (product, model) => {
    const students = [];
    while (students.length < RUNS) students.push(...(await times(10, () => product.signUp())));
    const feeds = [];
    while (feeds.length < STREAMS)
      feeds.push(...(await Promise.all(students.map((student) => student.send('GET', '/events')))));

    let release;
    const released = new Promise((resolve) => (release = resolve));
    model.agent = () =>
      released.then(() => ({ text: 'All of these are answered at once.', delayMs: 20 }));
    const runs = Promise.all(students.map((student) => student.chat('Hello')));
    await eventually(() => {
      if (model.agentRequests().length < RUNS)
        throw new Error('Not all runs have reached the model');
    });
    release();

    const answered = (await runs).filter(({ text }) => text.endsWith('at once.')).length;
    const [gatewayMb, executorMb] = ['gateway', 'agent-executor'].map(
      (service) => usageOf(product.processOf(service)).peakMb,
    );
    return { openStreams: feeds.filter(({ ok }) => ok).length, answered, gatewayMb, executorMb };
  });
}
