import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import Redis from 'ioredis';
import { SERVICE_NAMES } from '#contracts/call';
import { Topics } from '#contracts/topics';
import { eventually } from '#test/support/eventually';
import { loadFinals } from '#test/support/finals';
import { runCli, startProduct } from '#test/support/product';
import { isCluster, newInstallation } from '#test/support/stack';
import { startModel } from '#test/support/test-model';
import { freePort } from '../../deploy/local/ports';
import { findProgram } from '../../deploy/local/programs';
import { withBus } from '../../services/standalone/operator';

const spans = [];
const collector = createServer(async (request, response) => {
  const { resourceSpans }: any = await json(request);
  spans.push(
    ...resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans)),
  );
  response.end('{}');
});

let model, product;
beforeAll(async () => {
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  model = await startModel();
  product = await startProduct({
    ...model.settings,
    LOG_LEVEL: 'debug',
    INTERNAL_PORT: String(await freePort()),
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_BSP_SCHEDULE_DELAY: '100',
  });
});
afterAll(async () => {
  model.stop();
  await product.stop();
  collector.close();
});

const addEvent = (name) => ({
  tool: 'set_events',
  args: { events: [{ title: name, start: '2099-01-01T09:00' }] },
});

it('follows one chat through HTTP, the run, the model and the bus in one trace', async () => {
  const traceId = '4bf92f3577b34da6a3ce929d0e0e4736';
  const student = await product.signUp();
  model.script = [addEvent('Traced')];
  const headers = { traceparent: `00-${traceId}-00f067aa0ba902b7-01` };
  await (await student.send('POST', '/agent/chat', { message: 'Add it' }, { headers })).text();

  const steps = [
    'POST /api/v1/agent/chat',
    'PostMessage',
    'job runs',
    'model reply',
    'CarryOut',
    'consume CalendarEventAdded',
  ];
  await eventually(() =>
    expect(spans.filter((span) => span.traceId === traceId).map(({ name }) => name)).toEqual(
      expect.arrayContaining(steps),
    ),
  );
});

it('serves every metric and queue that the alerts and the dashboard read', async () => {
  const scrape = (service) =>
    fetch(`http://127.0.0.1:${product.processOf(service).options.env.INTERNAL_PORT}/metrics`);
  const served = (
    await Promise.all(SERVICE_NAMES.map(async (service) => (await scrape(service)).text()))
  ).join('');
  const queries = ['alerts.yaml', 'dashboard.json']
    .map((file) => readFileSync(`deploy/monitoring/${file}`, 'utf8').replaceAll('\\', ''))
    .join('');

  for (const name of queries.match(/termwise_\w+/g))
    expect(served).toContain(`# TYPE ${name.replace(/_(bucket|count)$/, '')} `);
  for (const queue of queries.match(/queue="\w+"/g)) expect(served).toContain(queue);
  expect(served).toMatch(
    /termwise_http_request_seconds_count\{.*route="\/api\/v1\/user\/login".*\} [1-9]/,
  );
});

async function everythingStored() {
  if (!isCluster()) {
    return readdirSync(product.folder)
      .map((name) => readFileSync(join(product.folder, name), 'latin1'))
      .join('');
  }
  const tables = (await product.sql('gateway', 'SHOW TABLES')).flatMap(Object.values);
  const rows = [];
  for (const table of tables) rows.push(await product.sql('gateway', `SELECT * FROM ${table}`));
  const redis = new Redis(product.env.REDIS_URL);
  const keys = await redis.keys(`${product.env.NAME_PREFIX}*`);
  const values = await Promise.all(keys.map((key) => redis.get(key))).finally(() =>
    redis.disconnect(),
  );
  return JSON.stringify([rows, keys, values]);
}

