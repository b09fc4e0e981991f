const { mkdtempSync, renameSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');
const { startProduct } = require('./product');

/** A product whose clock runs on from wherever `setClock` last put it. */
async function startProductAt(
  instant,
  settings = {},
  { preload = 'shifted-clock.js', ...options } = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'termwise-clock-'));
  const CLOCK_FILE = join(folder, 'offset');
  function setClock(time) {
    writeFileSync(`${CLOCK_FILE}.new`, String(Date.parse(time) - Date.now()));
    renameSync(`${CLOCK_FILE}.new`, CLOCK_FILE);
  }
  setClock(instant);
  const NODE_OPTIONS = `--require ${JSON.stringify(join(__dirname, preload))}`;
  const product = await startProduct({ ...settings, CLOCK_FILE, NODE_OPTIONS }, options);
  const stopProcesses = product.stop.bind(product);

  return Object.assign(product, {
    /** The students sign in again, since their tokens may have run out. */
    async setClock(time, ...students) {
      setClock(time);
      for (const student of students)
        student.tokens = await student.ok('POST', '/user/login', student.account);
    },
    async stop() {
      await stopProcesses();
      rmSync(folder, { recursive: true });
    },
  });
}

module.exports = { startProductAt };
