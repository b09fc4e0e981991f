import { startProduct } from '#test/support/product';
import { inboxWith, remind } from '#test/support/reminders';
import { seriousViolations, startBrowser } from './support/browser';

let product, browser;

beforeAll(async () => {
  product = await startProduct();
  browser = await startBrowser(product);
});
afterEach(() => browser.closePages());
afterAll(() => Promise.all([browser?.stop(), product?.stop()]));

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

it('announces a reminder as it arrives, and lets it be snoozed and dismissed', async () => {
  const student = await product.signUp();
  await remind(student, 'Old news');
  await inboxWith(student, ['Old news']);
  const page = await browser.open(student, 'todos');
  const toasts = page.getByRole('status', { name: 'Notifications' });
  await page.getByRole('link', { name: 'Inbox 1' }).waitFor();

  await remind(student, 'Hand in the essay', undefined, { location: 'Room 204' });

  await toasts.getByText(/Hand in the essay.*Room 204/).waitFor();
  await page.getByRole('link', { name: 'Inbox 2' }).waitFor();
  expect(await toasts.textContent()).not.toContain('Old news');

  await button(toasts, 'Open the inbox').click();
  const essay = page.getByRole('listitem').filter({ hasText: 'Hand in the essay' });
  await button(essay, 'Snooze').click();
  await button(page, '30 min').click();
  await page.getByRole('list', { name: 'Snoozed' }).getByText('Hand in the essay').waitFor();
  expect(await seriousViolations(page)).toEqual([]);

  await button(page, 'Dismiss all').click();
  await page.getByText('Nothing is due').waitFor();
  expect((await student.ok('GET', '/reminders/inbox')).reminders).toEqual([]);
});

it("saves a repeating event in the term's zone, whatever the device's", async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'reminders', { timezoneId: 'America/New_York' });

  await button(page, 'New event').click();
  await page.getByLabel('Title').fill('Choir');
  await page.getByLabel('Starts').fill('2040-03-05T19:00');
  await page.getByLabel('Repeats').selectOption('Every week');
  await page.getByLabel('Until (optional)').fill('2040-03-19');
  await page.getByLabel('1 hour').check();
  expect(await seriousViolations(page)).toEqual([]);
  await button(page, 'Save').click();
  await page.getByText('Saved.').waitFor();

  const { events } = await student.ok('GET', '/calendar/events');
  expect(events[0].reminder_offset_minutes.toSorted()).toEqual([10, 60]);
  const { occurrences } = await student.ok(
    'GET',
    '/calendar/occurrences?from=2040-03-01T00:00:00Z&to=2040-04-01T00:00:00Z',
  );
  expect(occurrences.map(({ start, end }) => [start, end])).toEqual(
    ['05', '12', '19'].map((day) => [
      `2040-03-${day}T19:00:00+08:00`,
      `2040-03-${day}T20:00:00+08:00`,
    ]),
  );
});
