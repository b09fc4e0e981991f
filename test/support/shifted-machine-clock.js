// Like shifted-clock.js, but for every `Date` in the process, as when the machine's clock is wrong.
const { readFileSync } = require('node:fs');

const REREAD_MS = 2;
const TrueDate = Date;
let [shift, readAt] = [0, -Infinity];

function now() {
  if (performance.now() - readAt > REREAD_MS) {
    [shift, readAt] = [Number(readFileSync(process.env.CLOCK_FILE, 'utf8')), performance.now()];
  }
  return TrueDate.now() + shift;
}

globalThis.Date = class extends TrueDate {
  static now = now;
  static [Symbol.hasInstance] = (value) => value instanceof TrueDate;

  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [now()]));
  }
};
