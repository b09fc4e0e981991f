import { ConfigResourceTypes, Kafka, logLevel } from 'kafkajs';
import { Topics } from '#contracts/topics';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { newInstallation } from '#test/support/stack';

let admin, product, todosTopic;
beforeAll(async () => {
  const installation = await newInstallation();
  todosTopic = installation.NAME_PREFIX + Topics.todos;
  admin = new Kafka({
    brokers: installation.KAFKA_BROKERS.split(','),
    logLevel: logLevel.NOTHING,
  }).admin();
  const configEntries = [{ name: 'max.message.bytes', value: '10000' }];
  await admin.createTopics({
    topics: [{ topic: todosTopic, configEntries }],
    waitForLeaders: false,
  });
  await eventually(() => admin.fetchTopicOffsets(todosTopic));
  product = await startProduct(installation);
});
afterAll(async () => {
  await admin.disconnect();
  await product.stop();
});

const addTodo = (student) =>
  student.ok('POST', '/task/create', { title: 'Read', priority_group: 1 });
const allPublished = () =>
  eventually(async () =>
    expect(await product.sql('schedule', 'SELECT id FROM schedule_outbox')).toEqual([]),
  );

it('lets the broker stamp a topic that was there before, and keeps its other settings', async () => {
  const configNames = ['message.timestamp.type', 'max.message.bytes'];
  const { resources } = await admin.describeConfigs({
    includeSynonyms: false,
    resources: [{ type: ConfigResourceTypes.TOPIC, name: todosTopic, configNames }],
  });
  expect(resources[0].configEntries.map(({ configValue }) => configValue).sort()).toEqual([
    '10000',
    'LogAppendTime',
  ]);
});

it('sets aside a row that Kafka will never take, and publishes those behind it', async () => {
  const student = await product.signUp();
  await product.sql(
    'schedule',
    'INSERT INTO schedule_outbox (topic, userId, value, createdAt) VALUES (?, ?, ?, ?)',
    [Topics.todos, student.id, 'x'.repeat(20_000), Date.now()],
  );
  await addTodo(student);

  await allPublished();
  expect(await admin.fetchTopicOffsets(todosTopic)).toMatchObject([{ high: '1' }]);
  expect(JSON.parse(await product.cli('dead-letters', 'list', '--json'))).toMatchObject([
    { group: 'outbox-relay', key: String(student.id), value: '' },
  ]);
});

it('starts again as it was, but not on a database that is behind its topics', async () => {
  const student = await product.signUp();
  await addTodo(student);
  await addTodo(student);
  await allPublished();
  await product.crash('schedule');

  await product.sql('schedule', 'UPDATE schedule_streams SET version = 1 WHERE id = ?', [
    `todos-${student.id}`,
  ]);

  await expect(product.crash('schedule')).rejects.toThrow('new NAME_PREFIX');
});
