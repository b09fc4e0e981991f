import { range } from '#collections';
import { eventually } from '#test/support/eventually';
import { asFile, exportOf, todoAdded, withCommands } from '#test/support/exports';
import { startProduct } from '#test/support/product';
import { isCluster } from '#test/support/stack';
import { startModel } from '#test/support/test-model';

const MIB = 1024 * 1024;

let model, product;
beforeAll(async () => {
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    NODE_OPTIONS: '--max-old-space-size=256',
  });
});
afterAll(async () => {
  model.stop();
  await product.stop();
});

const download = async (student) =>
  Buffer.from(await (await student.send('GET', '/user/export-file')).arrayBuffer());
const todosExport = (commands) =>
  exportOf({ schedule: [{ kind: 'todos', events: withCommands([], commands) }] });
const todosOf = async (student) => (await student.ask('GET', '/task/get')).data ?? [];

it("imports an account's own export after signing up in another zone, NUL and all", async () => {
  const [student, heir] = [await product.signUp(), await product.signUp()];
  await student.ok('PUT', '/term', { time_zone: 'Europe/London' });
  await student.ok('POST', '/task/create', { title: '实验报告 📝', priority_group: 2 });
  model.script = [{ text: 'Before\0after' }];
  await student.chat('Hello');
  await heir.ok('PUT', '/term', { time_zone: 'America/Chicago' });
  const file = await download(student);
  expect(String(file)).toContain('Before\\u0000after');

  await heir.ok('POST', '/user/import', file);

  expect((await heir.ok('GET', '/term')).time_zone).toBe('Europe/London');
  expect(await todosOf(heir)).toMatchObject([{ title: '实验报告 📝' }]);
  expect(String(await download(heir))).toContain('Before\\u0000after');
});

it('keeps a schedule that has more than signing up puts there', async () => {
  const [student, other] = [await product.signUp(), await product.signUp()];
  await student.ok('GET', '/term');
  await other.ok('POST', '/calendar/events', { title: 'Mine', start: '2099-01-01T09:00:00Z' });

  expect((await other.ask('POST', '/user/import', await download(student))).status).toBe('40904');
});

it('reads an export that a tool has indented, sorted and given a byte order mark', async () => {
  const student = await product.signUp();
  const sorted = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const reply = { status: '10000', data: todosExport([[todoAdded(1)]]) };

  await student.ok(
    'POST',
    '/user/import',
    Buffer.from(`\ufeff${JSON.stringify(reply, sorted, 2)}\r\n`),
  );

  expect(await todosOf(student)).toHaveLength(1);
});

it('keeps emoji whole where the pages of an import are cut', async () => {
  const student = await product.signUp();
  const titles = range(1, 1500).map((id) => `${'x'.repeat(id % 7)}${'📝'.repeat(90)}`);
  const commands = titles.map((title, index) => [todoAdded(index + 1, title)]);

  await student.ok('POST', '/user/import', asFile(todosExport(commands)));

  expect((await todosOf(student)).map(({ title }) => title).sort()).toEqual(titles.sort());
});

it('moves 750 copies of a large draft, as the first release stored them, in and out', async () => {
  const student = await product.signUp();
  const changes = range(1, 1000).map((itemId) => ({
    itemId,
    from: null,
    to: { date: '2026-03-02', startSection: 1, endSection: 2 },
  }));
  const events = withCommands(
    [],
    [
      [{ type: 'ConversationStarted', userId: 1 }],
      ...range(1, 750).map(() => [{ type: 'DraftChanged', changes }]),
    ],
  );
  const file = asFile(
    exportOf({ 'agent-executor': [{ kind: 'conversation', key: 'drags', events }] }),
  );
  expect(file.length).toBeGreaterThan(60 * MIB);

  expect(await student.ok('POST', '/user/import', file)).toEqual({ events: 751 });

  expect((await download(student)).length).toBeGreaterThan(60 * MIB);
});

