// Compiles the TypeScript sources into dist/, file by file. Types are checked by `tsc`, not here.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SOURCE_FOLDERS = [
  'contracts',
  'libs',
  'services',
  'clients/cli',
  'clients/eval',
  'deploy/local',
];
const TEST_CODE = /\.spec\.ts$|[\\/]testing[\\/]/;
const MODULES = {
  type: 'commonjs',
  // A package or one of our libraries is loaded when it is first used, which shortens the start.
  lazy: true,
  // Scripts that are ES modules can then import names from the build.
  exportInteropAnnotation: true,
};

const { imports } = JSON.parse(readFileSync('package.json', 'utf8'));
const COMPILER = {
  // Node finds a relative path sooner than an alias.
  baseUrl: process.cwd(),
  paths: Object.fromEntries(
    Object.entries(imports).flatMap(([alias, { source }]) =>
      source ? [[alias, [source.replace(/\.ts$/, '')]]] : [],
    ),
  ),
  // Decorator metadata would take Express's two types for those of `fetch`, and so load it.
  transform: {
    optimizer: { globals: { typeofs: { Request: 'undefined', Response: 'undefined' } } },
  },
};

const modifiedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const outputOf = (source) => join('dist', source.replace(/\.ts$/, '.js'));

function filesUnder(folder, extension) {
  if (!modifiedAt(folder)) return [];
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(folder, name));
}

function removeOrphans(sources) {
  const wanted = new Set(sources.map(outputOf));
  const built = SOURCE_FOLDERS.flatMap((folder) => filesUnder(join('dist', folder), '.js'));
  for (const output of built) {
    if (!wanted.has(output)) rmSync(output);
  }
}

async function compile(source) {
  const { transformFile } = await import('@swc/core');
  const { code } = await transformFile(source, { module: MODULES, jsc: COMPILER });
  mkdirSync(dirname(outputOf(source)), { recursive: true });
  writeFileSync(outputOf(source), code);
}

export async function buildServer() {
  const sources = SOURCE_FOLDERS.flatMap((folder) => filesUnder(folder, '.ts')).filter(
    (source) => !TEST_CODE.test(source),
  );
  const configuredAt = Math.max(modifiedAt('.swcrc'), modifiedAt('scripts/build-server.mjs'));
  const isStale = (source) =>
    modifiedAt(outputOf(source)) < Math.max(modifiedAt(source), configuredAt);

  removeOrphans(sources);
  await Promise.all(sources.filter(isStale).map(compile));
}
