// A small term that starts next Monday, and the ways in which tests look at and handle its grid.
const { addDays } = require('../../../dist/libs/time/dates.js');
const { minuteOfDay } = require('../../../dist/libs/time/span.js');
const { nextMonday } = require('../../support/finals');

const DAY_MINUTES = 24 * 60;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const dateOf = (weekday, weeksLater = 0) =>
  addDays(nextMonday(), WEEKDAYS.indexOf(weekday) + 7 * weeksLater);

function course(course_name, day_of_week, is_allow_tasks) {
  const when = { day_of_week, start_week: 1, end_week: 4, start_section: 1, end_section: 2 };
  return { course_name, is_allow_tasks, arrangements: [when] };
}

function item(content, day_of_week) {
  return { content, embedded_time: { week: 1, day_of_week, section_from: 3, section_to: 4 } };
}

/** Physics is on Monday and Seminar on Wednesday. Limits is on Tuesday and Series on Saturday. */
async function studentWithPlan(product) {
  const student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: dateOf('Mon'), weeks: 4 });
  await student.ok('POST', '/course/import', {
    courses: [course('Physics', 1, false), course('Seminar', 3, true)],
  });
  const goal = await student.ok('POST', '/task-class/add', {
    name: 'Calculus',
    mode: 'auto',
    start_date: dateOf('Mon'),
    end_date: dateOf('Sun'),
    config: { total_slots: 4, strategy: 'steady', allow_filler_course: true },
    items: [item('Limits', 2), item('Series', 6)],
  });

  /** What the server holds, such as `{ Limits: 'Tue 10:15' }`. */
  async function saved() {
    const range = `from=${dateOf('Mon')}&to=${dateOf('Sun', 3)}`;
    const { days, unplaced } = await student.ok('GET', `/schedule/agenda?${range}`);
    return Object.fromEntries([
      ...unplaced.map(({ name }) => [name, null]),
      ...days.flatMap(({ day_of_week, items }) =>
        items.map(({ name, start_time }) => [name, `${WEEKDAYS[day_of_week - 1]} ${start_time}`]),
      ),
    ]);
  }
  return { student, goal, saved };
}

const dayOf = (page, ...day) => page.locator(`.day[data-date="${dateOf(...day)}"]`);
const blockOf = (scope, name) => scope.locator('button.block', { hasText: name });
const buttonOf = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The point on screen of a time in a day's column. */
async function pointAt(day, time) {
  const { x, y, width, height } = await day.boundingBox();
  return { x: x + width / 2, y: y + (minuteOfDay(time) * height) / DAY_MINUTES };
}

/** Below the handle that resizes. */
const GRIP_MINUTES = 12;

async function gripAt(day, time) {
  const { x, y } = await pointAt(day, time);
  return { x, y: y + (GRIP_MINUTES * (await day.boundingBox()).height) / DAY_MINUTES };
}

async function pickUp(page, name) {
  const block = blockOf(page, name);
  await block.hover();
  const [start] = (await block.locator('.block-time').textContent()).split('–');
  const { x, y } = await gripAt(page.locator('.day', { has: block }), start);
  await page.mouse.move(x, y);
  await page.mouse.down();
}

async function carryTo(page, day, time) {
  const { x, y } = await gripAt(day, time);
  await page.mouse.move(x, y, { steps: 3 });
  await page.locator('.move-status').waitFor();
}

/** Picks a block up and holds its start at a time. `page.mouse.up()` drops it. */
async function holdOver(page, name, weekday, time) {
  await pickUp(page, name);
  await carryTo(page, dayOf(page, weekday), time);
}

async function drag(page, ...where) {
  await holdOver(page, ...where);
  await page.mouse.up();
}

async function say(page, message) {
  await page.getByRole('textbox', { name: 'Message' }).fill(message);
  await buttonOf(page, 'Send').click();
}

module.exports = {
  blockOf,
  buttonOf,
  carryTo,
  dateOf,
  dayOf,
  drag,
  holdOver,
  pickUp,
  pointAt,
  say,
  studentWithPlan,
};
