import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { startProduct } from '#test/support/product';
import { Student } from '#test/support/student';
import { startModel } from '#test/support/test-model';
import { seriousViolations, useBrowser } from './support/browser';

const CALENDAR = [
  'BEGIN:VCALENDAR',
  'VERSION:2.0',
  'BEGIN:VEVENT',
  'UID:exam-1',
  'DTSTART:20400610T010000Z',
  'DTEND:20400610T030000Z',
  'SUMMARY:Statistics exam',
  'END:VEVENT',
  'END:VCALENDAR',
].join('\r\n');

let product, model, administrator, school;

const browser = useBrowser(async () => {
  [model, product] = await Promise.all([
    startModel(),
    startProduct({ OUTBOUND_ALLOWED_HOSTS: '127.0.0.1' }),
  ]);
  school = createServer((_request, response) =>
    response.end(
      CALENDAR.replace('exam-1', 'exam-2')
        .replaceAll('20400610', '20400611')
        .replace('Statistics', 'Logic'),
    ),
  );
  await once(school.listen(0, '127.0.0.1'), 'listening');
  administrator = await product.signUp();
  return product;
});
afterAll(() => Promise.all([model?.stop(), school?.close()]));

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const card = (page, name) =>
  page.locator('.card', { has: page.getByRole('heading', { name, exact: true }) });
const fileOf = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

async function savedBy(page, control) {
  await control.click();
  await button(page.getByRole('status').filter({ hasText: 'Saved.' }), 'Close').click();
}

it('changes the term, its bells and its days off, and keeps a refused entry', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'settings/term');
  const bells = card(page, 'Bell times');

  await page.getByLabel('First day').fill('2026-09-09');
  await savedBy(page, button(card(page, 'Current term'), 'Save'));
  await page.getByLabel('Start of section 1', { exact: true }).fill('08:50');
  await button(bells, 'Save').click();
  await bells.getByText('Section 2 must end after it starts').waitFor();
  expect(await page.getByLabel('Start of section 1', { exact: true }).inputValue()).toBe('08:50');
  expect(await seriousViolations(page)).toEqual([]);
  await button(bells, 'Use whole hours').click();
  await savedBy(page, button(bells, 'Save'));

  await page.getByRole('link', { name: 'Days off' }).click();
  await card(page, 'Days off').getByLabel('First day').fill('2026-11-05');
  await page.getByLabel('Last day').fill('2026-11-06');
  await savedBy(page, button(card(page, 'Days off'), 'Add'));
  await button(page, 'Choose a country').click();
  await button(page, 'Show the holidays').click();
  await page.getByLabel(/10 Oct/).selectOption({ index: 1 });
  await savedBy(page, button(page, 'Add to the term'));
  expect(await seriousViolations(page)).toEqual([]);

  const term = await student.ok('GET', '/term');
  expect(term.start_date).toBe('2026-09-09');
  expect(term.sections.at(-1)).toEqual({ start: '21:00', end: '22:00' });
  expect(term.days_off).toEqual(expect.arrayContaining(['2026-10-01', '2026-11-05', '2026-11-06']));
  expect(term.make_up_days).toMatchObject([{ date: '2026-10-10' }]);
});

it('opens a new term, and goes back to the one before', async () => {
  const student = await product.signUp();
  const first = await student.ok('GET', '/term');
  const page = await browser.open(student, 'settings/term');

  await button(page, 'New term').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Spring');
  await page.keyboard.press('Enter');
  await button(page, 'Make current').waitFor();
  expect(await card(page, 'Current term').getByLabel('Name').inputValue()).toBe('Spring');

  await button(page, 'Make current').click();
  await page
    .getByRole('listitem')
    .filter({ hasText: /Spring.*Make current/ })
    .waitFor();
  expect(await student.ok('GET', '/term')).toEqual(first);
});

it('turns a remembered preference into a standing rule, and forgets it', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'settings/memory');

  await page.getByLabel('What to remember').fill('No study on weekends');
  await page.keyboard.press('Enter');
  await button(page, 'Make it a standing rule').click();
  await button(page, 'Make it a standing rule').waitFor({ state: 'detached' });
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Forget').click();
  await page.getByText('No study on weekends').waitFor({ state: 'detached' });

  expect((await student.ok('GET', '/memory')).items).toEqual([]);
  expect((await student.ok('GET', '/rules')).rules).toHaveLength(1);
});

