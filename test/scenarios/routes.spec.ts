import { once } from 'node:events';
import { createServer } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { loadFinals, NO_WEEKENDS } from '#test/support/finals';
import { isIdField, routes } from '#test/support/openapi';
import { MARKER, ownEverything } from '#test/support/owner';
import { startProduct } from '#test/support/product';
import { Student } from '#test/support/student';
import { startModel } from '#test/support/test-model';

const SUBSCRIBER_TOKEN = 'a token of at least thirty-two characters';
const EMPTY_CALENDAR = 'BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n';

let model, product, calendarServer, calendarUrl;
beforeAll(async () => {
  model = await startModel();
  calendarServer = createServer((_request, response) => response.end(EMPTY_CALENDAR));
  await once(calendarServer.listen(0, '127.0.0.1'), 'listening');
  calendarUrl = `http://127.0.0.1:${calendarServer.address().port}/`;
  const settings = { SUBSCRIBER_TOKEN, OUTBOUND_ALLOWED_HOSTS: '127.0.0.1' };
  product = await startProduct({ ...model.settings, ...settings });
});
afterAll(async () => {
  model.stop();
  calendarServer.close().closeAllConnections();
  await product.stop();
});

describe('every route of the OpenAPI document', () => {
  const NOT_FOUND = [
    '40021',
    '40027',
    '40031',
    '40036',
    '40040',
    '40050',
    '40301',
    '40401',
    '40404',
  ];
  const LESSON = { by_clock: false, start_section: 1, end_section: 2 };
  /** Where a request would be refused for its form before any id is looked up. */
  const FIXED = {
    '/planning/progress': { task_class_id: undefined, progress: 'done' },
    '/planning/places': { week: 1 },
  };
  const ENDS_THE_SESSION = ['POST /user/logout'];
  const guarded = routes.filter(({ isPublic }) => !isPublic);
  let owner, ownersIds;

  beforeAll(async () => {
    owner = await product.signUp();
    ownersIds = await ownEverything(owner, model, calendarUrl);
  });

  /** A request with all of the owner's ids that it can take, or with just those that it needs. */
  function attemptOn(route, { withOptional }) {
    let namesAnId = false;
    const request = route.request((field, isRequired) => {
      if (route.path === '/course/import-timetable' && field in LESSON) return LESSON[field];
      if (field in (FIXED[route.path] ?? {})) return FIXED[route.path][field];
      if (field.endsWith('url')) return isRequired ? calendarUrl : undefined;
      if (!isIdField(field) || !(isRequired || withOptional)) return undefined;
      const id = ownersIds[field === 'id' ? route.path : field];
      if (id === undefined) throw new Error(`The owner lacks a ${field} for ${route.name}`);
      namesAnId = true;
      return id;
    });
    return { route, request, namesAnId };
  }

  function attemptsOn(route) {
    const [most, least] = [true, false].map((withOptional) => attemptOn(route, { withOptional }));
    return isDeepStrictEqual(most, least) ? [most] : [most, least];
  }

  async function replyTo(student, route, request) {
    const response = await student.send(...request);
    const isOpenStream = route.isStream && response.ok;
    const text = isOpenStream ? await firstChunkOf(response) : await response.text();
    return { http: response.status, text, status: /^\{"status":"(\d+)"/.exec(text)?.[1] };
  }

  async function firstChunkOf(response) {
    for await (const chunk of response.body) return Buffer.from(chunk).toString();
  }

  const ownersData = async () => ({
    services: (await owner.ok('GET', '/user/export')).services,
    tokens: await owner.ok('GET', '/user/api-tokens'),
  });

  it('is public only where we mean it to be', () => {
    expect(
      routes
        .filter(({ isPublic }) => isPublic)
        .map(({ name }) => name)
        .sort(),
    ).toEqual([
      'GET /calendar/feed/{file}',
      'GET /health',
      'GET /user/registration',
      'POST /user/login',
      'POST /user/refresh-token',
      'POST /user/register',
    ]);
  });

  it('answers 401 without a token', async () => {
    const nobody = new Student(product.origin);
    for (const route of guarded) {
      const reply = await nobody.ask(...attemptOn(route, { withOptional: true }).request);
      expect([route.name, reply.http, reply.status]).toEqual([route.name, 401, '40009']);
    }
  });

  it("neither finds, shows nor changes another user's things", async () => {
    const before = await ownersData();
    const stranger = await product.signUp();
    const attempts = guarded.flatMap(attemptsOn);
    // Ids are counted per user, so they go first, while the stranger has none of their own.
    const turnOf = ({ route, namesAnId }) =>
      namesAnId ? 0 : ENDS_THE_SESSION.includes(route.name) ? 2 : 1;

    const faults = [];
    for (const { route, request, namesAnId } of attempts.sort((a, b) => turnOf(a) - turnOf(b))) {
      const { http, status, text } = await replyTo(stranger, route, request);
      const isFound = namesAnId && !NOT_FOUND.includes(status) && !/_id: there is no /.test(text);
      if (isFound || http === 401 || http >= 500 || text.includes(MARKER)) {
        faults.push(`${request[0]} ${request[1]}: ${http} ${text}`);
      }
    }
    expect(faults).toEqual([]);
    expect(await ownersData()).toEqual(before);
  });
});

describe("SmartFlow's shapes", () => {
  it('for a to-do, from its creation to its deletion', async () => {
    const student = await product.signUp();
    const given = {
      title: 'Lab report',
      priority_group: 2,
      deadline_at: '2026-04-20T18:00:00+08:00',
    };
    const task = { task_id: 1 };
    const NO_TASKS = { http: 200, status: '10001', info: expect.any(String) };
    expect(await student.ask('GET', '/task/get')).toEqual(NO_TASKS);

    expect(await student.ok('POST', '/task/create', { ...given, unknown: 1 })).toMatchObject({
      ...given,
      id: 1,
      status: 'incomplete',
    });
    expect(await student.ok('GET', '/task/get')).toMatchObject([
      { user_id: student.id, deadline: '2026-04-20 18:00:00', is_completed: false },
    ]);
    await student.ok('PUT', '/task/complete', task);
    expect(await student.ok('PUT', '/task/complete', task)).toEqual({
      ...task,
      is_completed: true,
      already_completed: true,
      status: 'completed',
    });
    expect(await student.ok('PUT', '/task/undo-complete', task)).toEqual({
      ...task,
      is_completed: false,
      status: 'uncompleted',
    });
    expect(
      await student.ok('PUT', '/task/update', {
        ...task,
        deadline_at: null,
        urgency_threshold_at: given.deadline_at,
      }),
    ).toMatchObject({ deadline: '' });
    expect(await student.ask('DELETE', '/task/delete?task_id=1')).toEqual({
      http: 200,
      status: '10000',
      info: 'success',
    });
    expect(await student.ask('GET', '/task/get')).toEqual(NO_TASKS);
  });

  it('for an empty schedule', async () => {
    const student = await product.signUp();
    expect(await student.ask('GET', '/schedule/current')).toEqual({
      http: 200,
      status: '10002',
      info: expect.any(String),
    });
    expect(await student.ok('GET', '/schedule/today')).toEqual([]);
    expect(await student.ok('GET', '/schedule/recent-completed?index=0&limit=5')).toEqual({
      events: [],
    });
    expect(await student.ok('GET', '/task-class/list')).toEqual({ task_classes: null });
  });

  it('for a query that lacks its number, or has a wrong one', async () => {
    const student = await product.signUp();
    const statusOf = async (path) => (await student.ask('GET', path)).status;
    expect(await statusOf('/schedule/week')).toBe('40005');
    expect(await statusOf('/schedule/week?week=one')).toBe('40005');
    expect(await statusOf('/schedule/week?week=-1')).toBe('40030');
    expect(await statusOf('/schedule/recent-completed?index=0')).toBe('40005');
    expect(await statusOf('/task-class/get?task_class_id=1')).toBe('40040');
  });
});

it('promotes a to-do once its threshold has passed, and records that once', async () => {
  const student = await product.signUp();
  const todo = { title: 'Essay', priority_group: 4, urgency_threshold_at: '2020-01-01T00:00:00Z' };
  await student.ok('POST', '/task/create', { title: 'Essay', priority_group: 4 });
  await student.ok('PUT', '/task/complete', { task_id: 1 });
  await student.ok('PUT', '/task/update', { task_id: 1, ...todo });
  await student.ok('PUT', '/task/undo-complete', { task_id: 1 });

  const lists = await Promise.all([student.ok('GET', '/task/get'), student.ok('GET', '/task/get')]);

  expect(lists).toMatchObject([[{ priority_group: 3 }], [{ priority_group: 3 }]]);
  const { events } = await student.ok('GET', '/schedule/log?stream=todos&after=4');
  expect(events).toMatchObject([{ type: 'TodoPromoted', actor: 'timer' }]);
});

it("gives a subscriber any user's events, but not the words behind a rule", async () => {
  const student = await product.signUp();
  await loadFinals(student);
  await student.ok('POST', '/rules', { rules: [NO_WEEKENDS], words: MARKER });
  const subscriber = new Student(product.origin, { access_token: SUBSCRIBER_TOKEN });

  expect((await subscriber.ok('GET', '/subscriber/streams')).schedule).toContain(student.id);
  const { events, version } = await subscriber.ok('GET', `/subscriber/log?user_id=${student.id}`);
  expect(events).toHaveLength(version);
  expect(events.at(-1)).toMatchObject({ type: 'RuleAdded', data: { rule: { words: '' } } });
  expect((await student.ok('GET', '/rules')).rules).toMatchObject([{ words: MARKER }]);
});

it('serves the contracts, and a page that takes everything from this server', async () => {
  const get = (path) => fetch(new URL(path, product.origin));
  const page = await get('/api/v1/docs');
  const links = [...(await page.text()).matchAll(/(?:src|href)="(.*?)"/g)].map(([, link]) => link);

  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(links).toHaveLength(4);
  for (const link of [...links, '/api/v1/openapi.json', '/api/v1/asyncapi.yaml']) {
    expect(link).toMatch(/^\/api/);
    expect([link, (await get(link)).status]).toEqual([link, 200]);
  }
});
