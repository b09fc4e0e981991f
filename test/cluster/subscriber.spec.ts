import { spawn } from 'node:child_process';
import { Kafka, logLevel } from 'kafkajs';
import { eventually } from '#test/support/eventually';
import { loadFinals, NO_WEEKENDS } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { Student } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const SUBSCRIBER_TOKEN = 'a token of at least thirty-two characters';

let model, product, kafka, topic;
const stoppers = [];
beforeAll(async () => {
  model = await startModel();
  product = await startProduct({ ...model.settings, SUBSCRIBER_TOKEN });
  kafka = new Kafka({ brokers: product.env.KAFKA_BROKERS.split(','), logLevel: logLevel.NOTHING });
  topic = `${product.env.NAME_PREFIX}termwise.schedule`;
});
afterAll(async () => {
  for (const stop of stoppers) await stop();
  model.stop();
  await product.stop();
});

async function logOf({ id }) {
  const subscriber = new Student(product.origin, { access_token: SUBSCRIBER_TOKEN });
  return (await subscriber.ok('GET', `/subscriber/log?user_id=${id}`)).events;
}

const lineOf = ({ subject, streamseq, type }) => `${subject} ${streamseq} ${type}`;

async function readTopic() {
  const messages = [];
  const consumer = kafka.consumer({ groupId: `${topic}.reader`, maxWaitTimeInMs: 200 });
  stoppers.push(() => consumer.disconnect());
  await consumer.connect();
  await consumer.subscribe({ topic, fromBeginning: true });
  await consumer.run({ eachMessage: async ({ message }) => void messages.push(message) });
  return messages;
}

/** What the end of the retention does. */
async function dropAllMessages() {
  const admin = kafka.admin();
  await admin.connect();
  const ends = await admin.fetchTopicOffsets(topic);
  await admin.deleteTopicRecords({ topic, partitions: ends.filter(({ high }) => high !== '0') });
  await admin.disconnect();
}

function startSubscriber() {
  const child = spawn(process.execPath, ['docs/subscriber.mjs'], {
    env: { ...product.env, TERMWISE_URL: product.origin },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  stoppers.push(() => child.kill());
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  return ({ id }) => output.split('\n').filter((line) => line.startsWith(`schedule-${id} `));
}

it('publishes each stream in order, keyed by user, and none of the conversation', async () => {
  const messages = await readTopic();
  const [student, other] = [await product.signUp(), await product.signUp()];
  const [finals] = await Promise.all([loadFinals(student, { placed: true }), loadFinals(other)]);
  model.script = [{ tool: 'arrange', args: { rules: [NO_WEEKENDS], remember: true } }];
  const { id } = await student.chat('No weekends ever, PRIVATE-REASON', undefined, finals.extra);
  await student.ok('POST', '/agent/apply', { conversation_id: id });
  const rules = [{ kind: 'daily_limit', max_items: 9 }];
  await student.ok('POST', '/rules', { rules, words: 'PRIVATE-REASON' });

  for (const user of [student, other]) {
    const stored = await logOf(user);
    await eventually(() => {
      const own = messages.filter(({ key }) => String(key) === String(user.id));
      const firstDeliveries = new Set(own.map(({ value }) => String(value)));
      expect([...firstDeliveries].map((value) => JSON.parse(value))).toEqual(stored);
    });
  }
  const published = messages.map(({ value }) => String(value)).join();
  expect(published).toContain('RuleAdded');
  expect(published).not.toContain('PRIVATE-REASON');
  const kept = (await student.ok('GET', '/rules')).rules;
  expect(kept.map(({ words }) => words)).toEqual(['', 'PRIVATE-REASON']);
});

it("lets the docs' subscriber start after the retention and miss nothing", async () => {
  const early = await product.signUp();
  await loadFinals(early);
  await dropAllMessages();

  const printedFor = startSubscriber();
  await eventually(() => expect(printedFor(early)).not.toEqual([]));
  const late = await product.signUp();
  await Promise.all([loadFinals(late), early.ok('POST', '/schedule/undo')]);

  for (const student of [early, late]) {
    const expected = (await logOf(student)).map(lineOf);
    await eventually(() => expect(printedFor(student)).toEqual(expected));
  }
});
