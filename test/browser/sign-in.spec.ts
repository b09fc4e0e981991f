import { startProduct } from '#test/support/product';
import { screenshot, seriousViolations, startBrowser } from './support/browser';

let product, browser;

beforeAll(async () => {
  product = await startProduct();
  browser = await startBrowser(product);
});
afterEach(() => browser.closePages());
afterAll(() => Promise.all([browser?.stop(), product?.stop()]));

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
  await (await browser.open(await product.signUp())).getByRole('navigation').waitFor();
});
