import { range } from '#collections';
import { eventually } from '#test/support/eventually';
import { useCarriers } from './carriers';

const HOUR_MS = 3_600_000;
const ports = useCarriers();

it('signals the listeners of a channel until they leave', async () => {
  const [staying, leaving, elsewhere] = [jest.fn(), jest.fn(), jest.fn()];
  ports.signals.subscribe('here', staying);
  ports.signals.subscribe('elsewhere', elsewhere);
  const leave = ports.signals.subscribe('here', leaving);
  await eventually(() => {
    ports.signals.publish('here', 'first');
    expect(leaving).toHaveBeenCalledWith('first');
  });

  leave();
  ports.signals.publish('here', 'second');
  await eventually(() => expect(staying).toHaveBeenCalledWith('second'));
  expect(leaving).not.toHaveBeenCalledWith('second');
  expect(elsewhere).not.toHaveBeenCalled();
});

it('keeps a value until it is deleted or expires', async () => {
  await ports.cache.set('kept', '值', HOUR_MS);
  await ports.cache.set('brief', 'gone soon', 20);
  await eventually(async () => expect(await ports.cache.get('brief')).toBeUndefined());
  expect(await ports.cache.get('kept')).toBe('值');
  await ports.cache.delete('kept');
  expect(await ports.cache.get('kept')).toBeUndefined();
});

it('counts every increment, within the window of the first', async () => {
  await ports.cache.increment('hits', HOUR_MS);
  const counts = await Promise.all(
    range(2, 9).map(() => ports.cache.increment('hits', 2 * HOUR_MS)),
  );
  expect(counts.map(({ count }) => count).sort()).toEqual(range(2, 9));
  expect(counts[0].resetsInMs).toBeLessThanOrEqual(HOUR_MS);
});
