const { execFileSync, spawnSync } = require('node:child_process');

/** Fails every write of a process to a file, its log included, for as long as `meanwhile` takes. */
async function withFullDisk({ pid }, meanwhile) {
  const limitTo = (bytes) => ['--pid', String(pid), `--fsize=${bytes}:`];
  execFileSync('prlimit', limitTo(1));
  try {
    return await meanwhile();
  } finally {
    // This fails if the process has not survived, which is for the caller to judge.
    spawnSync('prlimit', limitTo('unlimited'));
  }
}

module.exports = { withFullDisk };
