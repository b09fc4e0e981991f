import { setImmediate as nextTurn } from 'node:timers/promises';
import { FairQueue } from './fair-queue';

function queueOf(slots) {
  const queue = new FairQueue(slots, 'Planning');
  const [started, ends] = [[], []];
  const add = (userId, signal?) =>
    queue.run({ userId, signal }, () => {
      started.push(userId);
      return new Promise((resolve) => ends.push(resolve));
    });
  const endOldest = async () => {
    await nextTurn();
    ends.shift()();
    await nextTurn();
  };
  return { add, started, endOldest };
}

it("keeps a slot free of one user's backlog", async () => {
  const { add, started } = queueOf(3);
  for (const userId of [1, 1, 1, 1, 2]) void add(userId);
  await nextTurn();
  expect(started).toEqual([1, 1, 2]);
});

it('lets users take turns, whoever came first', async () => {
  const { add, started, endOldest } = queueOf(1);
  for (const userId of [1, 1, 1, 2, 2, 3]) void add(userId);
  for (let ended = 0; ended < 5; ended++) await endOldest();
  expect(started).toEqual([1, 2, 3, 1, 2, 1]);
});

it('refuses only the user who has asked for too much', async () => {
  const { add, started } = queueOf(2);
  for (let added = 0; added < 20; added++) void add(1);
  await expect(add(1)).rejects.toMatchObject({ code: 'rate-limited' });
  void add(2);
  await nextTurn();
  expect(started).toEqual([1, 2]);
});

it('never starts a task that was cancelled while it waited', async () => {
  const { add, started, endOldest } = queueOf(1);
  const gone = new AbortController();
  void add(1);
  const cancelled = add(2, gone.signal);
  void add(3);
  gone.abort(new Error('Gone'));

  await expect(cancelled).rejects.toThrow('Gone');
  await endOldest();
  expect(started).toEqual([1, 3]);
});
