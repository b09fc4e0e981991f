// A small term that starts next Monday, and the ways in which tests look at and handle its grid.
const { addDays } = require('../../../dist/libs/time/dates.js');
const { nextMonday } = require('../../support/finals');

const SECTIONS = 12;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const dateOf = (weekday) => addDays(nextMonday(), WEEKDAYS.indexOf(weekday));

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

  /** What the server holds, such as `{ Limits: 'Tue 3' }`. */
  async function saved() {
    const { items } = await student.ok('GET', `/task-class/get?task_class_id=${goal.id}`);
    const placeOf = (time) => time && `${WEEKDAYS[time.day_of_week - 1]} ${time.section_from}`;
    return Object.fromEntries(items.map((one) => [one.content, placeOf(one.embedded_time)]));
  }
  return { student, goal, saved };
}

const dayOf = (page, weekday) => page.locator(`.day[data-date="${dateOf(weekday)}"]`);
const blockOf = (scope, name) => scope.locator('button.block', { hasText: name });
const buttonOf = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Picks a block up and holds it over a section. `page.mouse.up()` drops it. */
async function holdOver(page, name, weekday, section) {
  const grip = { x: 20, y: 10 };
  await blockOf(page, name).hover({ position: grip });
  await page.mouse.down();
  const day = await dayOf(page, weekday).boundingBox();
  const top = day.y + ((section - 1) * day.height) / SECTIONS;
  await page.mouse.move(day.x + grip.x, top + grip.y, { steps: 4 });
  await dayOf(page, weekday).locator('.landing').waitFor();
}

async function drag(page, ...where) {
  await holdOver(page, ...where);
  await page.mouse.up();
}

async function say(page, message) {
  await page.getByRole('textbox', { name: 'Message' }).fill(message);
  await buttonOf(page, 'Send').click();
}

module.exports = { blockOf, buttonOf, dateOf, dayOf, drag, holdOver, say, studentWithPlan };
