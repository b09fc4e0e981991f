import { eventually } from '#test/support/eventually';
import {
  screenshot,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';
import { blockOf, buttonOf, dateOf } from './support/calendar';

const MAX_SCRIPT_BYTES = 300_000;

const browser = useBrowser();

it('keeps what was typed when signing in fails', async () => {
  const { account } = await product.signUp();
  const page = await browser.open();
  await page.getByRole('button', { name: 'I already have an account' }).click();
  await page.getByLabel('Username').fill(account.username);
  await page.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');

  await page.getByText('The password is not right.').waitFor();
  expect(await page.getByLabel('Username').inputValue()).toBe(account.username);
  expect(await seriousViolations(page)).toEqual([]);
  await screenshot(page, 'sign-in');

  await page.getByLabel('Password').fill(account.password);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation').waitFor();
});

it('leads from signing up to a planned term, and loses nothing to a reload', async () => {
  const page = await browser.open(undefined, '', { timezoneId: 'Europe/Berlin' });
  await page.getByLabel('Username').fill('newcomer');
  await page.getByLabel('Password').fill('a long enough password');
  await buttonOf(page, 'Create account').click();

  await page.getByLabel('Or paste it').fill('no timetable at all');
  await buttonOf(page, 'Preview').click();
  await page.getByRole('alert').waitFor();
  expect(await page.getByLabel('Or paste it').inputValue()).toBe('no timetable at all');
  expect(await seriousViolations(page)).toEqual([]);

  const csv = '课程名称,星期,节次,周数,地点\n高等数学,周一,1-2,1-16,B201\nPhysics,周三,3-4,1-8,A5';
  const file = { name: 'timetable.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) };
  await page.getByLabel('Drop your timetable').setInputFiles(file);
  await page.getByRole('button', { name: 'Physics sections 3–4 weeks 1–8 A5' }).waitFor();
  // The lesson is opened while the file is still being read for the new date.
  let reading;
  await page.route('**/import-file*', (route) => (reading = route), { times: 1 });
  await page.getByLabel('The term starts').fill(dateOf('Mon'));
  await page.getByRole('button', { name: '高等数学' }).click();
  await eventually(() => reading.continue());
  await page.getByLabel('Location').fill('B202');
  await buttonOf(page, 'Use this').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.reload();
  await page.getByRole('button', { name: 'B202' }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await buttonOf(page, 'Looks right').click();

  await page.getByLabel('Morning 09:00–12:00').uncheck();
  await buttonOf(page, 'Continue').click();
  await page.getByRole('radio', { name: 'Chapters' }).check();
  await page.getByLabel('Name').fill('Calculus');
  await page.getByRole('textbox', { name: 'Chapters' }).fill('- Limits\n- Series\n\n- Integrals');
  await page.reload();
  await page.getByText('3 lines, 3 h in all').waitFor();
  await buttonOf(page, 'Plan my term').click();
  await page.getByText('Draft: 3 changes').waitFor();
  await blockOf(page, 'Limits').waitFor();
  await buttonOf(page, 'Save').click();
  await page.getByText('Saved 3 changes.').waitFor();

  const student = await product.signUp();
  student.tokens = await student.ok('POST', '/user/login', {
    username: 'newcomer',
    password: 'a long enough password',
  });
  const term = await student.ok('GET', '/term');
  expect(term).toMatchObject({ start_date: dateOf('Mon'), time_zone: 'Europe/Berlin' });
  const { days } = await student.ok(
    'GET',
    `/schedule/agenda?from=${term.start_date}&to=${term.end_date}`,
  );
  expect(days[0].lessons).toMatchObject([{ name: '高等数学', location: 'B202' }]);
  expect(days.flatMap(({ items }) => items.map(({ name }) => name))).toEqual([
    'Limits',
    'Series',
    'Integrals',
  ]);
});

it('plans a sample term with one click, in Chinese and in the dark', async () => {
  const page = await browser.open(await product.signUp(), 'week', {
    locale: 'zh-CN',
    colorScheme: 'dark',
  });
  await buttonOf(page, '设置学期').click();
  await buttonOf(page, '试试示例学期').click();
  await blockOf(page, '数制与编码').waitFor();
  expect(await seriousViolations(page)).toEqual([]);

  await page.getByRole('link', { name: '学期', exact: true }).click();
  await page
    .getByText(/可用 \d+\s小时/)
    .first()
    .waitFor();
  await page.getByRole('link', { name: '历史' }).click();
  await page.getByText('保存了计划').waitFor();
  await page.goBack();
  await page
    .getByRole('img', { name: /学习 [1-9]/ })
    .nth(7)
    .waitFor();
  expect(await seriousViolations(page)).toEqual([]);
});

it('loads less than 300 KB of compressed script, with all that it keeps for offline use', async () => {
  const worker = await (await fetch(`${product.origin}/service-worker.js`)).text();
  const kept = worker.match(/(?<=")\/[\w/.-]+\.js(?=")/g);

  let bytes = 0;
  for (const path of ['/service-worker.js', ...kept]) {
    const url = product.origin + path;
    const response = await fetch(url, { headers: { 'accept-encoding': 'gzip' } });
    expect(response.headers.get('content-encoding')).toBe('gzip');
    bytes += Number(response.headers.get('content-length'));
  }
  expect(bytes).toBeGreaterThan(MAX_SCRIPT_BYTES / 10);
  expect(bytes).toBeLessThan(MAX_SCRIPT_BYTES);
});
