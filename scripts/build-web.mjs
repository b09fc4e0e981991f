// Bundles clients/web into dist/web, with a Brotli and a gzip copy of each text file.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const ROOT = 'clients/web';
const OUTPUT = 'dist/web';
const STAMP = 'dist/web.hash';
const SOURCE_FOLDERS = [ROOT, 'libs/client', 'libs/time', 'contracts'];
const COMPRESSIBLE = /\.(html|js|css|svg|webmanifest)$/;
/** The top quality takes twenty times as long, for a few percent. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

function filesUnder(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
}

function hashOfSources() {
  const hash = createHash('sha256');
  const sources = [
    ...SOURCE_FOLDERS.flatMap(filesUnder),
    'package-lock.json',
    import.meta.filename,
  ];
  for (const path of sources) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

/** Tells the service worker which files make up this build, so that it keeps them for offline use. */
function listFilesForWorker(version) {
  const worker = join(OUTPUT, 'service-worker.js');
  const assets = readdirSync(join(OUTPUT, 'assets')).map((name) => `/assets/${name}`);
  const build = { version, files: ['/', '/icon.svg', '/theme.js', ...assets] };
  writeFileSync(worker, `const BUILD=${JSON.stringify(build)};\n${readFileSync(worker, 'utf8')}`);
}

async function compress(path) {
  const content = readFileSync(path);
  writeFileSync(`${path}.br`, await promisify(brotliCompress)(content, BROTLI));
  writeFileSync(`${path}.gz`, await promisify(gzip)(content));
}

async function bundle() {
  const { build, defaultClientConditions } = await import('vite');
  await build({
    root: ROOT,
    configFile: false,
    logLevel: 'error',
    // A test runner's NODE_ENV would otherwise bring in React's development build.
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    resolve: { conditions: ['source', ...defaultClientConditions] },
    build: {
      outDir: join('../..', OUTPUT),
      emptyOutDir: true,
      // The Content-Security-Policy allows no data: URL.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      // The first browsers with light-dark(), which the colour tokens are written in.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    },
  });
}

export async function buildWeb() {
  const hash = hashOfSources();
  const isBuilt = existsSync(STAMP) && existsSync(join(OUTPUT, 'index.html'));
  if (isBuilt && readFileSync(STAMP, 'utf8') === hash) return;

  await bundle();
  listFilesForWorker(hash);
  const texts = filesUnder(OUTPUT).filter((path) => COMPRESSIBLE.test(path));
  await Promise.all(texts.map(compress));
  writeFileSync(STAMP, hash);
}
