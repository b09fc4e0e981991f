import { randomUUID } from 'node:crypto';
import { eventually } from '#test/support/eventually';
import { addDays, localDateAt } from '#time/dates';
import {
  screenshot,
  seriousViolations,
  sharedProduct as product,
  useBrowser,
} from './support/browser';

const browser = useBrowser();
let student;

beforeEach(async () => {
  student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: inDays(-7), weeks: 12, has_sections: false });
});

const inDays = (days) => addDays(localDateAt(new Date(), 'Asia/Shanghai'), days);
const button = (page, name) => page.getByRole('button', { name, exact: true });
const rowOf = (page, name) =>
  page.getByRole('listitem').filter({ has: page.getByRole('heading', { name, exact: true }) });
const stored = (id = 1) => student.ok('GET', `/task-class/get?task_class_id=${id}`);
const storedAs = (fields, id) =>
  eventually(async () => expect(await stored(id)).toMatchObject(fields));

async function openForm(kind, options) {
  const page = await browser.open(student, 'term', options);
  await button(page, 'Add a goal').click();
  await page.getByRole('radio', { name: kind }).check();
  return page;
}

async function planAndSave() {
  const conversation_id = randomUUID();
  await student.ok('POST', '/agent/plan', { conversation_id });
  await student.ok('POST', '/agent/apply', { conversation_id });
}

it('adds a weekly assignment, with a refusal beside its field', async () => {
  const page = await openForm('Assignment');
  await page.getByLabel('Name').fill('Problem set');
  await page.getByLabel('hours').fill('2.5');
  await page.getByLabel('Repeats').selectOption('Every week');
  await page.getByLabel('First deadline').fill(`${inDays(-1)}T09:00`);
  await button(page, 'Add and plan').click();
  await page.getByText('That has passed. Choose a later time.').waitFor();
  expect(await page.getByLabel('First deadline').getAttribute('aria-invalid')).toBe('true');
  expect(await seriousViolations(page)).toEqual([]);
  await screenshot(page, 'assignment-form');

  await page.getByLabel('First deadline').fill(`${inDays(7)}T09:00`);
  await page.getByLabel('Until (optional)').fill(inDays(21));
  await button(page, 'Add and plan').click();
  await page.getByText('Draft: 6 changes').waitFor();
  expect(await stored()).toMatchObject({ minutes: 150, minutes_left: 450 });
});

it('adds an exam from pasted topics, and keeps progress when they are edited', async () => {
  const page = await openForm('Exam');
  await page.getByLabel('Name').fill('Calculus final');
  await page.getByLabel('The exam starts').fill(`${inDays(40)}T09:00`);
  await page
    .getByRole('textbox', { name: 'Topics' })
    .fill('- Limits 45 min\n- Series (2.5 h)\n\n- Integrals');
  await page.getByText('3 lines, 4 h 15 min in all').waitFor();
  await screenshot(page, 'exam-form');
  await button(page, 'Add and plan').click();
  await button(page, 'Save').click();
  await page.getByText(/^Saved \d+ changes/).waitFor();
  await student.ok('PUT', '/planning/progress', { task_item_ids: [1], progress: 'done' });

  await page.goto('/#/term');
  await button(page, 'Sittings of “Calculus final”').click();
  await page.getByTitle('Review: Limits').first().click();
  await button(page, 'Forgot it').click();
  await page.getByRole('button', { name: /Done.*Forgot it/ }).waitFor();
  expect(await seriousViolations(page)).toEqual([]);
  await screenshot(page, 'exam-reviews');

  await button(page, 'Edit “Calculus final”').click();
  await page.getByLabel('Name of “Limits”').fill('Continuity');
  await button(page, 'Move “Integrals” up').click();
  await page.getByLabel('Add more').fill('Vectors 30 min');
  await screenshot(page, 'exam-edit');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await storedAs({
    minutes_spent: 60,
    items: [
      { id: 1, content: 'Continuity' },
      { content: 'Integrals' },
      { content: 'Series', minutes: 150 },
      { content: 'Vectors', minutes: 30 },
    ],
  });
});

