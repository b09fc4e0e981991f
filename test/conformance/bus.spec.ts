import { Topics } from '#contracts/topics';
import { range } from '#collections';
import { Outbox, outboxStorage } from '#platform/bus/outbox';
import { Relay } from '#platform/bus/relay';
import { Identity } from '#platform/identity';
import { Leases, leaseStorage } from '#platform/leases/leases';
import { Settings } from '#platform/settings';
import { eventually } from '#test/support/eventually';
import { envelopeOf, useCarriers } from './carriers';

const ports = useCarriers(outboxStorage, leaseStorage);
const transports = [];
afterEach(() => Promise.all(transports.splice(0).map((transport) => transport.close())));

const messageOf = (userId, sequence) => ({
  topic: Topics.schedule,
  key: String(userId),
  value: JSON.stringify(envelopeOf(userId, sequence)),
});

/** Gives the sequence numbers of one user's events, as they arrive. */
async function consume(group, userId, { onEvent = async (event) => event, ...subscription } = {}) {
  const seen = [];
  const transport = ports.bus.transport({
    group,
    isHealthy: async () => true,
    isErased: async () => false,
    ...subscription,
  });
  transport.addHandler(
    Topics.schedule,
    async (event) => {
      if (event.userid === userId) seen.push((await onEvent(event)).streamseq);
    },
    true,
  );
  transports.push(transport);
  await new Promise((resolve) => transport.listen(resolve));
  return seen;
}

it('gives each group every message in order, also those from before it joined', async () => {
  await ports.bus.publish(range(1, 20).map((n) => messageOf(1, n)));
  const groups = await Promise.all([consume('first', 1), consume('second', 1)]);
  await ports.bus.publish([messageOf(1, 21)]);
  await eventually(() => expect(groups).toEqual([range(1, 21), range(1, 21)]));
  await eventually(async () => expect(await ports.bus.lagOf('first')).toBe(0));
});

it('lets a group go on where it stopped', async () => {
  const before = await consume('resuming', 2);
  await ports.bus.publish([messageOf(2, 1)]);
  await eventually(async () =>
    expect([before, await ports.bus.lagOf('resuming')]).toEqual([[1], 0]),
  );
  await transports.pop().close();

  await ports.bus.publish([messageOf(2, 2)]);
  expect(await ports.bus.lagOf('resuming')).toBe(1);
  const after = await consume('resuming', 2);
  await eventually(() => expect(after).toEqual([2]));
});

it('delivers a message again, rather than bury it, while the consumer is unhealthy', async () => {
  let isHealthy = false;
  const onEvent = async (event) =>
    isHealthy ? event : Promise.reject(new Error('the database is away'));
  const recoverAfterAnswering = async () => {
    const answer = isHealthy;
    isHealthy = true;
    return answer;
  };
  const seen = await consume('unhealthy', 3, { onEvent, isHealthy: recoverAfterAnswering });
  await ports.bus.publish([messageOf(3, 1)]);
  await eventually(() => expect(seen).toEqual([1]));
});

it('relays the outbox in order, with two replicas at work', async () => {
  const relays = [new Identity('schedule'), new Identity('schedule')].map((identity) => {
    const outbox = new Outbox(ports.database, ports.signals, identity);
    return {
      outbox,
      relay: new Relay(outbox, ports.bus, new Leases(ports.database, identity, new Settings({}))),
    };
  });
  const seen = await consume('relayed', 4);
  for (const { relay } of relays) relay.onApplicationBootstrap();
  for (const n of range(1, 30)) {
    const outgoing = [{ topic: Topics.schedule, envelope: envelopeOf(4, n) }];
    await ports.database.transaction((manager) => relays[n % 2].outbox.add(manager, outgoing));
  }
  await eventually(async () =>
    expect([seen, await relays[0].outbox.oldest()]).toEqual([range(1, 30), []]),
  );
  await Promise.all(relays.map(({ relay }) => relay.beforeApplicationShutdown()));
});

it('sets aside what it cannot handle, with the reason, and goes on', async () => {
  const publish = jest.spyOn(ports.bus, 'publish');
  const onEvent = async (event) =>
    event.streamseq === 1 ? Promise.reject(new TypeError('a bug')) : event;
  const seen = await consume('poisoned', 5, { onEvent });
  await ports.bus.publish([
    messageOf(5, 1),
    { ...messageOf(5, 0), value: '{broken' },
    messageOf(5, 2),
  ]);

  await eventually(() => expect(seen).toEqual([2]));
  const letters = publish.mock.calls
    .flat(2)
    .filter(({ topic }: any) => topic === Topics.deadLetters);
  expect(letters.map(({ value }: any) => JSON.parse(value))).toMatchObject([
    { group: 'poisoned', reason: 'TypeError: a bug', value: messageOf(5, 1).value },
    { group: 'poisoned', value: '{broken' },
  ]);
});

it("keeps no conversation's text in a dead letter", async () => {
  const publish = jest.spyOn(ports.bus, 'publish');
  const letter = { key: '6', value: 'My dorm is 4-217', group: 'any', reason: 'A bug' };

  await ports.bus.setAside({ ...letter, topic: Topics.budgetExceeded });
  await ports.bus.setAside({ ...letter, topic: Topics.summaryWritten });

  const written = publish.mock.calls.slice(-2).map(([[{ value }]]: any) => JSON.parse(value));
  expect(written).toMatchObject(Array(2).fill({ value: '', reason: 'A bug' }));
});
