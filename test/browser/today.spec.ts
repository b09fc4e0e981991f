import { startProductAt } from '#test/support/product-in-time';
import { inboxWith, remind } from '#test/support/reminders';
import { screenshot, seriousViolations, useBrowser } from './support/browser';
import { buttonOf } from './support/calendar';

const at = (time) => `2027-03-${time.replace(' ', 'T')}:00Z`;

let product, student;

const browser = useBrowser(async () => {
  product = await startProductAt(at('01 06:00'));
  return product;
});

/** On Wednesday at 09:10, two chapters are past, the third has begun, and an essay is due on Friday. */
beforeEach(async () => {
  await product.setClock(at('01 06:00'));
  student = await product.signUp();
  await student.ok('PUT', '/term', {
    start_date: '2027-03-01',
    weeks: 6,
    time_zone: 'UTC',
    has_sections: false,
  });
  const items = ['Limits', 'Series', 'Integrals'].map((content) => ({ content, minutes: 60 }));
  const goals = [
    { name: 'Calculus', end_date: '2027-03-12', items },
    { name: 'History essay', kind: 'assignment', minutes: 90, due_at: at('05 17:00') },
  ];
  const places = ['01 14:00', '02 14:00', '03 09:00', '04 10:00'];
  for (const goal of goals) {
    for (const id of (await student.ok('POST', '/task-class/add', goal)).item_ids) {
      const [day, start_time] = places.shift().split(' ');
      await student.ok('PUT', `/task-class/move-item?task_item_id=${id}`, {
        date: `2027-03-${day}`,
        start_time,
      });
    }
  }
  await student.ok('POST', '/calendar/events', {
    title: 'Dentist',
    start: at('03 12:00'),
    end: at('03 12:45'),
  });
  await product.setClock(at('03 09:10'), student);
});

async function openToday(options) {
  const page = await browser.open(student, 'today', { timezoneId: 'UTC', ...options });
  await page.clock.install({ time: at('03 09:10') });
  await page.reload();
  return page;
}

const cardOf = (page, title) =>
  page.locator('.card', { has: page.getByRole('heading', { name: title, exact: true }) });
const markPastDone = () =>
  student.ok('PUT', '/planning/progress', { task_item_ids: [1, 2], progress: 'done' });

it('asks about past items in one tap each, and offers the repair for what was missed', async () => {
  await student.ok('POST', '/task/create', {
    title: 'Fees',
    priority_group: 1,
    deadline_at: at('01 12:00'),
  });
  const page = await openToday();
  await cardOf(page, 'Did you do these?').getByText('Series').waitFor();
  await cardOf(page, 'Due').getByRole('link', { name: 'Overdue' }).waitFor();
  await screenshot(page, 'today');
  expect(await seriousViolations(page)).toEqual([]);

  await buttonOf(page, 'All done').click();
  await buttonOf(page.locator('.toast', { hasText: 'Marked 2 study items done' }), 'Undo').click();
  await buttonOf(page, 'Done: Limits').click();
  await buttonOf(page, 'Missed: Series').click();
  const repair = cardOf(page, 'A repair for your plan');
  await repair.getByText('"Series" was missed.').waitFor();
  await cardOf(page, 'Due').getByText('Not all planned').waitFor();
  await buttonOf(repair, 'Accept').click();

  await repair.waitFor({ state: 'hidden' });
  await cardOf(page, 'Due').getByText('On track').nth(1).waitFor();
  await page.getByRole('link', { name: 'History' }).click();
  await page.getByRole('main').getByText('Marked “Series” missed').waitFor();
  expect(await page.locator('.entry-title').first().textContent()).toMatch(/^Moved [^·]*$/);
});

it('times an item across a reload, moves on to what is next, and reviews the week', async () => {
  await markPastDone();
  const page = await openToday({ phone: true });
  await buttonOf(page.getByRole('region', { name: 'Now' }), 'Start').click();
  await page.getByRole('timer').getByText('0 min of 1 h').waitFor();

  await product.setClock(at('03 09:22'));
  await page.clock.setSystemTime(at('03 09:22'));
  await page.reload();
  await page.getByRole('timer').getByText('12 min of 1 h').waitFor();
  await screenshot(page, 'today-phone');
  await buttonOf(page.getByRole('region', { name: 'Working on' }), 'Done').click();
  await page.getByText('12 min recorded.').waitFor();
  await page.getByRole('region', { name: 'Next' }).getByText('Dentist').waitFor();
  expect(await page.getByRole('region', { name: 'Now' }).count()).toBe(0);

  await buttonOf(page, 'Week in review').click();
  await page.getByRole('dialog').getByText('2 h 12 min of 3 h').waitFor();
  await screenshot(page, 'week-review');
  expect(await seriousViolations(page)).toEqual([]);
});

