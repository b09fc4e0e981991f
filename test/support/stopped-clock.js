// Loaded before the product with `--require`, it stops the product's clock at STOPPED_CLOCK.
const { Clock } = require('../../dist/libs/platform/clock.js');

Clock.prototype.now = () => new Date(process.env.STOPPED_CLOCK);