it('erases a user from every table, cache and file, and never logs or traces their text', async () => {
  const marker = 'zqmarkerzq';
  const [student, other] = [await product.signUp(), await product.signUp()];
  const keyed = { headers: { 'idempotency-key': marker } };
  await other.ok('POST', '/task/create', { title: 'Not to be erased', priority_group: 1 });
  await student.ok('POST', '/task/create', { title: marker, priority_group: 1 }, keyed);
  await student.ok('POST', '/user/api-tokens', { name: marker });
  await student.ok('POST', '/calendar/events', {
    title: marker,
    start: '2099-01-01T09:00:00Z',
    reminder_offset_minutes: [5],
  });
  model.script = [addEvent(marker), { text: marker }];
  await student.chat(`I always study ${marker} best at night`, marker);
  expect(await everythingStored()).toContain(marker);

  expect((await student.ask('DELETE', '/user/me', { password: 'not the password' })).status).toBe(
    '40002',
  );
  await student.ok('DELETE', '/user/me', { password: student.account.password });

  const left = (await everythingStored()) + product.logs() + JSON.stringify(spans);
  expect(
    [marker, student.account.username, student.account.password].filter((text) =>
      left.includes(text),
    ),
  ).toEqual([]);
  expect((await student.ask('GET', '/term')).http).toBe(401);
  expect(await other.ok('GET', '/task/get')).toHaveLength(1);
});

it('lists dead letters and replays them', async () => {
  const student = await product.signUp();
  await student.ok('GET', '/term');
  const [{ envelope }] = await product.sql(
    'schedule',
    'SELECT envelope FROM schedule_events WHERE userId = ?',
    [student.id],
  );
  const letter = {
    topic: Topics.schedule,
    key: String(student.id),
    value: envelope,
    group: 'termwise-agent-executor',
    reason: 'A bug',
  };
  const replicated = () =>
    product.sql(
      'agent-executor',
      'SELECT version FROM agent_executor_replica_streams WHERE userId = ?',
      [student.id],
    );
  await eventually(async () => expect(await replicated()).toHaveLength(1));
  for (const table of ['streams', 'events'])
    await product.sql(
      'agent-executor',
      `DELETE FROM agent_executor_replica_${table} WHERE userId = ?`,
      [student.id],
    );
  await withBus(product.env, (bus) =>
    bus.publish([{ topic: Topics.deadLetters, key: letter.key, value: JSON.stringify(letter) }]),
  );

  expect(JSON.parse(await product.cli('dead-letters', 'list', '--json'))).toEqual([letter]);
  await product.cli('dead-letters', 'replay');

  await eventually(async () => expect(await replicated()).toHaveLength(1));
  expect((await withBus(product.env, (bus) => bus.deadLetters())).letters).toEqual([]);
});

async function restoredFolder() {
  const [backup, DATA_DIR] = [
    join(product.folder, 'backup'),
    mkdtempSync(join(tmpdir(), 'termwise-restored-')),
  ];
  await product.cli('backup', backup);
  expect((await runCli(['restore', backup], { env: { DATA_DIR } })).code).toBe(0);
  expect((await runCli(['restore', backup], { env: { DATA_DIR } })).stderr).toContain(
    'already holds',
  );
  return { DATA_DIR };
}

async function restoredDatabase() {
  const mysqldump = findProgram('mysqlClient');
  const run = (program, url, args, input?) => {
    const { hostname, port, username, password, pathname } = new URL(url);
    const login = [
      '--no-defaults',
      '-h',
      hostname,
      '-P',
      port,
      '-u',
      username,
      '--default-character-set=utf8mb4',
    ];
    return execFileSync(program, [...login, ...args, pathname.slice(1)], {
      input,
      env: { MYSQL_PWD: password },
      maxBuffer: 1e8,
    });
  };
  const installation = await newInstallation();
  run(
    join(dirname(mysqldump), 'mysql'),
    installation.DATABASE_URL,
    [],
    run(mysqldump, product.env.DATABASE_URL, ['--single-transaction']),
  );
  expect((await runCli(['migrate'], { env: installation })).code).toBe(0);
  return installation;
}

it('restores a backup that was taken while it ran', async () => {
  const student = await product.signUp();
  const finals = await loadFinals(student, { placed: true });
  const { id } = await student.chat('Hello 📝');
  const reads = ['/schedule/week?week=14', `/agent/conversation-history?conversation_id=${id}`];
  const before = await Promise.all(reads.map((path) => student.ok('GET', path)));

  const restored = await startProduct({
    ...model.settings,
    ...(await (isCluster() ? restoredDatabase() : restoredFolder())),
  });
  try {
    const there = student.through(restored.origin);
    there.tokens = await there.ok('POST', '/user/login', student.account);
    expect(await Promise.all(reads.map((path) => there.ok('GET', path)))).toEqual(before);
    await there.chat('Still there?', id, finals.extra);
  } finally {
    await restored.stop();
  }
});
