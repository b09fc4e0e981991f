import { startProduct } from '#test/support/product';
import { Student } from '#test/support/student';

const LIMIT = 30;
let product;
beforeAll(
  async () =>
    (product = await startProduct({
      RATE_LIMIT_PER_MINUTE: String(LIMIT),
      CORS_ORIGINS: 'https://app.test',
    })),
);
afterAll(() => product.stop());

const anyone = () => new Student(product.origin);
const holding = (access_token) => new Student(product.origin, { access_token });
const refresh = ({ refresh_token }) =>
  anyone().ask('POST', '/user/refresh-token', { old_refresh_token: refresh_token });
const statusOf = async (student) => (await student.ask('GET', '/user/me')).status;
const keyed = (key) => ({ headers: { 'x-idempotency-key': key } });

describe('registering', () => {
  it.each([
    [{ username: '' }, '40004', 'username'],
    [{ username: '名'.repeat(16) }, '40006', 'username'],
    [{ username: 7 }, '40005', 'username'],
    [{ password: 'short' }, '40005', 'password'],
    [{ phone_number: '1'.repeat(19) }, '40006', 'phone_number'],
  ])('refuses %j', async (fields, status, field) => {
    const reply = await anyone().ask('POST', '/user/register', {
      username: 'mei',
      password: 'long enough',
      ...fields,
    });
    expect(reply).toMatchObject({ http: 400, status, info: expect.stringContaining(field) });
  });

  it('refuses a name that is taken, in any case, and signs its owner in by either', async () => {
    const { account } = await product.signUp();
    const shouted = { ...account, username: account.username.toUpperCase() };
    expect((await anyone().ask('POST', '/user/register', shouted)).status).toBe('40003');
    expect((await anyone().ask('POST', '/user/login', shouted)).status).toBe('10000');
    expect((await anyone().ask('POST', '/user/register', account)).status).toBe('40003');
  });
});

describe('a session', () => {
  it('ends for everyone when a refresh token is used twice', async () => {
    const { tokens } = await product.signUp();
    const { data: next } = await refresh(tokens);
    expect(await statusOf(holding(next.access_token))).toBe('10000');

    expect(await refresh(tokens)).toMatchObject({ http: 401, status: '40017' });
    expect([await statusOf(holding(next.access_token)), (await refresh(next)).status]).toEqual([
      '40017',
      '40017',
    ]);
  });

  it('stays ended after a logout and a restart', async () => {
    const student = await product.signUp();
    await student.ok('POST', '/user/logout');
    await product.crash('gateway');
    expect([await statusOf(student), (await refresh(student.tokens)).status]).toEqual([
      '40017',
      '40017',
    ]);
  });

  it('names what is wrong with a token', async () => {
    const { headers } = await anyone().send('POST', '/mcp', {});
    expect(headers.get('www-authenticate')).toMatch(/^Bearer /);
    const { tokens } = await product.signUp();
    const callers = [anyone(), holding('nonsense'), holding(tokens.refresh_token)];
    expect(await Promise.all(callers.map(statusOf))).toEqual(['40009', '40011', '40016']);
  });

  it('ends with a change of password, as API tokens do', async () => {
    const student = await product.signUp();
    const { token } = await student.ok('POST', '/user/api-tokens', { name: 'script' });
    const change = { old_password: student.account.password, new_password: 'another long one' };
    expect(
      (await student.ask('PUT', '/user/password', { ...change, old_password: 'wrong' })).status,
    ).toBe('40002');
    const tokens = await student.ok('PUT', '/user/password', change);
    expect([await statusOf(student), await statusOf(holding(tokens.access_token))]).toEqual([
      '40017',
      '10000',
    ]);
    expect(await statusOf(holding(token))).toBe('40017');
    expect((await anyone().ask('POST', '/user/login', student.account)).status).toBe('40002');
  });
});

it('lets an API token work until it is revoked, but not make another', async () => {
  const student = await product.signUp();
  const { id, token } = await student.ok('POST', '/user/api-tokens', { name: 'script' });
  expect((await holding(token).ok('GET', '/user/me')).id).toBe(student.id);
  expect((await holding(token).ask('POST', '/user/api-tokens', { name: 'more' })).http).toBe(403);
  await student.ok('DELETE', `/user/api-tokens?id=${id}`);
  expect(await statusOf(holding(token))).toBe('40017');
});

