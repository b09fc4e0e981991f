// Loaded before the product with `--require`, it sets the product's clock ahead by the milliseconds in CLOCK_FILE.
const { readFileSync } = require('node:fs');
const { Clock } = require('../../dist/libs/platform/clock.js');

Clock.prototype.now = () =>
  new Date(Date.now() + Number(readFileSync(process.env.CLOCK_FILE, 'utf8')));
