import { screenshot, useBrowser } from './support/browser';
import { blockOf, buttonOf, dateOf, dayOf, say } from './support/calendar';

const TIMETABLE = [
  'Course,Day,Time,Room',
  'Biology,Mon Wed,9:00am-10:15am,Hall 2',
  'Ethics,Mon,10:30am-11:45am,B12',
].join('\n');

const browser = useBrowser();
let page;

async function signUp(username) {
  page = await browser.open(undefined, '', { locale: 'en-US', timezoneId: 'America/New_York' });
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill('a long enough password');
  await buttonOf(page, 'Create account').click();
}

/** Once `landmark` is there, nothing on the screen may speak of sections or bells. */
async function expectOnlyClock(landmark) {
  await landmark.first().waitFor();
  await page.locator('.loading').waitFor({ state: 'detached' });
  expect(await page.locator('body').innerText()).not.toMatch(/section|bell/i);
  expect(await page.locator('.section-label').count()).toBe(0);
}

async function startTermOnMonday() {
  // Until it is corrected, the term begins in the week of signing up.
  const offered = Date.parse(await page.getByLabel('The term starts').inputValue());
  expect((Date.now() - offered) / 86_400_000).toBeLessThan(8);
  expect(offered).toBeLessThan(Date.now());
  await page.getByLabel('The term starts').fill(dateOf('Mon'));
  await expectOnlyClock(buttonOf(page, 'Looks right'));
  await buttonOf(page, 'Looks right').click();
  await expectOnlyClock(buttonOf(page, 'Continue'));
}

it('leads from signing up to a saved plan with only clock times, through reloads', async () => {
  await signUp('ada');
  await page.getByLabel('Or paste it').fill(TIMETABLE);
  await page.reload();
  await buttonOf(page, 'Preview').click();
  await page.getByText('10:30–11:45 AM').waitFor();
  await startTermOnMonday();
  await page.reload();
  await buttonOf(page, 'Continue').click();

  await page.getByLabel('Name').fill('Lab report');
  await page.getByLabel('hours', { exact: true }).fill('1.5');
  await page.getByLabel('Deadline', { exact: true }).fill(`${dateOf('Fri')}T17:00`);
  await page.getByLabel('Not before').fill(`${dateOf('Mon')}T00:00`);
  await expectOnlyClock(buttonOf(page, 'Plan my term'));
  await buttonOf(page, 'Plan my term').click();
  await expectOnlyClock(page.locator('.block.item[data-drafted]'));
  await buttonOf(page.getByRole('region', { name: 'Draft' }), 'Save').click();
  await page.getByText(/^Saved \d/).waitFor();

  await page.reload();
  const sitting = page.locator('.block.item:not([data-drafted])');
  await expectOnlyClock(sitting);
  await blockOf(dayOf(page, 'Wed'), '9:00–10:15 AM').waitFor();
  expect(await page.locator('.day-date').first().textContent()).toMatch(/^Sun/);
  await page.getByRole('heading', { name: 'Week 1' }).waitFor();
  await screenshot(page, 'new-york');
  for (const block of [sitting.first(), blockOf(page, 'Ethics')]) {
    await block.click();
    await expectOnlyClock(page.getByRole('dialog').getByLabel('Starts'));
    await page.keyboard.press('Escape');
  }
  for (const [name, text] of [
    ['Term', 'Mon, Wed 9:00–10:15 AM'],
    ['Today', 'Lab report'],
    ['History', 'Lab report'],
  ]) {
    await page.getByRole('link', { name, exact: true }).click();
    await page.getByRole('heading', { name, level: 1 }).waitFor();
    await expectOnlyClock(page.getByText(text));
  }

  await say(page, 'No studying after 9pm');
  await page.getByRole('list', { name: 'Rules' }).getByText('9:00 PM').waitFor();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByLabel('Clock').selectOption('24 hours');
  await page.getByLabel('Weeks begin on').selectOption('Monday');
  await page.getByRole('link', { name: 'Week', exact: true }).click();
  await blockOf(dayOf(page, 'Wed'), '09:00–10:15').waitFor();
  expect(await page.locator('.day-date').first().textContent()).toMatch(/^Mon/);
});

it('asks a student without a timetable for no sections', async () => {
  await signUp('grace');
  await buttonOf(page, 'I have no timetable').click();
  await startTermOnMonday();
  await buttonOf(page, 'Not now').click();
  await expectOnlyClock(dayOf(page, 'Mon'));
});