it("carries out the operator's commands beside the running server", async () => {
  const student = await product.signUp();
  const { username } = student.account;
  expect(
    (await student.ok('GET', '/monitor')).services.map(({ healthy, status }) => [healthy, status]),
  ).toEqual(Array(4).fill([true, undefined]));
  await product.cli('user', 'make-admin', username);
  expect((await student.ok('GET', '/monitor')).services[1].status).toMatchObject({
    consumer_lag: expect.any(Number),
  });

  const password = (await product.cli('user', 'reset-password', username)).trim();
  expect(await statusOf(student)).toBe('40017');
  expect((await anyone().ask('POST', '/user/login', { username, password })).status).toBe('10000');
});

describe('limits', () => {
  it('slow one user down and not another', async () => {
    const [hasty, calm] = [await product.signUp(), await product.signUp()];
    const responses = await Promise.all(
      Array.from({ length: LIMIT + 1 }, () => hasty.send('GET', '/term')),
    );
    const refused = responses.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(1);
    expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(0);
    expect(await statusOf(calm)).toBe('10000');
  });

  it('stop guesses at a password', async () => {
    const { account } = await product.signUp();
    for (let guess = 0; guess < 10; guess++)
      await anyone().ask('POST', '/user/login', { ...account, password: `guess ${guess}` });
    expect(await anyone().ask('POST', '/user/login', account)).toMatchObject({
      http: 429,
      status: '40033',
    });
  });

  it.each([
    ['NUL', '{"name":"a\\u0000b"}', 400, 'NUL'],
    ['half an emoji', '{"name":"a\\ud83d"}', 400, 'surrogate'],
    ['deep nesting', '['.repeat(100_000) + ']'.repeat(100_000), 400, 'nested'],
    ['broken JSON', '{"name":', 400, 'cannot be read'],
    ['two megabytes', JSON.stringify({ name: 'a'.repeat(2e6) }), 413, 'at most'],
  ])('refuse %s', async (_name, body, http, cause) => {
    const reply = await (await product.signUp()).ask('POST', '/user/api-tokens', Buffer.from(body));
    expect(reply).toMatchObject({ http, info: expect.stringContaining(cause) });
  });

  it('keep 4-byte characters whole', async () => {
    const student = await product.signUp();
    await student.ok('POST', '/user/api-tokens', { name: '𠮷 📝' });
    expect((await student.ok('GET', '/user/api-tokens')).tokens[0].name).toBe('𠮷 📝');
  });
});

describe('an idempotency key', () => {
  it('repeats the answer and not the effect, for the same request only', async () => {
    const student = await product.signUp();
    const first = await student.ask('PUT', '/term', { weeks: 12 }, keyed('once'));
    await student.ok('PUT', '/term', { weeks: 14 });
    expect(await student.ask('PUT', '/term', { weeks: 12 }, keyed('once'))).toEqual(first);
    expect((await student.ok('GET', '/term')).weeks).toBe(14);
    expect(await student.ask('PUT', '/term', { weeks: 13 }, keyed('once'))).toMatchObject({
      http: 409,
      status: '40901',
    });
  });

  it('repeats a refusal', async () => {
    const student = await product.signUp();
    const place = () =>
      student.ask(
        'POST',
        '/task-class/insert-into-schedule?task_item_id=1',
        { week: 1, day_of_week: 1, start_section: 1, end_section: 2 },
        keyed('early'),
      );
    expect((await place()).status).toBe('40036');
    const config = { total_slots: 2, strategy: 'steady' };
    await student.ok('POST', '/task-class/add', {
      name: 'Late',
      mode: 'auto',
      start_date: '2026-03-02',
      end_date: '2026-03-08',
      config,
      items: [{ content: 'One' }],
    });
    expect((await place()).status).toBe('40036');
  });
});

it('sends security headers, and allows only the named origins', async () => {
  const from = async (origin) =>
    (await anyone().send('GET', '/health', undefined, { headers: { origin } })).headers;
  expect(Object.fromEntries(await from('https://app.test'))).toMatchObject({
    'access-control-allow-origin': 'https://app.test',
    'x-content-type-options': 'nosniff',
  });
  expect((await from('https://other.test')).has('access-control-allow-origin')).toBe(false);
});
