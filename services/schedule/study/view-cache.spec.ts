import { ViewCache } from './view-cache';

it('builds a view again for another name, state or minute, and only then', async () => {
  const cache = new ViewCache();
  const [state, next] = [{}, {}];
  let builds = 0;
  const read = async (name, from, time) =>
    (await cache.of(name, [from], new Date(`2026-03-02T${time}Z`), () => `${++builds}`)).text;

  expect([
    await read('week 1', state, '09:00:00'),
    await read('week 1', state, '09:00:59'),
    await read('week 2', state, '09:00:00'),
    await read('week 1', next, '09:00:00'),
    await read('week 1', state, '09:01:00'),
  ]).toEqual(['1', '1', '2', '3', '4']);
});
