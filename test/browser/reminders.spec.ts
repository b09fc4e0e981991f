import { once } from 'node:events';
import { eventually } from '#test/support/eventually';
import { pushSubscriber, startReceiver } from '#test/support/receiver';
import { inboxWith, inSeconds, remind } from '#test/support/reminders';
import { seriousViolations, sharedProduct as product, useBrowser } from './support/browser';

const browser = useBrowser();
let receiver;

beforeAll(async () => {
  receiver = await startReceiver();
});
afterAll(() => receiver?.stop());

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

it('changes one occurrence of a series, deletes the series, and undoes that', async () => {
  const student = await product.signUp();
  await remind(student, 'Swim', inSeconds(86_400), { rrule: 'FREQ=DAILY;COUNT=3' });
  const page = await browser.open(student, 'reminders');
  const coming = page.getByRole('list', { name: 'Coming up' }).locator('.entry-title');

  await coming.click();
  await page.getByLabel('Title').fill('Swim with Mei');
  await button(page, 'Save').click();
  await coming.getByText('Swim with Mei').waitFor();
  expect(await coming.allTextContents()).toEqual(['Swim with Mei', 'Swim']);

  await coming.last().click();
  await page.getByLabel('Change', { exact: true }).selectOption('The whole series');
  await button(page, 'Delete').click();
  await eventually(async () => expect(await coming.allTextContents()).not.toContain('Swim'));

  await button(page, 'Undo').click();
  await eventually(async () => expect(await coming.count()).toBe(2));
});

it('adds a webhook, keeping a refused address, and logs a test message', async () => {
  const mailbox = receiver.mailbox();
  const page = await browser.open(await product.signUp(), 'settings/reminders');

  await button(page, 'New channel').click();
  await page.getByLabel('Service').selectOption('Webhook');
  await page.getByLabel('Address').fill('ftp://127.0.0.1/hook');
  await button(page, 'Add').click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  expect(await page.getByLabel('Address').inputValue()).toBe('ftp://127.0.0.1/hook');

  await page.getByLabel('Address').fill(mailbox.url);
  await button(page, 'Add').click();
  await page.getByText('It is shown only this once.').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Send a test').click();

  await page.getByText('Delivered', { exact: true }).waitFor();
  expect(mailbox.requests).toHaveLength(1);
  expect(await seriousViolations(page)).toEqual([]);
});

/** Runs in the service worker. Chromium drops a notification that is listed before it is shown. */
function watchShowing() {
  const { registration } = globalThis;
  const show = registration.showNotification.bind(registration);
  globalThis.shown = new Promise((resolve) => {
    registration.showNotification = (...given) => show(...given).then(resolve);
  });
}

/** Stands in for the browser vendor's push service, which is on the internet. */
async function playPushService(page) {
  const mailbox = receiver.mailbox({ status: 201 });
  const { subscription, decrypt } = pushSubscriber(mailbox.url);
  await page.evaluate(async (given) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => given });
    await navigator.serviceWorker.ready;
  }, subscription);

  const devtools = await page.context().newCDPSession(page);
  const listing = once(devtools, 'ServiceWorker.workerRegistrationUpdated');
  await devtools.send('ServiceWorker.enable');
  const [{ registrations }] = await listing;
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(watchShowing);

  return async function passOn() {
    const [{ body }] = await mailbox.received(1);
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: product.origin,
      registrationId: registrations[0].registrationId,
      data: JSON.stringify(decrypt(body)),
    });
    await worker.evaluate(() => globalThis.shown);
  };
}

it('shows a pushed reminder while the app is closed, and ends the pushes at sign-out', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'settings/reminders', {
    serviceWorkers: 'allow',
    permissions: ['notifications'],
  });
  const passOn = await playPushService(page);
  await page.getByRole('switch', { name: 'Notifications on this device' }).click();
  await page.getByText('This device', { exact: true }).waitFor();

  await page.goto('/theme.js');
  await remind(student, 'Lab report');
  await passOn();

  const shownTitles = async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title }) => title);
  };
  expect(await page.evaluate(shownTitles)).toEqual(['Lab report']);

  await page.goto('/#/settings');
  await button(page, 'Sign out').click();
  await page.getByLabel('Username').waitFor();
  student.tokens = await student.ok('POST', '/user/login', student.account);
  expect((await student.ok('GET', '/reminders/channels')).channels).toEqual([]);
});
