import { eventually } from '#test/support/eventually';
import {
  cutOffReply,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';
import { blockOf, buttonOf, dateOf, studentWithPlan } from './support/calendar';

const browser = useBrowser();

const titlesOf = async (student) =>
  (await student.ok('GET', '/task/get')).map(({ title }) => title);

it('makes one to-do of one form, through a lost reply, an edit and a double click', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'todos');
  const dialog = page.getByRole('dialog');
  async function saveAndLoseReply(title) {
    await buttonOf(page, 'New to-do').click();
    await dialog.getByLabel('Title').fill(title);
    await cutOffReply(page, '/task/create');
    await buttonOf(dialog, 'Save').click();
    await dialog.getByText('Termwise cannot be reached.').waitFor();
  }

  await saveAndLoseReply('Stamps');
  await buttonOf(dialog, 'Save').dblclick();
  await dialog.waitFor({ state: 'hidden' });

  await saveAndLoseReply('Milk');
  await dialog.getByLabel('Title').fill('Oat milk');
  await buttonOf(dialog, 'Save').click();
  await dialog.getByText('Your first try was saved after all').waitFor();
  expect(await titlesOf(student)).toEqual(['Stamps', 'Milk']);
});

it('takes a message from any page by one key, and posts it once through a lost reply', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'history');
  await page.getByRole('heading', { name: 'History' }).waitFor();
  await cutOffReply(page, '/agent/chat');
  await page.keyboard.press('q');
  await page.keyboard.type('What do I have tomorrow?\n');
  await page.getByText('Termwise cannot be reached.').waitFor();
  await page.keyboard.press('Enter');
  await buttonOf(page, 'Answer again').waitFor();
  expect((await student.ok('GET', '/agent/conversation-list')).list).toMatchObject([
    { message_count: 2 },
  ]);
});

it('leaves alone what another tab changed while the form was open', async () => {
  const { student } = await studentWithPlan(product);
  const start = `${dateOf('Thu')}T12:00:30+08:00`;
  await student.ok('POST', '/calendar/events', {
    title: 'Interview',
    start,
    end: `${dateOf('Thu')}T13:00:00+08:00`,
  });
  const page = await browser.open(student, 'week');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/#/week');
  for (const tab of [page, otherTab]) await blockOf(tab, 'Interview').click();

  await page.getByLabel('Notes').fill('Bring a pen');
  await otherTab.getByLabel('Location').fill('Room 4');
  for (const tab of [otherTab, page]) {
    await buttonOf(tab.getByRole('dialog'), 'Save').click();
    await tab.getByRole('dialog').waitFor({ state: 'hidden' });
  }
  expect((await student.ok('GET', '/calendar/events')).events).toMatchObject([
    { start, location: 'Room 4', description: 'Bring a pen' },
  ]);
});

it("words its own and the server's objections beside their fields, in the app's language", async () => {
  const page = await browser.open(await product.signUp(), 'todos', { locale: 'zh-CN' });
  const dialog = page.getByRole('dialog');
  await buttonOf(page, '新建待办').click();
  for (const [title, objection] of [
    ['  ', '请填写此项。'],
    ['x'.repeat(501), '最多 500 个字符。'],
  ]) {
    await dialog.getByLabel('标题').fill(title);
    await buttonOf(dialog, '保存').click();
    await dialog.locator('.field:has([name=title]:focus)').getByText(objection).waitFor();
  }
  expect(await dialog.getByRole('alert').count()).toBe(1);
  expect(await seriousViolations(page)).toEqual([]);
});

it('closes a dialog or the chat on Back, and only then leaves the page', async () => {
  const page = await browser.open(await product.signUp(), 'history', { phone: true });
  const heading = (name) => page.getByRole('heading', { name, level: 1 });
  await page.getByRole('link', { name: 'To-dos' }).tap();
  for (const [opener, overlay] of [
    ['New to-do', page.getByRole('dialog')],
    ['Open the assistant', page.getByRole('textbox', { name: 'Message' })],
  ]) {
    await buttonOf(page, opener).tap();
    await overlay.waitFor();
    await page.goBack();
    await overlay.waitFor({ state: 'hidden' });
    expect(await heading('To-dos').isVisible()).toBe(true);
  }

  await buttonOf(page, 'New to-do').tap();
  await buttonOf(page, 'Close').tap();
  await page.goBack();
  await heading('History').waitFor();
});

it('keeps a mark that was made offline through a reload, and sends it later', async () => {
  const student = await product.signUp();
  await student.ok('POST', '/task/create', { title: 'Stamps', priority_group: 1 });
  const page = await browser.open(student, 'todos');
  await page.getByText('Stamps').waitFor();
  await page.route('**/api/**', (route) => route.abort());
  await page.getByRole('checkbox', { name: 'Stamps' }).click();
  await page.getByText('Kept on this device').waitFor();
  await page.reload();
  await buttonOf(page, 'Show completed').click();
  await page.getByRole('checkbox', { name: 'Stamps', checked: true }).waitFor();
  expect(await student.ok('GET', '/task/get')).toMatchObject([{ is_completed: false }]);

  await page.unrouteAll();
  await page.reload();
  await eventually(async () =>
    expect(await student.ok('GET', '/task/get')).toMatchObject([{ is_completed: true }]),
  );
});

it('asks before it takes a pinned item off the plan', async () => {
  const { student, saved } = await studentWithPlan(product);
  const page = await browser.open(student, 'week');
  await blockOf(page, 'Limits').click();
  await buttonOf(page, 'Pin').click();
  await buttonOf(page, 'Unpin').waitFor();
  await buttonOf(page, 'Take off the plan').click();
  await page.getByText('It is pinned to this place.').waitFor();
  expect(await saved()).toMatchObject({ Limits: 'Tue 10:15' });
  await buttonOf(page, 'Take off the plan').click();
  await eventually(async () => expect(await saved()).toMatchObject({ Limits: null }));
});

it('shows a page for any address', async () => {
  const page = await browser.open(await product.signUp(), 'today');
  for (const [path, title] of [
    ['history/1e99/x', 'History'],
    ['week/2027-13-45', /^Week|Outside/],
    ['settings/%E0%A4%A', 'Settings'],
    ['history/1700000000000/soon', /–/],
    ['constructor', /^Week|Outside/],
  ]) {
    await page.goto(`/#/${path}`);
    await page.getByRole('heading', { name: title, level: 1 }).waitFor();
  }
});
