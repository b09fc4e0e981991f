// What the scenarios about timetables, terms and calendars share.
const HEADER = '课程名称,星期,节次,周次,教室';

/** A student whose term runs for 16 weeks from Monday 2 March 2026, unless `term` says otherwise. */
async function studentInTerm(product, term = {}) {
  const student = await product.signUp();
  await student.ok('PUT', '/term', { start_date: '2026-03-02', weeks: 16, ...term });
  return student;
}

const listOf = (...rows) => Buffer.from([HEADER, ...rows].join('\n'));

const importTimetable = (student, file, query = '') =>
  student.ok('POST', `/course/import-file?${query}`, Buffer.from(file));

const importCalendar = (student, file, query = '') =>
  student.ok('POST', `/calendar/import?${query}`, Buffer.from(file));

/** Puts a study item of two sections in the calendar, and gives its id. */
async function placeItem(student, name, date, start_section) {
  const { item_ids } = await student.ok('POST', '/task-class/add', {
    name: 'Revision',
    mode: 'auto',
    start_date: date,
    end_date: date,
    config: { total_slots: 2, allow_filler_course: false, strategy: 'steady' },
    items: [{ content: name }],
  });
  await student.ok('PUT', `/task-class/move-item?task_item_id=${item_ids[0]}`, {
    date,
    start_section,
  });
  return item_ids[0];
}

async function agendaOn(student, date) {
  return (await student.ok('GET', `/schedule/agenda?from=${date}&to=${date}`)).days[0];
}

/** All that takes up sections on a date, each as `name 1-2`. */
async function busyOn(student, date) {
  const { lessons, events, items } = await agendaOn(student, date);
  return [...lessons, ...events.filter(({ busy }) => busy), ...items].map(
    ({ name, start_section, end_section }) => `${name} ${start_section}-${end_section}`,
  );
}

/** The calendar events of 2026, each as `title 03-02T01:00` in UTC. */
async function eventsOf(student) {
  const year = 'from=2026-01-01T00:00:00Z&to=2027-01-01T00:00:00Z';
  const { occurrences } = await student.ok('GET', `/calendar/occurrences?${year}`);
  return occurrences.map(
    ({ summary, start }) => `${summary} ${new Date(start).toISOString().slice(5, 16)}`,
  );
}

const latestStepOf = async (student) =>
  (await student.ok('GET', '/schedule/history?limit=1')).steps[0].id;

module.exports = {
  agendaOn,
  busyOn,
  eventsOf,
  importCalendar,
  importTimetable,
  latestStepOf,
  listOf,
  placeItem,
  studentInTerm,
};
