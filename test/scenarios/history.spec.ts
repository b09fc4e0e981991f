import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { loadFinals } from '#test/support/finals';
import { startProduct } from '#test/support/product';

let product;
beforeAll(async () => (product = await startProduct()));
afterAll(() => product.stop());

const move = (student, itemId, day_of_week) =>
  student.ok('PUT', `/task-class/move-item?task_item_id=${itemId}`, {
    week: 14,
    day_of_week,
    start_section: 11,
  });
const historyOf = (student, query = '') => student.ok('GET', `/schedule/history${query}`);
const week14 = (student, query = '') => student.ok('GET', `/schedule/week?week=14${query}`);
const termwise = (...words) =>
  promisify(execFile)(process.execPath, ['bin/termwise.js', ...words], { env: product.env });

async function studentWithPlan(on = product) {
  const student = await on.signUp();
  const finals = await loadFinals(student, { placed: true });
  return { student, finals, goalId: finals.classes[0].id, itemIds: finals.classes[0].item_ids };
}

describe('undo', () => {
  it('brings back a deleted class with its items in their places, and redo deletes it again', async () => {
    const { student, finals, goalId } = await studentWithPlan();
    const before = await finals.saved();
    await student.ok('DELETE', `/task-class/delete-class?task_class_id=${goalId}`);

    const { step } = await student.ok('POST', '/schedule/undo');
    expect(step).toMatchObject({ command: 'DeleteTaskClass', actor: 'user', status: 'undone' });
    expect(await finals.saved()).toEqual(before);

    await student.ok('POST', '/schedule/redo');
    expect((await student.ok('GET', '/task-class/list')).task_classes).toHaveLength(2);
    const { steps, next_undo, next_redo } = await historyOf(student, '?limit=3');
    expect(steps.map(({ command, reverses }) => [command, reverses])).toEqual([
      ['Redo', step.id],
      ['Undo', step.id],
      ['DeleteTaskClass', null],
    ]);
    expect([next_undo, next_redo]).toEqual([step.id, null]);
  });

  it('is refused with the reason where a later change is in the way', async () => {
    const { student, finals, itemIds } = await studentWithPlan();
    await move(student, itemIds[0], 1);
    await move(student, itemIds[0], 2);
    const { next_undo: step_id } = await historyOf(student);
    await move(student, itemIds[1], 1);
    const before = await finals.saved();

    expect(await student.ask('POST', '/schedule/undo', { step_id })).toMatchObject({
      http: 409,
      status: '40904',
      info: expect.stringContaining('would overlap'),
    });
    expect(await finals.saved()).toEqual(before);
  });

  it('undoes one step for a repeated key, and one each for requests that race', async () => {
    const { student } = await studentWithPlan();
    const undo = (headers) => student.ok('POST', '/schedule/undo', {}, { headers });
    const once = { 'idempotency-key': 'once' };
    expect(await undo(once)).toEqual(await undo(once));

    const raced = await Promise.all([undo(), undo()]);
    expect(new Set(raced.map(({ step }) => step.id)).size).toBe(2);
    expect((await student.ok('GET', '/task-class/list')).task_classes).toBeNull();
  });

  it("has nothing to reverse in a new account, whose default term is the system's", async () => {
    const student = await product.signUp();
    expect(await student.ask('POST', '/schedule/undo')).toMatchObject({
      http: 400,
      status: '40075',
    });
    expect((await historyOf(student)).steps).toMatchObject([{ actor: 'system', status: 'fixed' }]);
  });
});

it('shows the week as it was before a change', async () => {
  const { student, itemIds } = await studentWithPlan();
  const before = await week14(student);
  await move(student, itemIds[0], 1);
  const { next_undo } = await historyOf(student);
  const { events } = await student.ok('GET', `/schedule/log?after=${next_undo - 2}`);
  const [planned, moved] = events.map(({ time }) => `&as_of=${time}`);

  expect(await week14(student, planned)).toEqual(before);
  expect(await week14(student, moved)).toEqual(await week14(student));
  expect(await week14(student)).not.toEqual(before);
  expect((await week14(student, '&as_of=2020-01-01T00:00:00Z')).events).toEqual([]);
});