it('finishes an import that a crash cut short, and takes no write in between', async () => {
  const student = await product.signUp();
  const file = asFile(todosExport(range(1, 4000).map((id) => [todoAdded(id)])));
  const stored = async () => {
    const sql = 'SELECT COUNT(*) AS count FROM schedule_events WHERE streamId = ?';
    return Number((await product.sql('schedule', sql, [`todos-${student.id}`]))[0].count);
  };
  const cutShort = student.ask('POST', '/user/import', file).catch(() => {});
  await eventually(async () => expect(await stored()).toBeGreaterThan(0));
  const meanwhile = await student.ask('POST', '/task/create', { title: 'Mine', priority_group: 1 });
  await product.processOf('schedule').kill();
  expect(meanwhile.http).toBe(503);
  expect(await stored()).toBeLessThan(4000);

  await product.processOf('schedule').start();

  await cutShort;
  await eventually(() => student.ok('POST', '/user/import', file), 200_000);
  expect(await stored()).toBe(4000);
  await student.ok('DELETE', '/task/delete?task_id=1');
  await eventually(async () =>
    expect(await product.sql('schedule', 'SELECT page FROM schedule_import_pages')).toEqual([]),
  );
});

it('leaves nothing of an import whose last part cannot be stored, and takes it later', async () => {
  const [student, heir] = [await product.signUp(), await product.signUp()];
  await student.ok('POST', '/calendar/events', { title: 'Viva', start: '2099-01-01T09:00:00Z' });
  await student.ok('POST', '/task/create', { title: 'Essay', priority_group: 2 });
  await student.chat('Hello');
  await heir.ok('PUT', '/term', { time_zone: 'America/Chicago' });
  const file = await download(student);
  const paths = ['/term', '/calendar/events', '/schedule/history', '/agent/conversation-list'];
  const shown = () => Promise.all([todosOf(heir), ...paths.map((path) => heir.ok('GET', path))]);
  const before = await shown();
  const sql = (statement) => product.sql('agent-executor', statement);
  const fault = isCluster()
    ? `FOR EACH ROW IF NEW.userId = ${heir.id} THEN SIGNAL SQLSTATE '45000'; END IF`
    : `WHEN NEW.userId = ${heir.id} BEGIN SELECT RAISE(ABORT, 'A bug'); END`;
  await sql(`CREATE TRIGGER fault BEFORE INSERT ON agent_executor_events ${fault}`);

  const failing = heir.ask('POST', '/user/import', file);
  // The waits between its attempts are skipped.
  await eventually(async () => {
    const { changes, affectedRows = changes } = await sql(
      `UPDATE agent_executor_jobs SET attempts = 6, availableAt = 0
       WHERE queue = 'imports' AND userId = ${heir.id} AND attempts > 0 AND owner IS NULL`,
    );
    expect(affectedRows).toBe(1);
  });

  expect(await failing).toMatchObject({ http: 503 });
  expect(await shown()).toEqual(before);
  await heir.ok('PUT', '/term', { time_zone: 'Europe/Paris' });
  await sql('DROP TRIGGER fault');
  await heir.ok('POST', '/user/import', file);
  expect(await shown()).toMatchObject([
    [{ title: 'Essay' }],
    {},
    { events: [{ title: 'Viva' }] },
    {},
    { list: [{}] },
  ]);
});

const zeros = (bytes) => `[${'0,'.repeat(bytes / 2)}0]`;
const inEvents = (text) =>
  JSON.stringify(todosExport([])).replace('"events":[]', `"events":${text}`);

it.each([
  ['30 MiB of zeros', () => zeros(30 * MIB), 'not a JSON object'],
  ['zeros in place of events', () => inEvents(zeros(30 * MIB)), 'larger than any'],
  ['empty events', () => inEvents(`[${'{},'.repeat(100_000)}{}]`), 'event 1'],
  ['endless nesting', () => `{"a":${'['.repeat(MIB)}`, 'nested'],
  ['an endless text', () => `{"a":"${'x'.repeat(30 * MIB)}`, 'larger than any'],
  ['half a file', () => JSON.stringify(todosExport([[todoAdded(1)]])).slice(0, -9), 'cut short'],
  ['nothing', () => '', 'not a Termwise export'],
  [
    'a title of 8.1 MiB',
    () => asFile(todosExport([[todoAdded(1, 'x'.repeat(8.1 * MIB))]])),
    'larger than any',
  ],
  ['a title of 1 MiB', () => asFile(todosExport([[todoAdded(1, 'x'.repeat(MIB))]])), 'too long'],
])('refuses %s within a small heap, and stores nothing', async (_name, body, reason) => {
  const student = await product.signUp();

  expect(await student.ask('POST', '/user/import', Buffer.from(body()))).toMatchObject({
    status: '40071',
    info: expect.stringContaining(reason),
  });
  expect(await todosOf(student)).toEqual([]);
});
