import { eventually } from '#test/support/eventually';
import {
  seriousViolations,
  sharedProduct as product,
  touchDrag,
  useBrowser,
} from './support/browser';
import {
  blockOf,
  buttonOf,
  carryTo,
  dateOf,
  dayOf,
  drag,
  pickUp,
  pointAt,
} from './support/calendar';

const NEW_YORK = 'America/New_York';

const browser = useBrowser();
let student, page;

/** A student without sections, with an essay on Tuesday from 10:00 to 11:00. */
beforeEach(async () => {
  student = await product.signUp();
  await student.ok('PUT', '/term', {
    start_date: dateOf('Mon'),
    weeks: 4,
    time_zone: NEW_YORK,
    has_sections: false,
  });
  const { item_ids } = await student.ok('POST', '/task-class/add', {
    name: 'History',
    items: [{ content: 'Essay', minutes: 60 }],
  });
  await student.ok('PUT', `/task-class/move-item?task_item_id=${item_ids[0]}`, {
    date: dateOf('Tue'),
    start_time: '10:00',
  });
});

/** Waits until the server holds these, each as `name date start-end`. */
function expectSaved(kind, expected) {
  return eventually(async () => {
    const { days } = await student.ok(
      'GET',
      `/schedule/agenda?from=${dateOf('Mon')}&to=${dateOf('Sun', 3)}`,
    );
    const lines = days.flatMap((day) =>
      day[kind].map((one) => `${one.name} ${day.date} ${one.start_time}-${one.end_time}`),
    );
    expect(lines).toEqual(expected);
  });
}

