import { readFileSync } from 'node:fs';

const FOLDER = new URL('../../fixtures/planner/', import.meta.url);
const read = (file) => readFileSync(new URL(file, FOLDER), 'utf8');

/** The cases whose names match, each with its best known score. The tight ones reached theirs by skipping chapters. */
export function casesMatching(pattern) {
  const [, ...lines] = read('best.tsv').trim().split('\n');
  return lines
    .map((line) => line.split('\t'))
    .filter(([name]) => new RegExp(pattern).test(name) && !name.startsWith('tight'))
    .map(([name, ...columns]) => ({
      name,
      problem: JSON.parse(read(`${name}.json`)),
      best: columns.slice(0, 4).map(Number),
      isProved: columns[4] === 'all',
    }));
}
