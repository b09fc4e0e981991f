// Runs one benchmark: `npm run bench -- NAME [its own arguments]`.
import { readdirSync } from 'node:fs';

const SUFFIX = '.bench.mjs';
const folder = new URL('../test/bench/', import.meta.url);
const names = readdirSync(folder)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));

const [name] = process.argv.splice(2, 1);
if (!names.includes(name)) {
  console.error(`Name a benchmark: ${names.join(', ')}`);
  process.exit(2);
}
await import('./set-up.mjs');
await import(new URL(name + SUFFIX, folder));
