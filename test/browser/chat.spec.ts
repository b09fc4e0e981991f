import { eventually } from '#test/support/eventually';
import { NO_WEEKENDS } from '#test/support/finals';
import { startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';
import { seriousViolations, useBrowser } from './support/browser';
import { buttonOf, drag, say, studentWithPlan } from './support/calendar';
import { startLink } from './support/link';

let model, product, student, saved, page, log;

const browser = useBrowser(async () => {
  model = await startModel();
  product = await startProduct(model.settings);
  return product;
});
beforeEach(async () => {
  ({ student, saved } = await studentWithPlan(product));
});
afterEach(() => {
  model.script.length = 0;
});
afterAll(() => model?.stop());

/** The chat is beside every page, and the week takes the longest to draw. */
async function open(path = 'history', options = {}) {
  page = await browser.open(student, path, options);
  log = page.getByRole('log');
}

/** Starts a reply that stays unfinished until the function it gives is called. */
async function startHeldReply(rest = {}) {
  let release;
  const hold = new Promise((resolve) => (release = resolve));
  model.script.push({ text: 'The first half.', hold, ...rest });
  await say(page, 'Tell me something');
  await log.getByText('The first half.').waitFor();
  return release;
}

const conversations = async () => (await student.ok('GET', '/agent/conversation-list')).list;

it('shows reasoning, tools and the receipt, and saves on accept but not on reject', async () => {
  await open('week');
  const arrange = { tool: 'arrange', args: { rules: [NO_WEEKENDS] }, reasoning: 'A rule will do.' };
  model.script.push(arrange, { tool: 'save_draft' }, { text: 'Left as a draft.' });
  await say(page, 'Free my weekends');
  await buttonOf(log, 'Reject').waitFor();
  await log.getByText('Arrange the plan').waitFor();
  await log.getByRole('region', { name: 'Receipt' }).getByText('Series').waitFor();
  expect(await log.getByText('A rule will do.').isVisible()).toBe(false);
  await log.getByText('Reasoning').click();
  await log.getByText('A rule will do.').waitFor();
  expect(await seriousViolations(page)).toEqual([]);

  await buttonOf(log, 'Reject').click();
  await buttonOf(log, 'Discard').waitFor();
  expect(await saved()).toMatchObject({ Series: 'Sat 10:15' });

  model.script.push({ tool: 'save_draft' });
  await say(page, 'Save it after all');
  await buttonOf(log, 'Accept').click();
  await log.getByText('Saved', { exact: true }).last().waitFor();
  expect((await saved()).Series).not.toMatch(/Sat|Sun/);
});

it('takes a typed yes as accepting, and anything more as declining', async () => {
  await open();
  const save = { tool: 'save_draft' };
  model.script.push({ tool: 'arrange', args: { rules: [NO_WEEKENDS] } }, save, save);
  await say(page, 'Free my weekends');
  await buttonOf(log, 'Accept').waitFor();
  await say(page, 'Yes, but later');
  await log.locator('article').nth(1).getByRole('button', { name: 'Accept' }).waitFor();
  expect(await saved()).toMatchObject({ Series: 'Sat 10:15' });

  await say(page, '好的！');
  await eventually(async () => expect((await saved()).Series).not.toMatch(/Sat|Sun/));
});

it('saves with one click a draft that was dragged while the assistant waited', async () => {
  await open('week');
  model.script.push({ tool: 'arrange', args: { rules: [NO_WEEKENDS] } }, { tool: 'save_draft' });
  await say(page, 'Free my weekends');
  await buttonOf(log, 'Accept').waitFor();
  await drag(page, 'Limits', 'Mon', '16:15');
  await page.getByText('Draft: 3 changes').waitFor();
  await buttonOf(log, 'Save').click();
  await page.getByText('Saved 3 changes.').waitFor();
  expect(await saved()).toMatchObject({ Limits: 'Mon 16:15' });
});

it('renders Markdown, but no HTML, image or script link', async () => {
  await open();
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  const text =
    '**Bold** <img src=/x onerror=alert(1)> ![chart](/icon.svg) [link](javascript:alert(1))';
  model.script.push({ text });
  await say(page, 'Hello');
  await log.locator('strong', { hasText: 'Bold' }).waitFor();
  await log.getByText('<img src=/x onerror=alert(1)> chart link').waitFor();
  expect(await log.locator('img, a').count()).toBe(0);
  // A conversation without a draft is not asked for one.
  await buttonOf(log, 'Answer again').waitFor();
  expect(refused).toEqual([]);

  const policy = (await fetch(product.origin)).headers.get('content-security-policy');
  expect(policy).toMatch(
    /default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';/,
  );
});

it('resumes a run after a reload, and shows each word once', async () => {
  await open();
  const release = await startHeldReply({ tool: 'get_overview' });
  await page.reload();
  await log.getByText('Tell me something').waitFor();
  await buttonOf(page, 'Stop').waitFor();

  model.script.push({ text: 'The second half.' });
  release();
  await buttonOf(log, 'Answer again').waitFor();
  expect((await log.innerText()).match(/Tell me something|The \w+ half/g)).toEqual([
    'Tell me something',
    'The first half',
    'The second half',
  ]);
});

it('keeps what was read while the stream is broken off, and shows the run in a second tab', async () => {
  const link = await startLink(product.origin);
  await open('history', { baseURL: link.origin });
  const release = await startHeldReply({ tool: 'get_overview' });
  link.breakOff();
  await log.getByText('Reconnecting').waitFor();
  expect(await log.getByText('The first half.').isVisible()).toBe(true);

  const otherTab = await browser.open(student, 'history');
  await buttonOf(otherTab, 'Conversations').click();
  await otherTab.locator('.conversations .grow').click();
  await buttonOf(otherTab, 'Stop').waitFor();

  model.script.push({ text: 'The second half.' });
  release();
  link.mend();
  for (const tab of [page, otherTab]) {
    await buttonOf(tab, 'Answer again').waitFor();
    expect((await tab.getByRole('log').innerText()).match(/The \w+ half/g)).toEqual([
      'The first half',
      'The second half',
    ]);
  }
  link.stop();
});

it('says in Chinese that the model had to be asked again', async () => {
  await open('history', { locale: 'zh-CN' });
  model.script.push({ status: 503 }, { text: '你好。' });
  await page.getByRole('textbox', { name: '消息' }).fill('你好');
  await page.keyboard.press('Enter');
  await buttonOf(page, '重新回答').waitFor();
  expect(await page.getByRole('log').innerText()).toMatch(
    /^你好\s+模型起初没有响应，已重新请求。\s+你好。/,
  );
});

it('keeps a message that could not be sent, stops a run, and answers again', async () => {
  await open();
  await page.route('**/agent/chat', (route) => route.abort());
  await say(page, 'Tell me something');
  await page.getByText('Termwise cannot be reached.').waitFor();
  expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe(
    'Tell me something',
  );
  await page.unrouteAll();

  await startHeldReply();
  await buttonOf(page, 'Stop').click();
  await log.getByText('Stopped').waitFor();
  await page.reload();
  await log.getByText('The first half.').waitFor();
  model.script.push({ text: 'A whole answer.' });
  await buttonOf(log, 'Answer again').click();
  await log.getByText('A whole answer.').waitFor();
  await buttonOf(log, 'Answer again').click();
  await log.getByText('Try 3 of 3').waitFor();
  expect(await log.getByText('Tell me something').count()).toBe(1);
});

it('deletes the open conversation mid-run, and shows nothing of it later', async () => {
  await open('week');
  const release = await startHeldReply({ tool: 'arrange', args: { rules: [NO_WEEKENDS] } });
  await buttonOf(page, 'Delete this conversation').click();
  await buttonOf(page.getByRole('dialog'), 'Delete').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await log.getByText('Say what you want').waitFor();
  await eventually(() => expect(model.open.size).toBe(0));
  release();

  model.script.push({ text: 'A fresh start.' });
  await say(page, 'Something else');
  await buttonOf(log, 'Answer again').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/Tell me|first half|Draft|Avoid/);
  expect(await conversations()).toMatchObject([{ message_count: 2 }]);
});

it('renames a conversation, and drops a lost one with one request however many have gone', async () => {
  await open();
  for (const message of ['One', 'Two', 'Three']) await student.chat(message);
  await buttonOf(page, 'Conversations').click();
  await buttonOf(page, 'Rename').first().click();
  await page.getByLabel('Title').fill('Finals');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Finals' }).click();
  await log.getByText('Three').waitFor();

  const refused = [];
  page.on('response', (response) => response.status() === 404 && refused.push(response.url()));
  for (const { conversation_id } of await conversations()) {
    await student.ok('DELETE', `/agent/conversation?conversation_id=${conversation_id}`);
  }
  // Any change has the page ask anew for everything that it shows.
  await student.ok('PUT', '/term', { name: 'Spring' });
  await page.getByText('That conversation no longer exists.').waitFor();
  await buttonOf(page, 'Conversations').click();
  await page.getByText('No conversations yet').waitFor();
  await page.reload();
  await log.getByText('Say what you want').waitFor();
  expect(refused).toHaveLength(1);
});
