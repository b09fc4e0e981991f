import { setTimeout as sleep } from 'node:timers/promises';
import { loadFinals } from '#test/support/finals';
import { seriousViolations, sharedProduct as product, useBrowser } from './support/browser';

const browser = useBrowser();

it('lists a change as it is made, undoes it past a later one, and redoes it by keyboard', async () => {
  const student = await product.signUp();
  const finals = await loadFinals(student, { placed: true });
  const placed = await finals.saved();
  const page = await browser.open(student, 'history');
  await page.getByText(/Added \d+ courses/).waitFor();

  await student.ok('DELETE', `/task-class/unplace-item?task_item_id=${placed[0].id}`);
  await student.ok('POST', '/calendar/events', { title: 'Dentist', start: '2040-03-05T09:00' });
  await page.getByText('Added the event “Dentist”').waitFor();
  const step = page.getByRole('listitem').filter({ hasText: 'off the calendar' });
  await step.getByRole('button', { name: 'Undo this change' }).click();

  await step.getByRole('button', { name: 'Redo this change' }).waitFor();
  expect(await finals.saved()).toEqual(placed);
  expect((await student.ok('GET', '/calendar/events')).events).toHaveLength(1);
  expect(await seriousViolations(page)).toEqual([]);

  await page.keyboard.press('Control+Shift+Z');
  await page.getByText('Redone: Took').waitFor();
  expect(await finals.saved()).toEqual(placed.slice(1));
});

it('shows a week as it was, with a goal that has since been deleted', async () => {
  const student = await product.signUp();
  const { classes } = await loadFinals(student, { placed: true });
  const [{ id }] = classes;
  const { name, items } = await student.ok('GET', `/task-class/get?task_class_id=${id}`);
  const page = await browser.open(student, 'history');
  const adding = page.getByRole('listitem').filter({ hasText: `Added the goal “${name}”` });
  await adding.first().waitFor();

  // The past is told apart in whole seconds.
  await sleep(1000);
  await student.ok('DELETE', `/task-class/delete-class?task_class_id=${id}`);
  await page.getByText(`Removed the goal “${name}”`).first().waitFor();
  await adding.getByRole('button', { name: 'See the week as it was' }).click();

  await page.getByRole('region', { name: 'Week grid' }).getByText(items[0].content).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
});
