// Preloaded into the server. It logs the processor time of each long turn of the event loop, which
// other load on the machine does not change.
const { appendFileSync, readFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const [TICK_MS, LONG_MS] = [4, 8];
const cpuMs = () => Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[0]) / 1e6;

if (isMainThread) {
  let before = cpuMs();
  setInterval(() => {
    const spent = cpuMs() - before;
    if (spent > LONG_MS) appendFileSync(`${process.env.DATA_DIR}/turns`, `${Math.round(spent)}\n`);
    before = cpuMs();
  }, TICK_MS).unref();
}
