// A student at the end of four years: eight terms of courses, and close to the most items allowed.
const { range } = require('../../dist/libs/collections.js');
const { addDays } = require('../../dist/libs/time/dates.js');
const { loadFinals } = require('./finals');

const [TERMS, WEEKS, DAYS_APART] = [8, 20, 182];
const ITEMS_PER_TERM = 500;

const courses = range(1, 5).map((day_of_week) => ({
  course_name: `Course ${day_of_week}`,
  arrangements: [
    {
      day_of_week,
      start_section: 1,
      end_section: 2,
      start_week: 1,
      end_week: WEEKS,
      week_type: 'all',
    },
  ],
}));

/** Four a day, after the lessons. */
const items = range(0, ITEMS_PER_TERM - 1).map((index) => ({
  content: `Part ${index}`,
  embedded_time: {
    week: 1 + Math.floor(index / 28),
    day_of_week: 1 + (Math.floor(index / 4) % 7),
    section_from: 3 + 2 * (index % 4),
    section_to: 4 + 2 * (index % 4),
  },
}));

/** The finals scenario is the current term, and the other seven lie before it, all done. */
async function loadFourYears(student) {
  const finals = await loadFinals(student, { placed: true });
  const current = await student.ok('GET', '/term');
  for (const number of range(1, TERMS - 1)) {
    const start_date = addDays(finals.startDate, -DAYS_APART * number);
    await student.ok('POST', '/term', { start_date, weeks: WEEKS });
    await student.ok('POST', '/course/import', { courses });
    const { item_ids } = await student.ok('POST', '/task-class/add', {
      name: `Term ${number}`,
      mode: 'auto',
      start_date,
      end_date: addDays(start_date, WEEKS * 7 - 1),
      config: { total_slots: 2 * ITEMS_PER_TERM, strategy: 'steady' },
      items,
    });
    await student.ok('PUT', '/planning/progress', { task_item_ids: item_ids, progress: 'done' });
  }
  await student.ok('PUT', '/term/current', { term_id: current.id });
  return finals;
}

module.exports = { loadFourYears };
