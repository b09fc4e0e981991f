import { setImmediate as nextTurn } from 'node:timers/promises';
import { batchedFinder } from './batched-finder';

function finderOver(rows, wait = () => Promise.resolve()) {
  const queries = [];
  const select = async (keys) => {
    queries.push(keys);
    const found = rows.filter(({ id }) => keys.includes(id));
    await wait();
    return found;
  };
  return { queries, find: batchedFinder(select, ({ id }) => id) };
}

it('gives each of the look-ups of one turn its own row, from one query', async () => {
  const { find, queries } = finderOver([{ id: 'a' }, { id: 'b' }]);
  expect(await Promise.all(['b', 'none', 'a', 'b'].map(find))).toEqual([
    { id: 'b' },
    undefined,
    { id: 'a' },
    { id: 'b' },
  ]);
  expect(queries).toEqual([['b', 'none', 'a']]);
});

it('does not answer from a query that began before the look-up', async () => {
  const rows = [{ id: 'a' }];
  const { find } = finderOver(rows, nextTurn);
  const early = find('a');
  await nextTurn();
  rows.pop();
  expect([await find('a'), await early]).toEqual([undefined, { id: 'a' }]);
});

it('splits a turn with more keys than a query takes', async () => {
  const rows = Array.from({ length: 501 }, (_, index) => ({ id: String(index) }));
  const { find, queries } = finderOver(rows);
  expect(await Promise.all(rows.map(({ id }) => find(id)))).toEqual(rows);
  expect(queries.map((keys) => keys.length)).toEqual([500, 1]);
});
