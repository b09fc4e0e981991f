import { eventually } from '#test/support/eventually';
import { loadFinals } from '#test/support/finals';
import { startProduct } from '#test/support/product';

let product;
beforeAll(async () => (product = await startProduct({}, { cluster: true })));
afterAll(() => product.stop());

const eventsIn = (table, { id }) =>
  product.sql('schedule', `SELECT envelope FROM ${table} WHERE streamId = ? ORDER BY version`, [
    `schedule-${id}`,
  ]);

const expectReplicaToMatch = (student) =>
  eventually(async () => {
    const source = await eventsIn('schedule_events', student);
    expect(source.length).toBeGreaterThan(50);
    expect(await eventsIn('agent_executor_replica_events', student)).toEqual(source);
  });

it('follows the schedule over Kafka, and rebuilds it after its tables are emptied', async () => {
  const student = await product.signUp();
  const finals = await loadFinals(student, { placed: true });
  await expectReplicaToMatch(student);

  await product.processOf('agent-executor').kill();
  for (const table of ['streams', 'events', 'snapshots']) {
    await product.sql('agent-executor', `DELETE FROM agent_executor_replica_${table}`);
  }
  await product.processOf('agent-executor').start();

  const { id } = await student.chat('不要早八', undefined, finals.extra);
  expect(await finals.drafted(id)).toEqual(await finals.saved());
  await expectReplicaToMatch(student);
});

it('shares rate limits and idempotency keys between gateways', async () => {
  const [first, second] = [
    await product.addGateway({ RATE_LIMIT_PER_MINUTE: '4' }),
    await product.addGateway({ RATE_LIMIT_PER_MINUTE: '4' }),
  ];
  const student = await product.signUp();
  const create = (gateway) =>
    student
      .through(gateway)
      .ask(
        'POST',
        '/task/create',
        { title: 'Once', priority_group: 1 },
        { headers: { 'idempotency-key': 'shared' } },
      );

  const replies = [
    await create(first),
    await create(second),
    await create(first),
    await create(second),
  ];
  expect(replies).toEqual(Array(4).fill(replies[0]));
  expect(await student.ok('GET', '/task/get')).toHaveLength(1);
  expect(await create(first)).toMatchObject({ http: 429, status: '40033' });
});
