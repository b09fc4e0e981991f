import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { defineEvent, EventCatalog } from '#contracts/event-catalog';
import { Refusal } from '#contracts/refusal';
import { Topics } from '#contracts/topics';
import { range } from '#collections';
import { Outbox, outboxStorage } from '#platform/bus/outbox';
import { Clock } from '#platform/clock';
import { EventStore, VersionConflict } from '#platform/event-store/event-store';
import { eventStorage, ownEventTables, StreamFactory } from '#platform/event-store/stream-factory';
import { Identity } from '#platform/identity';
import { ErasedUsers, erasedUserStorage } from '#platform/user-data/erased-users';
import { envelopeOf, useCarriers } from './carriers';

const ports = useCarriers(eventStorage, outboxStorage, erasedUserStorage);
const identity = new Identity('schedule');
const store = () => new EventStore(ports.database, ownEventTables);
const outbox = () => new Outbox(ports.database, ports.signals, identity);

const counter = {
  name: 'counter',
  catalog: new EventCatalog([defineEvent('Added', 'A number was added.', { amount: z.int() })]),
  initial: 0,
  evolve: (sum, { amount }) => sum + amount,
  snapshotLayout: 1,
};

/** Each has a cache and a lock of its own, as a replica has. */
const replica = (kind = {}) =>
  new StreamFactory(
    identity,
    ports.database,
    outbox(),
    new Clock(),
    new ErasedUsers(ports.database),
  ).open({ ...counter, ...kind });
const command = (fields = {}) => ({
  userId: 1,
  actor: 'user',
  commandName: 'Add',
  commandId: randomUUID(),
  ...fields,
});
const add =
  (...amounts) =>
  (sum) => ({
    events: amounts.map((amount) => ({ type: 'Added', amount })),
    result: { before: sum },
  });

describe('the store', () => {
  const append = (streamId, expectedVersion, rest = {}) =>
    store().append({
      streamId,
      userId: 1,
      expectedVersion,
      envelopes: [envelopeOf(1, expectedVersion + 1)],
      ...rest,
    });

  it.each([0, 1])('lets one of many appends at version %i win', async (version) => {
    const id = randomUUID();
    if (version > 0) await append(id, 0);
    const outcomes = await Promise.allSettled(range(1, 8).map(() => append(id, version)));
    const losses = outcomes.filter(({ status }) => status === 'rejected');
    expect(losses).toEqual(
      Array(7).fill({ status: 'rejected', reason: expect.any(VersionConflict) }),
    );
    expect(await store().read(id, 0)).toHaveLength(version + 1);
  });

  it('stores nothing when a write alongside fails', async () => {
    const id = randomUUID();
    await expect(
      append(id, 0, { alongside: () => Promise.reject(new Error('full')) }),
    ).rejects.toThrow('full');
    expect(await store().head(id)).toEqual({ version: 0, erased: false });
    expect(await store().read(id, 0)).toEqual([]);
  });

  it('keeps any text, and tells ids apart by case', async () => {
    const data = { text: `📝 \0 \ud83d ' ? ${'复'.repeat(30_000)}` };
    await append('call_Ab', 0, { envelopes: [envelopeOf(1, 1, data)] });
    await append('call_aB', 0);
    expect((await store().read('call_Ab', 0))[0].data).toEqual(data);
  });
});

describe('a stream', () => {
  it('stays gapless while replicas race', async () => {
    const [key, replicas] = [randomUUID(), [replica(), replica(), replica()]];
    await Promise.all(range(1, 18).map((n) => replicas[n % 3].execute(key, command(), add(1, 1))));
    expect((await replicas[0].read(key, 0)).map(({ streamseq }) => streamseq)).toEqual(
      range(1, 36),
    );
    expect((await replicas[1].load(key)).state).toBe(36);
  });

  it('answers a repeated command from its receipt, also on another replica', async () => {
    const [key, once] = [randomUUID(), command({ fingerprint: 'a' })];
    const answers = await Promise.all(
      [replica(), replica()].map((one) => one.execute(key, once, add(5))),
    );
    expect(answers).toEqual([{ before: 0 }, { before: 0 }]);
    expect((await replica().load(key)).state).toBe(5);
    await expect(
      replica().execute(key, { ...once, fingerprint: 'b' }, add(5)),
    ).rejects.toMatchObject({ code: 'key-reused' });
  });

  it('stores nothing of a refused command', async () => {
    const key = randomUUID();
    const refuse = () => Promise.reject(new Refusal('conflict', 'No.'));
    await expect(replica().execute(key, command(), refuse)).rejects.toMatchObject({
      code: 'conflict',
    });
    expect((await replica().load(key)).version).toBe(0);
  });

  it('folds only the events after its snapshot, unless the layout has changed', async () => {
    const key = randomUUID();
    await replica().execute(key, command(), add(...Array(700).fill(1)));
    await replica().execute(key, command(), add(1));
    for (const [snapshotLayout, folds] of [
      [1, 1],
      [2, 701],
    ]) {
      const evolve = jest.fn(counter.evolve);
      expect((await replica({ evolve, snapshotLayout }).load(key)).state).toBe(701);
      expect(evolve).toHaveBeenCalledTimes(folds);
    }
  });

  it('refuses a late command once it is erased, whatever a replica remembers', async () => {
    const [key, late] = [randomUUID(), replica()];
    await late.execute(key, command(), add(1));
    await ports.database.transaction((manager) => replica().erase(manager, key, 1));
    await expect(late.execute(key, command(), add(1))).rejects.toMatchObject({ code: 'not-found' });
    expect(await late.read(key, 0)).toEqual([]);
  });

  it('puts its events in the outbox in order, with the command that caused them', async () => {
    const context = command({ actor: 'agent' });
    await replica({ topicOf: () => Topics.schedule }).execute('published', context, add(1, 2));
    const waiting = (await outbox().oldest()).map(({ value }) => JSON.parse(value));
    expect(waiting).toMatchObject(
      [1, 2].map((n) => ({
        streamseq: n,
        data: { amount: n },
        actor: 'agent',
        commandid: context.commandId,
        commandend: 2,
      })),
    );
  });

  it('reads events of an older schema version through their upgrade', async () => {
    const key = randomUUID();
    await replica().execute(key, command(), add(3));
    const catalog = new EventCatalog(
      [defineEvent('Added', 'Cents were added.', { cents: z.int() })],
      {
        Added: [({ amount }: any) => ({ cents: amount * 100 })],
      },
    );
    expect(
      (await replica({ catalog, evolve: (sum, { cents }) => sum + cents }).load(key)).state,
    ).toBe(300);
  });
});
