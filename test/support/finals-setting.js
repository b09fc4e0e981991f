// What labelled sentences speak of: the finals plan, with classes 1 to 3 and items 1 to 24, seen at
// 7:00 on Wednesday 3 June 2026, in week 14.
const { EMPTY_SCHEDULE } = require('#domain/schedule');
const { defaultTerm } = require('#domain/terms/default-term');
const { settingOf } = require('#language/setting');
const problem = require('../fixtures/planner/finals-weekend.json');

const NOW = new Date('2026-06-03T07:00:00+08:00');
const term = { ...defaultTerm(NOW, 'Asia/Shanghai'), weeks: problem.term.weeks };

const numbered = (values) =>
  Object.fromEntries(values.map((value, index) => [index + 1, { ...value, id: index + 1 }]));

const items = problem.classes.flatMap((goal, index) =>
  goal.items.map(({ name, at }) => ({ name, at, classId: index + 1 })),
);

const schedule = {
  ...EMPTY_SCHEDULE,
  currentTermId: term.id,
  terms: { [term.id]: term },
  courses: numbered(problem.busy.map(({ name }) => ({ name, termId: term.id }))),
  goals: numbered(problem.classes.map(({ name }) => ({ name }))),
  items: numbered(items),
  placements: numbered(
    items.map(({ at }) => ({
      date: at.date,
      startSection: at.start_section,
      endSection: at.start_section + 1,
    })),
  ),
  calendarEvents: numbered([
    { title: '交实验报告', rrule: null },
    { title: 'Dentist appointment', rrule: null },
    { title: '组会', rrule: 'FREQ=WEEKLY;BYDAY=TU' },
  ]),
};

module.exports = { FINALS: settingOf(schedule, NOW) };
