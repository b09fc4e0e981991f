import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { range } from '#collections';
import { Identity } from '#platform/identity';
import { JobLost, JobQueue, jobStorage } from '#platform/leases/job-queue';
import { JobWorker } from '#platform/leases/job-worker';
import { Leases, leaseStorage } from '#platform/leases/leases';
import { Settings } from '#platform/settings';
import { eventually } from '#test/support/eventually';
import { useCarriers } from './carriers';

const HOUR_MS = 3_600_000;
const ports = useCarriers(leaseStorage, jobStorage);
const now = () => ports.database.use((manager) => ports.database.now(manager));

/** Moves the database's clock on, so that no test waits for a lease. */
async function passTime(ms) {
  jest.spyOn(ports.database, 'now').mockResolvedValue((await now()) + ms);
}
afterEach(() => jest.restoreAllMocks());

describe('a named lease', () => {
  const replica = (settings = {}) =>
    new Leases(
      ports.database,
      new Identity('schedule'),
      new Settings({ LEASE_MS: String(HOUR_MS), ...settings }),
    );

  it('has one holder', async () => {
    const held = await Promise.all(range(1, 6).map(() => replica().acquire('contested')));
    expect(held.filter(Boolean)).toHaveLength(1);
  });

  it('passes on when it runs out or is released, and not before', async () => {
    const [first, second] = [replica(), replica()];
    expect([
      await first.acquire('duty'),
      await second.acquire('duty'),
      await first.acquire('duty'),
    ]).toEqual([true, false, true]);
    await passTime(HOUR_MS + 1);
    expect([await second.acquire('duty'), await first.acquire('duty')]).toEqual([true, false]);
    await second.release('duty');
    expect(await first.acquire('duty')).toBe(true);
  });

  it('is not kept by a dead holder who took it while the clock was ahead', async () => {
    await passTime(30 * 24 * HOUR_MS);
    await replica().acquire('taken ahead');
    jest.restoreAllMocks();
    expect(await replica().acquire('taken ahead')).toBe(true);
  });

  it('is taken over at once by a lone replica that starts again', async () => {
    await replica().acquire('orphaned');
    expect(await replica({ TAKE_OVER_LEASES: 'true' }).acquire('orphaned')).toBe(true);
  });
});

describe('a job', () => {
  let name;
  beforeEach(() => (name = randomUUID()));
  const replica = () =>
    new JobQueue(name, { ...ports, identity: new Identity('schedule'), leaseMs: HOUR_MS });
  const add = (id, fields = {}) =>
    ports.database.use((manager) =>
      replica().add(manager, { id, userId: 1, payload: id, ...fields }),
    );
  const claim = async (queue) => (await queue.claim(10)).claimed;

  it('is added once and claimed once', async () => {
    await Promise.all([add('a'), add('a')]);
    const claims = await Promise.all(range(1, 6).map(() => claim(replica())));
    expect(claims.flat()).toMatchObject([{ id: 'a', epoch: 1, attempts: 1 }]);
    expect(await replica().status()).toEqual({ name, waiting: 0, running: 1 });
  });

  it('waits until it is due', async () => {
    await add('later', { delayMs: HOUR_MS });
    expect(await claim(replica())).toEqual([]);
    await passTime(HOUR_MS);
    expect(await claim(replica())).toHaveLength(1);
  });

  it('goes to a new owner under a higher epoch, and the old one can do nothing', async () => {
    const [paused, next] = [replica(), replica()];
    await add('a');
    const [stale] = await claim(paused);
    await passTime(HOUR_MS + 1);
    const [taken] = await claim(next);
    expect(taken.epoch).toBeGreaterThan(stale.epoch);
    expect(await paused.renew(stale)).toBe(false);
    await expect(paused.whileHeld(stale, jest.fn())).rejects.toThrow(JobLost);
    await paused.complete(stale);
    expect(await next.renew(taken)).toBe(true);
  });

  it('is given up after its attempts', async () => {
    const [run, giveUp] = [jest.fn().mockRejectedValue(new Error('no')), jest.fn()];
    const worker = new JobWorker(replica(), {
      slots: 1,
      maxAttempts: 3,
      backoffMs: 1,
      run,
      giveUp,
    });
    worker.start();
    await add('doomed');
    await eventually(() => expect(giveUp).toHaveBeenCalledTimes(1));
    await worker.drain(HOUR_MS);
    expect(run).toHaveBeenCalledTimes(3);
    expect(await replica().status()).toMatchObject({ waiting: 0, running: 0 });
  });

  it("does not wait behind another user's many, and is handed back by a drain", async () => {
    for (const n of range(1, 5)) await add(`many-${n}`);
    await add('one', { userId: 2 });
    const started = [];
    const run = async ({ userId }, signal) => {
      started.push(userId);
      await once(signal, 'abort');
      signal.throwIfAborted();
    };
    const worker = new JobWorker(replica(), { slots: 3, slotsPerUser: 2, maxAttempts: 1, run });
    worker.start();
    await eventually(() => expect(started.toSorted()).toEqual([1, 1, 2]));
    await worker.drain(0);
    expect(await replica().status()).toMatchObject({ waiting: 6, running: 0 });
  });
});
