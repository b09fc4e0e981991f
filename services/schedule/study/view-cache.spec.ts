import { ViewCache } from './view-cache';

it('builds a view again for another name, state or minute, and only then', () => {
  const cache = new ViewCache();
  const [state, next] = [{}, {}];
  let builds = 0;
  const read = (name, from, time) =>
    cache.of(name, [from], new Date(`2026-03-02T${time}Z`), () => ++builds).text;

  expect([
    read('week 1', state, '09:00:00'),
    read('week 1', state, '09:00:59'),
    read('week 2', state, '09:00:00'),
    read('week 1', next, '09:00:00'),
    read('week 1', state, '09:01:00'),
  ]).toEqual(['1', '1', '2', '3', '4']);
});