async function pull(from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

const dialog = () => page.getByRole('dialog');
async function submit(name = 'Save') {
  await buttonOf(dialog(), name).click();
  await dialog().waitFor({ state: 'hidden' });
}

it('moves and resizes an item by five minutes, and carries it into the next week', async () => {
  page = await browser.open(student, 'week');
  await drag(page, 'Essay', 'Wed', '12:35');
  await page.getByText('Moved “Essay”').waitFor();
  await expectSaved('items', [`Essay ${dateOf('Wed')} 12:35-13:35`]);

  await blockOf(dayOf(page, 'Wed'), 'Essay').hover();
  await pull(
    await pointAt(dayOf(page, 'Wed'), '13:32'),
    await pointAt(dayOf(page, 'Wed'), '13:57'),
  );
  await expectSaved('items', [`Essay ${dateOf('Wed')} 12:35-14:00`]);

  await pickUp(page, 'Essay');
  await carryTo(page, dayOf(page, 'Fri'), '12:35');
  const edge = await page.locator('.page-edge.forward').boundingBox();
  await page.mouse.move(edge.x + 4, edge.y + edge.height / 2);
  await page.getByRole('heading', { name: 'Week 2' }).waitFor();
  await carryTo(page, dayOf(page, 'Thu', 1), '15:10');
  await page.mouse.up();
  await expectSaved('items', [`Essay ${dateOf('Thu', 1)} 15:10-16:35`]);
  await eventually(async () => expect(await blockOf(page, 'Essay').count()).toBe(1));
  expect(await page.locator('.section-label').count()).toBe(0);
});

it('does the same by keys, keeps the focus, and puts a block back on Escape', async () => {
  page = await browser.open(student, 'week');
  const press = async (...keys) => {
    for (const key of keys) {
      await page.locator('.block:focus').waitFor();
      await page.keyboard.press(key);
    }
  };
  await blockOf(page, 'Essay').focus();
  await press('ArrowRight', 'ArrowRight', 'Escape');
  await blockOf(dayOf(page, 'Tue'), 'Essay').waitFor();

  await press('ArrowLeft', 'ArrowDown', 'Shift+ArrowDown', 'PageDown');
  await page.getByRole('status').getByText('10:05–11:10').waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await press('Enter');
  await expectSaved('items', [`Essay ${dateOf('Mon', 1)} 10:05-11:10`]);
  await page.getByText('Moved “Essay”').waitFor();
  // The grid is drawn anew until the saved move has come back.
  await eventually(async () => {
    await press('Enter');
    await page.getByRole('dialog', { name: 'Essay' }).waitFor({ timeout: 2000 });
  });
});

it('shows three days on a phone, and moves and resizes a block that a finger holds', async () => {
  page = await browser.open(student, 'week', { phone: true });
  await blockOf(page, 'Essay').waitFor();
  expect(await page.locator('.day').count()).toBe(3);
  await touchDrag(
    page,
    await pointAt(dayOf(page, 'Tue'), '10:32'),
    await pointAt(dayOf(page, 'Mon'), '13:47'),
  );
  await expectSaved('items', [`Essay ${dateOf('Mon')} 13:15-14:15`]);

  const toast = await page.locator('.toast').boundingBox();
  const toolbar = await page.locator('.week-toolbar').boundingBox();
  expect(toast.y).toBeGreaterThan(toolbar.y + toolbar.height);

  // Holding a block shows its handles, which then follow a finger at once.
  const held = await pointAt(dayOf(page, 'Mon'), '13:45');
  await touchDrag(page, held, held);
  const { x, y, width, height } = await page.locator('.selected .handle.bottom').boundingBox();
  const handle = { x: x + width / 2, y: y + height / 2 };
  const halfHour = (await pointAt(dayOf(page, 'Mon'), '14:15')).y - held.y;
  await touchDrag(page, handle, { ...handle, y: handle.y + halfHour }, { holdMs: 0 });
  await expectSaved('items', [`Essay ${dateOf('Mon')} 13:15-14:45`]);
});

it('adds a course over an item, names the item, and edits and restores the course', async () => {
  page = await browser.open(student, 'term');
  await buttonOf(page, 'Add a course').click();
  await dialog().getByLabel('Name').fill('Optics');
  await buttonOf(dialog(), 'Add').click();
  await dialog()
    .getByRole('group', { name: 'Weekdays' })
    .getByText('Choose at least one.')
    .waitFor();
  expect(await dialog().innerText()).not.toMatch(/section/i);
  await dialog().getByLabel('Tue').check();
  await dialog().getByLabel('Starts').fill('09:30');
  await dialog().getByLabel('Meets').selectOption('odd');
  expect(await seriousViolations(page)).toEqual([]);
  await submit('Add');
  await page.getByText('Off the plan now: “Essay”.').waitFor();
  await expectSaved(
    'lessons',
    [0, 2].map((week) => `Optics ${dateOf('Tue', week)} 09:30-10:30`),
  );

  await buttonOf(page, 'Edit “Optics”').click();
  await dialog().getByLabel('Ends').fill('10:45');
  await submit();
  await page.getByText('Tue 09:30–10:45 · weeks 1, 3').waitFor();

  await page.getByRole('link', { name: 'Week', exact: true }).click();
  await drag(page, 'Optics', 'Thu', '14:00');
  await expectSaved('lessons', [
    `Optics ${dateOf('Thu')} 14:00-15:15`,
    `Optics ${dateOf('Tue', 2)} 09:30-10:45`,
  ]);
  await blockOf(dayOf(page, 'Thu'), 'Optics').click();
  await buttonOf(dialog(), 'Edit the course').click();
  await dialog().getByText('1 lesson was changed').click();
  await buttonOf(dialog(), 'Restore').click();
  await expectSaved(
    'lessons',
    [0, 2].map((week) => `Optics ${dateOf('Tue', week)} 09:30-10:45`),
  );
});

it('moves a series with its exceptions, and changes it from one occurrence on', async () => {
  page = await browser.open(student, 'week');
  await blockOf(page, 'Essay').waitFor();
  await pull(
    await pointAt(dayOf(page, 'Tue'), '17:02'),
    await pointAt(dayOf(page, 'Tue'), '17:57'),
  );
  await dialog().getByLabel('Title').fill('Gym');
  await dialog().getByLabel('Repeats').selectOption('FREQ=WEEKLY');
  await dialog().getByLabel('Until').fill(dateOf('Mon'));
  await buttonOf(dialog(), 'Save').click();
  await dialog().getByText('The end must come after the start.').waitFor();
  await dialog().getByLabel('Until').fill(dateOf('Sun', 3));
  await submit();

  await drag(page, 'Gym', 'Tue', '15:00');
  await page.getByText('Moved “Gym”').waitFor();
  await buttonOf(page, 'Next week').click();
  await blockOf(dayOf(page, 'Tue', 1), 'Gym').click();
  await submit('Delete');

  await buttonOf(page, 'Next week').click();
  await blockOf(dayOf(page, 'Tue', 2), 'Gym').click();
  await dialog().getByLabel('Title').fill('Swim');
  await dialog()
    .getByLabel('Starts')
    .fill(`${dateOf('Wed', 2)}T17:00`);
  await dialog().getByLabel('Change').selectOption('all');
  await submit();
  await buttonOf(page, 'Next week').click();
  await blockOf(dayOf(page, 'Wed', 3), 'Swim').click();
  await dialog().getByLabel('Change').selectOption('following');
  await dialog().getByLabel('Title').fill('Row');
  await submit();

  await expectSaved('events', [
    `Swim ${dateOf('Tue')} 15:00-16:00`,
    `Swim ${dateOf('Wed', 2)} 17:00-18:00`,
    `Row ${dateOf('Wed', 3)} 17:00-18:00`,
  ]);
});

it('gives a school with sections other bells from a date on', async () => {
  await student.ok('PUT', '/term', {
    has_sections: true,
    sections: [{ start: '14:00', end: '14:45' }],
  });
  await student.ok('POST', '/course', {
    course_name: 'Latin',
    arrangements: [{ day_of_week: 1, weeks: [1, 2], start_section: 1, end_section: 1 }],
  });
  page = await browser.open(student, 'settings/term');
  await buttonOf(page, 'Add other bells').click();
  await dialog().getByLabel('First day').fill(dateOf('Mon', 1));
  await dialog().getByLabel('Start of section 1').fill('14:30');
  await submit();
  await expectSaved('lessons', [
    `Latin ${dateOf('Mon')} 14:00-14:45`,
    `Latin ${dateOf('Mon', 1)} 14:30-15:15`,
  ]);

  await page.goto(`/#/week/${dateOf('Mon', 1)}`);
  await page.locator('.section-label[title="14:30–15:15"]').waitFor();
});
