import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '#collections';
import { Topics } from '#contracts/topics';
import { KafkaBus } from '#platform/bus/kafka-bus';
import { subscribe } from '#test/faults/observe';
import { eventually } from '#test/support/eventually';
import { startKafka } from '../../dist/deploy/local/kafka.js';

const folder = mkdtempSync(join(tmpdir(), 'termwise-brokers-'));
const KEYS = range(1, 40).map(String);

let kafka, bus, subscriber;
beforeAll(async () => {
  kafka = await startKafka(folder, { brokerCount: 3 });
  const options = { tls: false, prefix: '', partitions: 6, replicationFactor: 3 };
  bus = await eventually(() => KafkaBus.connect({ brokers: kafka.brokers.split(','), ...options }));
});
afterAll(async () => {
  await Promise.all([bus?.close(), subscriber?.stop()]);
  await Promise.all(kafka.children.map((broker) => broker.kill()));
  rmSync(folder, { recursive: true });
});

/** As the relay does, until the bus says that it has them all. */
const publish = (round) =>
  eventually(() =>
    bus.publish(KEYS.map((key) => ({ topic: Topics.schedule, key, value: `"${round} ${key}"` }))),
  );

it('delivers all of a batch whose partitions have partly moved to another broker', async () => {
  await publish('before');
  await kafka.children[1].stop();
  await kafka.children[1].start();

  await publish('after');

  subscriber = await subscribe({ KAFKA_BROKERS: kafka.brokers, NAME_PREFIX: '' });
  await eventually(() =>
    expect(KEYS.filter((key) => !subscriber.published.includes(`after ${key}`))).toEqual([]),
  );
});
