import { startProduct } from '#test/support/product';
import { seriousViolations, useBrowser } from './support/browser';
import { blockOf, buttonOf, dayOf, studentWithPlan } from './support/calendar';

let product;

const browser = useBrowser(async () => (product = await startProduct()));

it('opens on today on a phone, has the chat as a sheet, and keeps the week for offline', async () => {
  const { student } = await studentWithPlan(product);
  const page = await browser.open(student, '', { phone: true, serviceWorkers: 'allow' });
  await page.getByRole('heading', { name: 'Today', level: 1 }).waitFor();
  const message = page.getByRole('textbox', { name: 'Message' });
  expect(await message.isVisible()).toBe(false);
  await buttonOf(page, 'Open the assistant').tap();
  await message.waitFor();
  await buttonOf(page, 'Close the assistant').tap();

  await page.getByRole('link', { name: 'Week' }).tap();
  await blockOf(page, 'Limits').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await product.processOf('gateway').kill();
  await page.reload();
  await blockOf(dayOf(page, 'Tue'), 'Limits').waitFor();
});
