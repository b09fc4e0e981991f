import { eventually } from '#test/support/eventually';
import {
  seriousViolations,
  sharedProduct as product,
  touchDrag,
  useBrowser,
} from './support/browser';

const browser = useBrowser();

const quadrant = (page, name) => page.getByRole('region', { name });
const storedAs = (student, fields) =>
  eventually(async () => expect(await student.ok('GET', '/task/get')).toMatchObject([fields]));

it('adds, drags, edits, completes, deletes and restores a to-do', async () => {
  const student = await product.signUp();
  const page = await browser.open(student, 'todos');
  const title = '<img src=x onerror=alert(1)> 交论文';
  const row = page.getByRole('listitem').filter({ hasText: title });

  await page.getByLabel('Add to “Long and minor”').fill(title);
  await page.keyboard.press('Enter');
  await row.dragTo(quadrant(page, 'Important and urgent'), { steps: 4 });
  await quadrant(page, 'Important and urgent').getByText(title).click();
  await page.getByLabel('Deadline').fill('2020-03-09T18:30');
  expect(await seriousViolations(page)).toEqual([]);
  await page.getByRole('button', { name: 'Save' }).click();

  await row.getByText(/Overdue: .*9 Mar 18:30/).waitFor();
  await storedAs(student, { title, priority_group: 1, deadline_at: '2020-03-09T18:30:00+08:00' });
  expect(await seriousViolations(page)).toEqual([]);

  await row.getByRole('checkbox').click();
  await row.waitFor({ state: 'detached' });
  await storedAs(student, { is_completed: true });
  await page.getByRole('button', { name: 'Undo' }).click();
  await row.getByRole('button').click();
  await page.getByRole('button', { name: 'Delete' }).click();

  await row.waitFor({ state: 'detached' });
  expect((await student.ask('GET', '/task/get')).info).toBe('There are no tasks.');
  await page.getByRole('button', { name: 'Undo' }).click();
  await storedAs(student, { id: 1, title, priority_group: 1 });
});

it('drags a to-do to another quadrant by touch', async () => {
  const student = await product.signUp();
  await student.ok('POST', '/task/create', { title: 'Stamps', priority_group: 1 });
  const page = await browser.open(student, 'todos', { phone: true });
  const within = async (locator) => {
    const { x, y } = await locator.boundingBox();
    return { x: x + 30, y: y + 10 };
  };
  await touchDrag(
    page,
    await within(page.getByText('Stamps')),
    await within(quadrant(page, 'Quick and minor')),
  );
  await storedAs(student, { priority_group: 3 });
});

it('shows changes from the API and another tab, and catches up after being offline', async () => {
  const student = await product.signUp();
  const add = (title) => student.ok('POST', '/task/create', { title, priority_group: 3 });
  const page = await browser.open(student, 'todos');
  await quadrant(page, 'Quick and minor').waitFor();

  await add('Return the books');
  await quadrant(page, 'Quick and minor').getByText('Return the books').waitFor();

  const otherTab = await page.context().newPage();
  await otherTab.goto('/#/todos');
  await otherTab.getByRole('checkbox', { name: 'Return the books' }).click();
  await page.getByText('Return the books').waitFor({ state: 'detached' });
  await otherTab.close();

  await page.context().setOffline(true);
  await page.getByText('Offline.').waitFor();
  await add('Buy stamps');
  await page.getByLabel('Add to “Quick and minor”').fill('Call home');
  await page.keyboard.press('Enter');
  await page.getByText('Termwise cannot be reached').waitFor();
  expect(await page.getByLabel('Add to “Quick and minor”').inputValue()).toBe('Call home');

  await page.context().setOffline(false);
  await page.getByText('Buy stamps').waitFor();
  await page.getByText('Offline.').waitFor({ state: 'detached' });
});
