const { createHash } = require('node:crypto');

/** Choices that follow from a seed. The processes' timing does not, so a run repeats only in its plan. */
function seeded(seed) {
  let drawn = 0;
  const below = (bound) =>
    createHash('sha256').update(`${seed}/${drawn++}`).digest().readUInt32BE() % bound;
  return {
    below,
    pick: (options) => options[below(options.length)],
    shuffled: (options) =>
      options
        .map((option) => [below(2 ** 30), option])
        .sort(([a], [b]) => a - b)
        .map(([, option]) => option),
  };
}

module.exports = { seeded };
