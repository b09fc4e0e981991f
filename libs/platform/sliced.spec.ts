import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { range } from '#collections';
import { packState, unpackState } from './event-store/packed-state';
import { mapSliced, stringifySliced } from './sliced';

const large = {
  byId: Object.fromEntries(range(1, 5000).map((id) => [id, { id, name: `实验 "${id}" 📝` }])),
  list: range(1, 250),
  absent: undefined,
};

it('writes what JSON.stringify writes', async () => {
  const isSame = async (value) => (await stringifySliced(value)) === JSON.stringify(value);

  await fc.assert(fc.asyncProperty(fc.jsonValue(), isSame), { seed: 1 });
  expect(await isSame(large)).toBe(true);
});

it('lets other work in while it is busy', async () => {
  await nextTurn();
  let isOtherDone = false;
  setImmediate(() => (isOtherDone = true));
  const block = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.05);

  const seen = await mapSliced(range(1, 400), () => block() && isOtherDone);

  expect([seen[0], seen.at(-1)]).toEqual([false, true]);
});

it('compresses a large state, and reads it back like a small one', async () => {
  const packed = await packState(large);

  expect(packed.length).toBeLessThan(JSON.stringify(large).length / 3);
  expect(await unpackState(packed)).toEqual(large);
  expect(await packState({ small: 1 })).toBe('{"small":1}');
});
