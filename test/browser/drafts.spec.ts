import {
  screenshot,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';
import { blockOf, buttonOf, dayOf, drag, say, studentWithPlan } from './support/calendar';

const browser = useBrowser();
let student, saved, page;

beforeEach(async () => {
  ({ student, saved } = await studentWithPlan(product));
  page = await browser.open(student, 'week');
});

async function limitItemsADay(count) {
  await buttonOf(page, 'Add a rule').click();
  await page.getByRole('dialog').getByLabel('Rule', { exact: true }).selectOption('daily_limit');
  await page.getByLabel('Items a day, at most').fill(String(count));
  await buttonOf(page, 'Add and plan').click();
}

it('undoes within a draft by Ctrl+Z, and stops short of the calendar', async () => {
  await limitItemsADay(1);
  await page.getByText('Draft: 1 change').waitFor();
  await drag(page, 'Limits', 'Mon', '16:15');
  await page.getByText('Draft: 2 changes').waitFor();

  await page.keyboard.press('Control+z');
  await page.getByText('Draft: 1 change').waitFor();
  await page.keyboard.press('Control+z');
  await page.getByRole('region', { name: 'Draft' }).waitFor({ state: 'hidden' });
  await page.keyboard.press('Control+z');
  await page.getByText('The draft has nothing more to undo.').waitFor();
  expect(await saved()).toEqual({ Limits: 'Tue 10:15', Series: 'Sat 10:15' });

  await page.keyboard.press('Control+Shift+z');
  await page.getByText('Draft: 1 change').waitFor();
});

it('keeps ways out over a reload until one is taken, and a draft over a closed tab', async () => {
  const waysOut = page.getByRole('region', { name: '2 items do not fit' });
  await limitItemsADay(0);
  await waysOut.waitFor();
  await page.reload();
  await waysOut.waitFor();
  await screenshot(page, 'ways-out');
  expect(await seriousViolations(page)).toEqual([]);
  await waysOut.getByRole('button').first().click();
  await waysOut.waitFor({ state: 'hidden' });

  const later = await browser.open(student, 'today');
  await buttonOf(later, 'Open the draft').click();
  await later
    .getByRole('region', { name: 'Draft' })
    .getByText(/Added the rule/)
    .waitFor();
  expect(await later.getByRole('region', { name: /not fit/ }).count()).toBe(0);
});

it('shows in the chat that a draft was discarded, and then lets a drag break its rule', async () => {
  await say(page, 'Keep my weekends free');
  const receipt = page.getByRole('region', { name: 'Receipt' });
  await receipt.getByText('Drafted').waitFor();
  await screenshot(page, 'draft-with-rule');
  await buttonOf(page.getByRole('log'), 'Discard').click();
  await receipt.getByText('Discarded').waitFor();

  await drag(page, 'Series', 'Sun', '10:15');
  await page.getByText(/^Moved “Series”/).waitFor();
  await blockOf(dayOf(page, 'Sun'), 'Series').waitFor();
});
