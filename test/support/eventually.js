const { setTimeout: sleep } = require('node:timers/promises');

/** Repeats a check until it stops throwing, and gives its result. */
async function eventually(check, limitMs = 60_000) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

module.exports = { eventually };
