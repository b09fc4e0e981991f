import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { request } from 'undici';
import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { Student } from '#test/support/student';

const PASSWORD = 'a long enough password';
const MODEL = { base_url: 'http://127.0.0.1:9/v1', model: 'm', api_key: 'sk-very-secret' };

let product;
afterEach(() => product.stop());

const anyone = () => new Student(product.origin);
const register = (username, fields) =>
  anyone().ask('POST', '/user/register', { username, password: PASSWORD, ...fields });
const isAdmin = async (student) => (await student.ok('GET', '/user/me')).is_admin;
const signIn = async (username) =>
  new Student(
    product.origin,
    await anyone().ok('POST', '/user/login', { username, password: PASSWORD }),
  );
const printedCode = () => eventually(() => /with the code (\w+)/.exec(product.logs())[1]);
const databaseFiles = () =>
  readdirSync(product.folder)
    .filter((name) => name.includes('.db') && !name.includes('lock'))
    .map((name) => join(product.folder, name));
const storedBytes = () =>
  databaseFiles().reduce((all, file) => all + readFileSync(file, 'latin1'), '');

async function statusWith(headers, path = '/user/register') {
  const body = JSON.stringify({ username: `u${Math.random()}`, password: PASSWORD });
  const reply = await request(`${product.origin}/api/v1${path}`, { method: 'POST', headers, body });
  await reply.body.dump();
  return reply.statusCode;
}

it("refuses other sites' pages and names, and lets its own through", async () => {
  product = await startProduct({ CORS_ORIGINS: 'https://app.test' });
  const foreign = { origin: 'http://other.test', 'content-type': 'text/plain' };
  const rebound = { ...foreign, host: 'other.test', 'sec-fetch-site': 'same-origin' };

  expect(await statusWith(foreign)).toBe(403);
  expect(await statusWith(foreign, '/mcp')).toBe(403);
  expect(await statusWith({ origin: 'null' })).toBe(403);
  expect(await statusWith(rebound)).toBe(403);
  expect(await isAdmin(await product.signUp())).toBe(true);

  expect(await statusWith({ origin: product.origin })).toBe(200);
  expect(await statusWith({ origin: 'http://localhost:1', host: 'localhost:1' })).toBe(200);
  expect(await statusWith({ origin: 'https://app.test' })).toBe(200);
  const proxied = { origin: 'https://study.test', 'sec-fetch-site': 'same-origin' };
  expect(await statusWith(proxied)).toBe(200);
});

it('on a network, registers only whoever has the printed code, and only once', async () => {
  product = await startProduct({ TRUSTED_PROXIES: '1' });
  const admin_code = await printedCode();
  expect(await anyone().ok('GET', '/user/registration')).toEqual({
    is_open: false,
    needs_admin: true,
  });

  expect((await register('stranger')).http).toBe(403);
  expect((await register('stranger', { admin_code: 'a guess' })).http).toBe(403);
  expect((await register('mei', { admin_code })).http).toBe(200);
  expect(await isAdmin(await signIn('mei'))).toBe(true);
  expect((await register('second', { admin_code })).http).toBe(403);
});

it('leaves neither role nor model to whoever follows an erased administrator', async () => {
  product = await startProduct();
  const admin = await product.signUp();
  await admin.ok('PUT', '/admin/model', MODEL);
  await admin.ok('DELETE', '/user/me', { password: admin.account.password });

  expect(await isAdmin(await product.signUp())).toBe(false);
  await product.crash('gateway');
  await register('mei', { admin_code: await printedCode() });
  const next = await signIn('mei');
  expect(await next.ok('GET', '/admin/model')).toMatchObject({ source: 'none', has_key: false });
});

describe('stored secrets', () => {
  const CHANNEL = {
    kind: 'webhook',
    url: 'http://127.0.0.1:9/hook-path',
    secret: 'signing-secret',
  };
  const [OLD, NEW] = ['a', 'b'].map((letter) => letter.repeat(32));
  const start = () => startProduct({ OUTBOUND_ALLOWED_HOSTS: '127.0.0.1', INTERNAL_SECRET: OLD });
  const channelsOf = async (student) => (await student.ok('GET', '/reminders/channels')).channels;
  const restartWith = (settings) => {
    Object.assign(product.processOf('gateway').options.env, settings);
    return product.crash('gateway');
  };

  it('are in no database file, nor are those that an earlier release left in plain text', async () => {
    product = await start();
    const admin = await product.signUp();
    await admin.ok('PUT', '/admin/model', MODEL);
    await admin.ok('POST', '/reminders/channels', CHANNEL);
    const { url } = await admin.ok('POST', '/calendar/feed');
    const feedSecret = /-(\w+)\.ics/.exec(url)[1];
    const secrets = new RegExp(`sk-very-secret|hook-path|signing-secret|${feedSecret}`);
    expect(storedBytes()).not.toMatch(secrets);

    const target = JSON.stringify({ ...CHANNEL, format: 'json' });
    await product.sql('gateway', 'UPDATE gateway_reminder_channels SET target = ?', [target]);
    await product.sql('gateway', 'UPDATE gateway_calendar_feeds SET secret = ?', [feedSecret]);
    for (const file of databaseFiles()) chmodSync(file, 0o644);
    await product.crash('gateway');

    expect(storedBytes()).not.toMatch(secrets);
    expect(new Set(databaseFiles().map((file) => statSync(file).mode & 0o777))).toEqual(
      new Set([0o600]),
    );
    expect(await channelsOf(admin)).toMatchObject([{ host: '127.0.0.1:9' }]);
    expect((await fetch(url)).status).toBe(200);
  });

  it('follow a change of INTERNAL_SECRET, and are deleted only when the old one is lost', async () => {
    product = await start();
    const student = await product.signUp();
    await student.ok('POST', '/reminders/channels', CHANNEL);

    await expect(restartWith({ INTERNAL_SECRET: NEW })).rejects.toThrow('PREVIOUS_INTERNAL_SECRET');
    await restartWith({ PREVIOUS_INTERNAL_SECRET: OLD });
    await restartWith({ PREVIOUS_INTERNAL_SECRET: 'lost' });
    expect(await channelsOf(student)).toHaveLength(1);

    await restartWith({ INTERNAL_SECRET: OLD });
    expect(await channelsOf(student)).toEqual([]);
  });
});