it('imports a calendar after a preview, publishes a feed, and subscribes to another', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'settings/calendars');

  await page.getByLabel('Import events').setInputFiles(fileOf('exams.ics', CALENDAR));
  await page.getByText('Events: 1 new').waitFor();
  expect((await student.ok('GET', '/calendar/events')).events).toEqual([]);
  await button(page, 'Import').click();
  await page.getByRole('switch', { name: 'Calendar feed' }).click();

  const feed = async () =>
    (await fetch(await page.getByLabel('Secret address').inputValue())).text();
  expect(await feed()).toContain('SUMMARY:Statistics exam');
  await page.getByRole('checkbox', { name: 'Events', exact: true }).uncheck();
  expect(await feed()).toMatch(/^BEGIN:VCALENDAR(?!.*Statistics)/s);

  await button(page, 'Subscribe').click();
  await page
    .getByRole('dialog')
    .getByLabel('Address')
    .fill(`http://127.0.0.1:${school.address().port}/`);
  await page.keyboard.press('Enter');
  await card(page, 'Subscriptions').getByText('Events: 1 new').waitFor();
  // A subscription is no step of the student's, so the button would undo the import before it.
  await page.locator('.toast', { hasText: 'Subscribed.' }).waitFor();
  expect(await button(page.locator('.toast', { hasText: 'Subscribed.' }), 'Undo').count()).toBe(0);
  expect(await seriousViolations(page)).toEqual([]);
});

it('tests and connects a model, and is never sent the key', async () => {
  model.demands.apiKey = 'sk-secret';
  model.agent = () => ({ tool: 'confirm_connection' });
  const page = await browser.open(administrator, 'settings/model');
  const replies = [];
  page.on('response', (reply) => reply.url().includes('/admin/') && replies.push(reply.text()));

  await page.getByLabel('Base URL').fill(model.settings.OPENAI_BASE_URL);
  await page.getByLabel('Model', { exact: true }).fill('scripted');
  await page.getByLabel('API key').fill('sk-wrong');
  await button(page, 'Test first').click();
  await page
    .getByRole('status')
    .getByText('The provider refused the API key. Copy it anew')
    .waitFor();
  await page.getByLabel('API key').fill('sk-secret');
  await button(page, 'Connect').click();
  await button(card(page, 'Connected to scripted'), 'Test').click();

  await page.getByText('It works.').waitFor();
  expect(await page.getByLabel('API key').inputValue()).toBe('');
  expect((await Promise.all(replies)).join()).toMatch(/^(?!.*sk-secret).*has_key/s);
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Disconnect').click();
  await page.getByText('No model is connected').waitFor();
});

it('issues and revokes an API token, and stays signed in through a new password', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'settings/account');

  await page.getByLabel('Current password').fill(student.account.password);
  await page.getByLabel('New password').fill('another long password');
  await page.getByLabel('Repeat it').fill('another long password');
  await page.keyboard.press('Enter');
  await page.getByText('Password changed.').waitFor();
  expect((await student.ask('GET', '/user/me')).http).toBe(401);

  await page.getByLabel('Name of a new token').fill('Laptop');
  await page.keyboard.press('Enter');
  const token = await page.getByRole('dialog').getByLabel('Laptop').inputValue();
  const script = new Student(product.origin, { access_token: token });
  expect((await script.ask('GET', '/user/me')).http).toBe(200);
  await page.keyboard.press('Escape');
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Revoke').click();
  await button(page, 'Delete').click();

  await page.getByText('Laptop', { exact: true }).waitFor({ state: 'detached' });
  expect((await script.ask('GET', '/user/me')).http).toBe(401);
  expect(await page.getByRole('link', { name: 'Model' }).count()).toBe(0);
});

it('exports an account, erases it, and imports the file into another', async () => {
  const [leaver, newcomer] = await Promise.all([product.signUp(), product.signUp()]);
  await leaver.ok('POST', '/task/create', { title: 'Pack', priority_group: 1 });
  const page = await browser.open(leaver, 'settings/account');

  const downloading = page.waitForEvent('download');
  await button(page, 'Export everything').click();
  const exported = readFileSync(await (await downloading).path());
  await button(page, 'Erase…').click();
  await page.getByRole('dialog').getByLabel('Password').fill(leaver.account.password);
  await page.keyboard.press('Enter');
  await page.getByLabel('Username').waitFor();
  expect((await leaver.ask('POST', '/user/login', leaver.account)).status).not.toBe('10000');

  const next = await browser.open(newcomer, 'settings/account');
  await next.getByLabel('Import an export').setInputFiles(fileOf('export.json', exported));
  await next.getByText('Imported.').waitFor();
  expect(await newcomer.ok('GET', '/task/get')).toMatchObject([{ title: 'Pack' }]);
});

it('keeps the chosen language and theme through a reload, on a phone', async () => {
  const page = await browser.open(await product.signUp(), 'settings', { phone: true });

  await page.getByLabel('Theme').selectOption('Dark');
  await page.getByLabel('Language').selectOption('中文');
  await page.getByRole('link', { name: '学期与作息' }).waitFor();
  await page.reload();

  await page.getByRole('heading', { name: '外观' }).waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');
  expect(await seriousViolations(page)).toEqual([]);
});
