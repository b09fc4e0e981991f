const { execFileSync } = require('node:child_process');

/** Fails every write of a process to a file, its log included, for as long as `meanwhile` takes. */
async function withFullDisk({ pid }, meanwhile) {
  const limit = (bytes) => execFileSync('prlimit', ['--pid', String(pid), `--fsize=${bytes}:`]);
  limit(1);
  try {
    return await meanwhile();
  } finally {
    limit('unlimited');
  }
}

module.exports = { withFullDisk };
