// What labelled sentences speak of: the finals plan, with classes 1 to 3 and items 1 to 24, seen at
// 7:00 on Wednesday 3 June 2026, in week 14.
const { decideAll } = require('#domain/decide');
const { afterEvents } = require('#domain/evolve');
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

const withStudy = {
  ...EMPTY_SCHEDULE,
  currentTermId: term.id,
  terms: { [term.id]: term },
  goals: numbered(
    problem.classes.map(({ name }) => ({ name, startDate: '2026-06-01', endDate: '2026-06-27' })),
  ),
  items: numbered(items),
  placements: numbered(
    items.map(({ at }) => ({
      date: at.date,
      startSection: at.start_section,
      endSection: at.start_section + 1,
    })),
  ),
};

const event = (title, start, rrule) => ({ type: 'AddEvent', fields: { title, start, rrule } });
const course = (name) => ({
  name,
  location: '',
  embeddable: false,
  patterns: [{ dayOfWeek: 4, time: { startTime: '12:10', endTime: '12:50' } }],
});
const commands = [
  event('交实验报告', '2026-06-05T13:00:00'),
  event('Dentist appointment', '2026-06-04T13:00:00'),
  event('组会', '2026-06-09T13:00:00', 'FREQ=WEEKLY;BYDAY=TU'),
  { type: 'AddCourses', courses: [...new Set(problem.busy.map(({ name }) => name))].map(course) },
];
const schedule = afterEvents(withStudy, decideAll(withStudy, commands, NOW));

module.exports = { FINALS: settingOf(schedule, NOW, { draftedIds: [1] }) };
