// Makes a fresh clone runnable: installs and builds whatever is missing or out of date.
// It runs before anything is installed, so it imports nothing but Node until then.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import '../bin/check-machine.js';

// Every native part ships prebuilt, so no install script has to run. `--global=false` undoes what
// `npm install --global` passes down to us.
const INSTALL = 'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund';
const INSTALL_STAMP = 'node_modules/.termwise-lock-hash';

function installDependencies() {
  const lockHash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(INSTALL_STAMP) && readFileSync(INSTALL_STAMP, 'utf8') === lockHash) return;

  const hasJustInstalled =
    process.argv.includes('--after-install') && existsSync('node_modules/@swc/core');
  if (!hasJustInstalled) {
    console.error('Installing dependencies…');
    const { status } = spawnSync(INSTALL, {
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    });
    if (status !== 0) process.exit(status ?? 1);
  }
  writeFileSync(INSTALL_STAMP, lockHash);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
installDependencies();

const { buildServer } = await import('./build-server.mjs');
await buildServer();

if (!process.argv.includes('--server-only')) {
  const { buildWeb } = await import('./build-web.mjs');
  await buildWeb();
}
