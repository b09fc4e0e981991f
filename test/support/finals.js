// The finals scenario: three classes of eight items, in a term that starts next Monday.
const { addDays, dayOfWeekOf, daysBetween, localDateAt } = require('../../dist/libs/time/dates.js');
const problem = require('../fixtures/planner/finals-weekend.json');

const [NO_EDGES, NO_WEEKENDS, SAME_WEEK] = problem.rules;
const dayOf = (date) => daysBetween(problem.term.start_date, date);

function nextMonday() {
  const today = localDateAt(new Date(), 'Asia/Shanghai');
  return addDays(today, 8 - dayOfWeekOf(today));
}

const courses = problem.busy.map(({ name, location, embeddable, weeks, ...when }) => ({
  course_name: name,
  location,
  is_allow_tasks: embeddable,
  arrangements: [{ ...when, start_week: weeks[0], end_week: weeks.at(-1), week_type: 'all' }],
}));

const embeddedTimeOf = ({ date, start_section }) => ({
  week: Math.floor(dayOf(date) / 7) + 1,
  day_of_week: dayOfWeekOf(date),
  section_from: start_section,
  section_to: start_section + 1,
});

/** With `placed`, the items are saved where SmartFlow had put them: six on weekends. */
async function loadFinals(student, { placed = false } = {}) {
  const startDate = nextMonday();
  await student.ok('PUT', '/term', { start_date: startDate, weeks: problem.term.weeks });
  await student.ok('POST', '/course/import', { courses });

  const classes = [];
  for (const { name, start_date, end_date, items } of problem.classes) {
    classes.push(
      await student.ok('POST', '/task-class/add', {
        name,
        mode: 'auto',
        start_date: addDays(startDate, dayOf(start_date)),
        end_date: addDays(startDate, dayOf(end_date)),
        config: { total_slots: 16, allow_filler_course: true, strategy: 'steady' },
        items: items.map((item) => ({
          content: item.name,
          embedded_time: placed ? embeddedTimeOf(item.at) : null,
        })),
      }),
    );
  }

  return {
    startDate,
    classes,
    extra: { task_class_ids: classes.map(({ id }) => id) },
    /** Each placed item as `{id, week, day_of_week, section_from, section_to}`, by id. */
    async saved() {
      const stored = await Promise.all(
        classes.map(({ id }) => student.ok('GET', `/task-class/get?task_class_id=${id}`)),
      );
      return stored
        .flatMap(({ items }) => items)
        .flatMap(({ id, embedded_time }) => {
          if (!embedded_time) return [];
          const place = { id, ...embedded_time };
          delete place.start_time;
          delete place.end_time;
          return [place];
        });
    },
    /** The same, as a conversation's draft has them. */
    async drafted(conversationId) {
      const preview = await student.ok(
        'GET',
        `/agent/schedule-preview?conversation_id=${conversationId}`,
      );
      return preview.hybrid_entries
        .filter(({ type }) => type === 'task')
        .map(({ task_item_id: id, week, day_of_week, section_from, section_to }) => ({
          id,
          week,
          day_of_week,
          section_from,
          section_to,
        }))
        .sort((a, b) => a.id - b.id);
    },
  };
}

module.exports = { NO_EDGES, NO_WEEKENDS, SAME_WEEK, loadFinals, nextMonday };
