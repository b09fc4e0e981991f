import { eventually } from '#test/support/eventually';
import { startProduct } from '#test/support/product';
import { startModel } from '#test/support/test-model';
import { seriousViolations, useBrowser } from './support/browser';

const SUMMARY = 'The student reported on <b>drills</b>.';
const NOTES = 'Another drill went well. '.repeat(250);

let product, model, administrator;

const browser = useBrowser(async () => {
  model = await startModel();
  model.aside = (body) => ({ text: body.model === 'cheap' ? SUMMARY : 'Drills' });
  product = await startProduct({
    ...model.settings,
    CONTEXT_BUDGET_TOKENS: '8000',
    COMPACTION_MODEL: 'cheap',
  });
  administrator = await product.signUp();
  return product;
});
afterAll(() => model?.stop());

const handleOn = (page) => page.getByRole('button', { name: 'Context and monitor' });

async function handleOffCentre(page) {
  const { y, height } = await handleOn(page).boundingBox();
  return Math.abs(y + height / 2 - page.viewportSize().height / 2);
}

it('shows the four parts against the budget, and the summary of a compaction', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'todos');
  await handleOn(page).click();
  await page.getByText('Nothing sent to a model yet').waitFor();

  await page.getByRole('textbox', { name: 'Message' }).fill('Hello');
  await page.keyboard.press('Enter');
  await page.getByText('of 8,000 tokens').waitFor();
  const [{ conversation_id: id }] = (await student.ok('GET', '/agent/conversation-list')).list;
  for (let turn = 0; turn < 5; turn++) await student.chat(NOTES, id);

  const tab = page.getByRole('tabpanel', { name: 'Context' });
  await tab.getByText('Summary', { exact: true }).first().click();
  await tab.getByText(SUMMARY).first().waitFor();
  await eventually(async () => {
    const stats = await student.ok('GET', `/agent/context-stats?conversation_id=${id}`);
    const parts = [stats.msg0, stats.msg1, stats.msg2, stats.msg3];
    expect(await tab.locator('dd').allTextContents()).toEqual(
      parts.map((tokens) => tokens.toLocaleString('en-GB')),
    );
  });
  expect(await seriousViolations(page)).toEqual([]);
});

it('shows queues and lag to the administrator, in a tab that scrolls by itself', async () => {
  const page = await browser.open(administrator, 'todos', {
    viewport: { width: 1440, height: 480 },
  });
  expect(await handleOffCentre(page)).toBeLessThan(1);
  await handleOn(page).click();
  await page.getByRole('tab', { name: 'Context' }).press('ArrowRight');

  const lastFigure = page.getByText('Consumer lag').nth(3);
  await lastFigure.scrollIntoViewIfNeeded();

  expect(await page.getByRole('tabpanel').evaluate((tab) => tab.scrollTop)).toBeGreaterThan(0);
  expect((await page.getByRole('tablist').boundingBox()).y).toBe(0);
  expect(await handleOffCentre(page)).toBeLessThan(1);
  expect(await seriousViolations(page)).toEqual([]);
});

it('shows others only health and their own use of the model, also on a phone', async () => {
  await administrator.chat('Hello');
  const page = await browser.open(await product.signUp(), 'todos', { phone: true });
  expect(await handleOffCentre(page)).toBeLessThan(1);
  await handleOn(page).tap();
  await page.getByRole('tab', { name: 'Monitor' }).tap();

  await page.getByText('Yours, in the last').waitFor();
  expect(await page.getByRole('tabpanel').locator('dd').first().textContent()).toBe('0');
  expect(await page.getByText('Healthy').count()).toBe(4);
  expect(await page.getByText('Consumer lag').count()).toBe(0);

  await handleOn(page).tap();
  await page.getByRole('tablist').waitFor({ state: 'detached' });
});
