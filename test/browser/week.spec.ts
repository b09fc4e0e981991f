import { eventually } from '#test/support/eventually';
import {
  screenshot,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';
import {
  blockOf,
  buttonOf,
  dateOf,
  dayOf,
  drag,
  holdOver,
  say,
  studentWithPlan,
} from './support/calendar';

const browser = useBrowser();
let student, goal, saved, page;

beforeEach(async () => {
  ({ student, goal, saved } = await studentWithPlan(product));
  page = await browser.open(student, 'week');
});

it('shows where a block may go, refuses a taken place with its reason, and undoes a drag', async () => {
  await holdOver(page, 'Limits', 'Mon', '08:00');
  await page.getByRole('alert').getByText('Physics').waitFor();
  const isLit = async (weekday) =>
    (await dayOf(page, weekday).locator('.open-stretch').count()) > 0;
  // Not after the goal's next item.
  await eventually(async () =>
    expect(await Promise.all(['Mon', 'Sun'].map(isLit))).toEqual([true, false]),
  );
  await page.mouse.up();
  await page.locator('.toast', { hasText: 'Physics' }).waitFor();
  await blockOf(dayOf(page, 'Tue'), 'Limits').waitFor();

  await drag(page, 'Limits', 'Wed', '08:00');
  await page.getByText('Moved “Limits”').waitFor();
  await blockOf(dayOf(page, 'Wed'), 'during Seminar').waitFor();
  expect(await saved()).toMatchObject({ Limits: 'Wed 08:00' });

  await buttonOf(page, 'Undo').click();
  await blockOf(dayOf(page, 'Tue'), 'Limits').waitFor();
  expect(await saved()).toMatchObject({ Limits: 'Tue 10:15' });
  expect(await seriousViolations(page)).toEqual([]);
});

it('explains and moves an item by keyboard, and holds it once it is pinned', async () => {
  await blockOf(page, 'Limits').press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Limits' });
  await dialog.getByRole('listitem').first().waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await dialog.getByLabel('Date').fill(dateOf('Thu'));
  await dialog.getByLabel('First section').selectOption('5');
  await buttonOf(dialog, 'Move').press('Enter');
  await dialog.waitFor({ state: 'hidden' });
  expect(await saved()).toMatchObject({ Limits: 'Thu 14:00' });

  await blockOf(dayOf(page, 'Thu'), 'Limits').press('Enter');
  await buttonOf(dialog, 'Pin').press('Enter');
  await buttonOf(dialog, 'Unpin').press('Escape');
  await drag(page, 'Limits', 'Fri', '14:00');
  await page.locator('.toast[data-tone=error]').waitFor();
  expect(await saved()).toMatchObject({ Limits: 'Thu 14:00' });
});

it('gives its reasons in Chinese to a student who uses Chinese', async () => {
  page = await browser.open(student, 'week', { locale: 'zh-CN' });
  await drag(page, 'Limits', 'Mon', '08:00');
  await page.locator('.toast', { hasText: '不能排在那里，受限于“Physics”。' }).waitFor();

  await blockOf(page, 'Limits').press('Enter');
  const reasons = page.getByRole('dialog', { name: 'Limits' }).getByRole('listitem');
  expect(await reasons.first().textContent()).toContain('为了把“Calculus”排得均匀');
  await screenshot(page, 'why-here-in-chinese');
});

it('catches up on a missed item, and counts a done one', async () => {
  await blockOf(page, 'Limits').click();
  await buttonOf(page, 'Done').click();
  // Done ahead of its time, it leaves the calendar.
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await blockOf(page, 'Series').click();
  await buttonOf(page, 'Missed').click();
  await page.getByRole('button', { name: 'Missed', pressed: true }).press('Escape');
  await buttonOf(page, 'Show the repair').click();
  await blockOf(page, 'moved from Sat').waitFor();
  await buttonOf(page, 'Discard').click();
  await page.getByText('1 item needs a new place.').waitFor();

  await page.getByRole('link', { name: 'Term' }).click();
  // One of the two items, each two sections long.
  await page
    .getByText(/1\sh \d+\smin left/)
    .first()
    .waitFor({ timeout: 8000 });
});

it('drafts the weekend request, takes a drag into the draft, and saves both on accept', async () => {
  await say(page, '帮我把每周周末的任务都挪进各自周的周一到周五,不要越周移动');
  await page.getByRole('region', { name: 'Receipt' }).getByText('Series').waitFor();
  await dayOf(page, 'Sat').locator('[data-drafted=vacated]', { hasText: 'Series' }).waitFor();
  await buttonOf(page.getByRole('log'), 'Save').waitFor();
  expect(await page.locator('.prose').innerText()).not.toContain('Series');
  expect(await seriousViolations(page)).toEqual([]);

  await drag(page, 'Limits', 'Mon', '16:15');
  await page.getByText('Draft: 3 changes').waitFor();
  expect(await saved()).toEqual({ Limits: 'Tue 10:15', Series: 'Sat 10:15' });

  await buttonOf(page.getByRole('log'), 'Save').click();
  await page.getByText('Saved 3 changes.').waitFor();
  expect(await saved()).toEqual({
    Limits: 'Mon 16:15',
    Series: expect.stringMatching(/^(Tue|Wed|Thu|Fri)/),
  });

  // The rule was saved with the plan, and goes on binding.
  await page.getByRole('region', { name: 'Draft' }).waitFor({ state: 'hidden' });
  await drag(page, 'Series', 'Sun', '10:15');
  await page.locator('.toast', { hasText: 'Sunday' }).waitFor();
});

it('takes a rule from a form, offers ways out of what does not fit, and drops a chip', async () => {
  await buttonOf(page, 'Add a rule').click();
  await page.getByRole('dialog').getByLabel('Rule', { exact: true }).selectOption('daily_limit');
  await page.getByLabel('Items a day, at most').fill('0');
  await buttonOf(page, 'Add and plan').click();

  const unfit = page.getByRole('region', { name: '2 items do not fit' });
  await page.getByRole('list', { name: 'Rules' }).getByText('At most 0 items a day').waitFor();
  await unfit.getByRole('button').first().click();
  await unfit.waitFor({ state: 'hidden' });

  await buttonOf(page, 'Save').click();
  await page.getByRole('img', { name: 'Standing rule' }).waitFor();
  await page.getByRole('button', { name: 'Remove the rule: At most 1 item a day' }).click();
  await eventually(async () => expect((await student.ok('GET', '/rules')).rules).toEqual([]));
});

it('shows a change made through the API as it happens, and its names as text', async () => {
  await blockOf(page, 'Limits').waitFor();
  await student.ok('PUT', `/task-class/move-item?task_item_id=${goal.item_ids[0]}`, {
    date: dateOf('Thu'),
    start_section: 7,
  });
  await blockOf(dayOf(page, 'Thu'), 'Limits').waitFor();

  const course_name = '<img src=/x onerror=alert(1)>';
  const [{ id }] = (await student.ok('GET', '/course/list')).courses;
  await student.ok('PUT', '/course', { course_id: id, course_name });
  await blockOf(page, course_name).waitFor();
  expect(await page.locator('.week img').count()).toBe(0);
});