it('rebuilds a lost history and a damaged snapshot while it serves', async () => {
  const { student } = await studentWithPlan();
  const before = await historyOf(student);
  const streamId = `schedule-${student.id}`;
  await product.sql('schedule', 'DELETE FROM schedule_steps WHERE userId = ?', [student.id]);
  await product.sql('schedule', "REPLACE INTO schedule_snapshots VALUES (?, ?, 1, 1, '{}')", [
    streamId,
    student.id,
  ]);
  expect((await historyOf(student)).steps).toEqual([]);

  const { stdout } = await termwise('rebuild', '--user', String(student.id));

  expect(stdout).toContain('history: 1 of 1 streams rebuilt');
  expect(await historyOf(student)).toEqual(before);
  const [{ state }] = await product.sql(
    'schedule',
    'SELECT state FROM schedule_snapshots WHERE streamId = ?',
    [streamId],
  );
  expect(Object.keys(JSON.parse(state).placements)).toHaveLength(24);
});

describe('an export from an embedded installation', () => {
  let exported, shownThere, conversationId;
  const asFile = (data) => Buffer.from(JSON.stringify(data));
  const shownTo = async (student, id = conversationId) => ({
    week: await week14(student),
    todos: (await student.ok('GET', '/task/get')).map(({ user_id, ...todo }) => todo),
    messages: await student.ok('GET', `/agent/conversation-history?conversation_id=${id}`),
  });

  beforeAll(async () => {
    const source = await startProduct({}, { cluster: false });
    try {
      const { student, itemIds } = await studentWithPlan(source);
      await student.ok('POST', '/task/create', { title: '实验报告 📝', priority_group: 2 });
      conversationId = (await student.chat('你好')).id;
      await move(student, itemIds[0], 1);
      await student.ok('POST', '/schedule/undo');
      shownThere = await shownTo(student);
      exported = await student.ok('GET', '/user/export');
    } finally {
      await source.stop();
    }
  });

  it('goes whole into an account that has only been looked at, and can be sent again', async () => {
    const student = await product.signUp();
    await student.ok('GET', '/term');

    await student.ok('POST', '/user/import', asFile(exported));
    await student.ok('POST', '/user/import', asFile(exported));

    expect(await shownTo(student)).toEqual(shownThere);
    expect((await student.ok('POST', '/schedule/redo')).step.command).toBe('MoveItem');
    expect((await student.chat('你好', conversationId)).text).not.toBe('');
  });

  it('gives a conversation another id where its own is taken', async () => {
    const [first, second] = [await product.signUp(), await product.signUp()];
    for (const student of [first, second])
      await student.ok('POST', '/user/import', asFile(exported));

    const [{ conversation_id }] = (await second.ok('GET', '/agent/conversation-list')).list;
    expect(conversation_id).not.toBe(conversationId);
    expect(await shownTo(second, conversation_id)).toEqual(shownThere);
  });

  it('is refused by an account that has data of its own', async () => {
    const student = await product.signUp();
    await student.ok('POST', '/task/create', { title: 'Mine', priority_group: 1 });

    expect(await student.ask('POST', '/user/import', asFile(exported))).toMatchObject({
      status: '40904',
    });
    expect((await week14(student)).events).toEqual([]);
  });

  const placementsIn = (events) => events.filter(({ type }) => type === 'ItemPlaced');
  it.each([
    ['a missing event', (events) => events.splice(3, 1), 'event 4'],
    ['a cut command', (events) => events.pop(), 'cut short'],
    ['a newer version', (events) => (events[0].schemaversion = 99), 'newer Termwise'],
    ['a wrong field', (events) => (events[0].data.term.weeks = 'many'), 'term.weeks'],
    [
      'an overlap',
      (events) => (placementsIn(events)[1].data.placement = placementsIn(events)[2].data.placement),
      'would overlap',
    ],
  ])('is refused for %s, and stores nothing', async (_fault, damage, reason) => {
    const student = await product.signUp();
    const damaged = structuredClone(exported);
    damage(damaged.services.schedule.streams.find(({ kind }) => kind === 'schedule').events);

    expect(await student.ask('POST', '/user/import', asFile(damaged))).toMatchObject({
      status: '40071',
      info: expect.stringContaining(reason),
    });
    expect((await student.ask('GET', '/task/get')).status).toBe('10001');
    expect((await student.ok('GET', '/agent/conversation-list')).total).toBe(0);
  });
});
