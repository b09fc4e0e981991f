// Says so at once if Termwise cannot run here. It is loaded before any dependency is installed.
const { engines } = require('../package.json');

const [major, minor] = process.versions.node.split('.').map(Number);

/** One of the `^20.19.0` or `>=24.11.0` in `engines.node`. */
function isInRange(range) {
  const [leastMajor, leastMinor] = range.match(/\d+/g).map(Number);
  return major === leastMajor ? minor >= leastMinor : major > leastMajor && range.includes('>=');
}

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

if (!engines.node.split('||').some(isInRange)) {
  refuse(`Termwise needs Node ${engines.node}; this is ${process.version}.`);
}
if (process.platform === 'win32' && process.arch === 'arm64') {
  refuse("Termwise's database has no build for Windows on ARM. Use the x64 build of Node, or WSL.");
}