it('adds a pasted list of deadlines only once every line has a date', async () => {
  const page = await openForm('List of deadlines', { phone: true });
  const list = page.getByRole('textbox', { name: 'Deadlines' });
  await list.fill(`Lab report, ${inDays(9)} 17:00, 3 h\nEssay`);
  await page.getByText('No date was understood.').waitFor();
  await screenshot(page, 'deadline-list');
  await button(page, 'Add and plan').click();
  await page.getByText('Essay: No date was understood.').waitFor();

  await list.fill(`Lab report, ${inDays(9)} 17:00, 3 h\nEssay due ${inDays(12)}`);
  await button(page, 'Add and plan').click();
  await page.getByRole('dialog', { name: 'Add a goal' }).waitFor({ state: 'hidden' });
  expect([await stored(1), await stored(2)]).toMatchObject([
    { name: 'Lab report', minutes: 180, due_at: `${inDays(9)}T17:00:00+08:00` },
    { name: 'Essay', minutes: 120, due_at: `${inDays(12)}T23:59:00+08:00` },
  ]);
});

it('lists work by deadline, asks for a length once, and folds away what is finished', async () => {
  const entry = (number) => [
    'BEGIN:VEVENT',
    `UID:event-assignment-${number}`,
    `DTSTART:${inDays(7 * number).replaceAll('-', '')}T090000Z`,
    `SUMMARY:Sheet ${number} [MATH 101]`,
    'END:VEVENT',
  ];
  const feed = ['BEGIN:VCALENDAR', 'VERSION:2.0', ...entry(1), ...entry(2), 'END:VCALENDAR'].join(
    '\r\n',
  );
  await student.ok('POST', '/calendar/import?deadlines_as_work=true', Buffer.from(feed));
  await student.ok('POST', '/task-class/add', {
    name: 'Essay',
    kind: 'assignment',
    priority: 'high',
    minutes: 480,
    due_at: `${inDays(10)}T17:00:00+08:00`,
  });
  await student.ok('POST', '/task-class/add', {
    name: 'Words',
    kind: 'habit',
    minutes: 20,
    end_date: inDays(30),
  });
  await planAndSave();
  const page = await browser.open(student, 'term');
  const names = () => page.locator('.goal h3').allTextContents();
  await rowOf(page, 'Essay')
    .getByText(/h free$/)
    .waitFor();
  expect(await names()).toEqual(['Sheet 1', 'Essay', 'Sheet 2', 'Words']);
  await screenshot(page, 'term');

  const question = page.getByRole('group', { name: 'How long does each of these 2 take?' });
  await question.getByLabel('hours').fill('3');
  await page.keyboard.press('Enter');
  await rowOf(page, 'Sheet 2').getByText('3 h left').waitFor();

  await button(page, 'Progress of “Essay”').click();
  await button(page, 'It is finished').click();
  await page.getByText('Finished (1)').click();
  await eventually(async () =>
    expect(await names()).toEqual(['Sheet 1', 'Sheet 2', 'Words', 'Essay']),
  );
  await button(page, 'Reopen “Essay”').click();
  await rowOf(page, 'Essay').getByText('8 h left').waitFor();
});

it('makes an assignment of a to-do that is given a length', async () => {
  await student.ok('POST', '/task/create', {
    title: 'Scholarship form',
    priority_group: 1,
    deadline_at: `${inDays(5)}T12:00:00+08:00`,
  });
  const page = await browser.open(student, 'todos');
  await page
    .getByRole('button', { name: /^(Edit.*)?Scholarship form/ })
    .first()
    .click();
  await page.getByRole('dialog').getByLabel('minutes').fill('45');
  await button(page, 'Save').click();
  await page.getByText('Draft: 1 change').waitFor();
  expect(await stored()).toMatchObject({ name: 'Scholarship form', minutes: 45, priority: 'high' });
  expect((await student.ask('GET', '/task/get')).status).toBe('10001');
});

it('changes the study settings, and shows them as they were after an undo', async () => {
  const page = await browser.open(student, 'settings/study');
  await page.getByRole('group', { name: 'Study hours 1' }).getByRole('button').click();
  await button(page, 'Add hours').click();
  await page.getByLabel('Most hours a day').fill('4.5');
  expect(await seriousViolations(page)).toEqual([]);
  await screenshot(page, 'study-settings');
  await button(page, 'Save').click();
  await button(page, 'Undo').waitFor();
  expect(await student.ok('GET', '/planning/settings')).toMatchObject({
    max_minutes_per_day: 270,
    hours: [
      { start_time: '13:00' },
      { start_time: '19:00' },
      { start_time: '10:00', days_of_week: [6, 7] },
    ],
  });

  await button(page, 'Undo').click();
  await eventually(async () =>
    expect(await page.getByLabel('From', { exact: true }).first().inputValue()).toBe('09:00'),
  );
});
