import { setTimeout as sleep } from 'node:timers/promises';
import { loadFinals } from '../../support/finals.js';
import { loadFourYears } from '../../support/four-years.js';
import { startProduct } from '../../support/product.js';
import { median, rounded } from '../numbers.mjs';
import { bareNest, compare, movesOf, readsOf, requester, usageOf } from './measure.mjs';

const STARTS = 3;
/** V8 compacts its heap once, soon after a start. */
const SETTLE_SECONDS = 45;
const IDLE_SECONDS = 45;
const ITEMS_PER_FILLER = 499;

async function msToStart(child) {
  await child.kill();
  const began = performance.now();
  await child.start();
  return performance.now() - began;
}

export async function idle() {
  const product = await startProduct({}, { cluster: false });
  const [standalone, bare] = [product.processOf('gateway'), (await bareNest({})).child];
  try {
    const starts = [];
    for (let start = 0; start < STARTS; start++)
      starts.push([await msToStart(bare), await msToStart(standalone)]);
    const [bareMs, readyMs] = [0, 1].map((side) =>
      Math.round(median(starts.map((pair) => pair[side]))),
    );

    await sleep(SETTLE_SECONDS * 1000);
    const before = usageOf(standalone);
    await sleep(IDLE_SECONDS * 1000);
    const { cpuSeconds, memoryMb } = usageOf(standalone);
    const cpuPercent = rounded((100 * (cpuSeconds - before.cpuSeconds)) / IDLE_SECONDS);
    return { readyMs, bareMs, ratio: rounded(readyMs / bareMs), cpuPercent, memoryMb };
  } finally {
    await bare.kill();
    await product.stop();
  }
}

/** Adds and deletes a large class until the stream has about this many events more. */
async function studentWithHistory(product, events) {
  const student = await product.signUp();
  const { startDate } = await loadFinals(student, { placed: true });
  const items = Array.from({ length: ITEMS_PER_FILLER }, (_, index) => ({
    content: `Part ${index}`,
  }));
  const filler = {
    name: 'Filler',
    mode: 'auto',
    start_date: startDate,
    end_date: startDate,
    config: { total_slots: 2, strategy: 'steady' },
    items,
  };
  for (let written = 0; written < events; written += 2 * (ITEMS_PER_FILLER + 1)) {
    const { id } = await student.ok('POST', '/task-class/add', filler);
    await student.ok('DELETE', `/task-class/delete-class?task_class_id=${id}`);
  }
  return student;
}

export async function longHistory() {
  const product = await startProduct({ ACCESS_TOKEN_SECONDS: '3600' }, { cluster: false });
  try {
    const [short, long] = [
      await studentWithHistory(product, 1000),
      await studentWithHistory(product, 100_000),
    ];
    // A restart, so that both start from what is stored.
    await product.crash('schedule');
    return {
      reads: await compare({ short: [readsOf(short)], long: [readsOf(long)] }),
      writes: await compare({ short: [movesOf(short)], long: [movesOf(long)] }),
    };
  } finally {
    await product.stop();
  }
}

/** The same finals, alone and after seven more terms. Each ratio is how much slower the second is. */
export async function fourYears() {
  const product = await startProduct({ ACCESS_TOKEN_SECONDS: '3600' }, { cluster: false });
  try {
    const [term, years] = [await product.signUp(), await product.signUp()];
    const [{ extra }] = [await loadFinals(term, { placed: true }), await loadFourYears(years)];
    const both = (sender) => compare({ term: [sender(term)], years: [sender(years)] });
    const posts = (describe) => (student) =>
      requester(
        student.origin,
        (n) => ({ method: 'POST', ...describe(n, student) }),
        student.tokens.access_token,
      );
    const wish = { ...extra, rules: [{ kind: 'avoid', days_of_week: [6, 7] }] };
    return {
      reads: await both(readsOf),
      writes: await both(movesOf),
      undo: await both(posts((n) => ({ path: `/api/v1/schedule/${n % 2 ? 'redo' : 'undo'}` }))),
      plans: await both(
        posts((n, { id }) => ({
          path: '/api/v1/agent/plan',
          body: { ...wish, conversation_id: `${id}-${n}` },
        })),
      ),
    };
  } finally {
    await product.stop();
  }
}