it('draws a proposal over the week, and keeps its item in sight when it is turned down', async () => {
  await markPastDone();
  const page = await openToday();
  await student.ok('POST', '/calendar/events', {
    title: 'Shift',
    start: at('04 09:00'),
    end: at('04 13:00'),
  });
  await page.getByText('"Shift" took the place of "History essay".').waitFor();
  await buttonOf(page, 'Show in the week').click();
  await page.getByText('Draft: 1 change').waitFor();
  await page.locator('.block.item[data-drafted=placed]', { hasText: 'History essay' }).waitFor();
  await screenshot(page, 'proposal-in-week');

  await buttonOf(page, 'Discard').click();
  await page.getByRole('link', { name: 'Today' }).click();
  await cardOf(page, '1 item needs a new place.').getByText('History essay').waitFor();
});

it('answers whether a day can be taken off, and says in Chinese that a deadline is unsafe', async () => {
  await markPastDone();
  const page = await openToday();
  await buttonOf(page, 'Can I take a day off?').click();
  await page.getByRole('dialog').getByLabel('Day').fill('2027-03-04');
  await buttonOf(page, 'Try it').click();
  await page.getByText('Yes. 1 item would move').waitFor();
  await screenshot(page, 'day-off');

  await student.ok('POST', '/calendar/events', {
    title: 'Trip',
    start: at('03 10:30'),
    end: at('05 20:00'),
  });
  const chinese = await openToday({ locale: 'zh-CN', colorScheme: 'dark' });
  await chinese.getByText(/^还差 1/).waitFor();
  await buttonOf(chinese, '腾出时间').click();
  await chinese
    .getByRole('region', { name: '1 个任务排不下' })
    .getByRole('button')
    .first()
    .waitFor();
  await screenshot(chinese, 'today-short');
});

it('announces a repair that was saved unasked, and takes it back', async () => {
  await markPastDone();
  await student.ok('PUT', '/planning/settings', { repair: 'auto' });
  const page = await openToday();
  await student.ok('POST', '/calendar/events', {
    title: 'Shift',
    start: at('04 09:00'),
    end: at('04 13:00'),
  });

  await page
    .locator('.toast', { hasText: 'Your plan was repaired: "Shift" took the place' })
    .waitFor();
  await buttonOf(cardOf(page, 'Your plan was repaired'), 'Undo').click();
  await cardOf(page, '1 item needs a new place.').waitFor();
});

it('shows one reminder of an event that has two, and keeps it snoozed through an edit', async () => {
  await remind(student, 'Interview', at('03 10:00'), { reminder_offset_minutes: [10, 30] });
  await product.setClock(at('03 09:55'), student);
  await inboxWith(student, ['Interview', 'Interview']);
  const page = await openToday();
  await page.getByRole('link', { name: 'Inbox 1' }).click();
  await buttonOf(page, 'Snooze').click();
  await buttonOf(page, '30 min').click();
  await page.getByText('Nothing is due').waitFor();

  await page.getByRole('list', { name: 'Coming up' }).getByText('Interview').click();
  await page.getByLabel('Title').fill('Job interview');
  await page.getByLabel('Notes').fill('Bring a pen');
  await buttonOf(page.getByRole('dialog'), 'Save').click();
  await page.getByRole('list', { name: 'Snoozed' }).getByText('Job interview').waitFor();
});

it('settles overdue work: one piece, the older ones together, or by a new deadline', async () => {
  const quiz = { kind: 'assignment', minutes: 30, repeat: 'FREQ=DAILY;COUNT=4' };
  await student.ok('POST', '/task-class/add', { ...quiz, name: 'Quiz', due_at: at('05 20:00') });
  await product.setClock(at('09 09:00'), student);
  await student.ok('PUT', '/planning/progress', { task_class_id: 1, progress: 'done' });
  const page = await openToday();
  await page.getByRole('link', { name: 'Overdue' }).first().click();
  await buttonOf(page.locator('.goal', { hasText: 'History essay' }), 'Skip it').click();
  await page.getByText('Finished (2)').waitFor();
  await buttonOf(page, 'I did them').click();
  await page.getByText('30 min each · 1 h left').waitFor();

  await buttonOf(page, 'New deadline').last().click();
  await page.getByLabel('New deadline').fill('2027-03-12T20:00');
  await page.keyboard.press('Enter');
  await buttonOf(page, 'Show the repair').waitFor();
  expect(await student.ok('GET', '/task-class/get?task_class_id=2')).toMatchObject({
    minutes_spent: 0,
    sittings: [{ date: null }],
  });
});

it('leads to the next term once the last is over, and leaves that one as it was', async () => {
  await student.ok('PUT', '/term', { start_date: '2027-01-04', weeks: 6 });
  const page = await openToday();
  await buttonOf(cardOf(page, 'Your term has ended'), 'Import a timetable').click();

  await buttonOf(page, 'I have no timetable').click();
  await buttonOf(page, 'Looks right').click();
  await page.getByRole('heading', { name: 'Week 1' }).waitFor();
  const { terms } = await student.ok('GET', '/term/list');
  expect(terms.map(({ start_date }) => start_date).sort()).toEqual(['2027-01-04', '2027-03-03']);
});
