// Who sends the labelled messages, on Wednesday 17 March 2027 at 10:30, in week 3.
const { decideAll } = require('#domain/decide');
const { afterEvents } = require('#domain/evolve');
const { EMPTY_SCHEDULE } = require('#domain/schedule');
const { defaultTerm } = require('#domain/terms/default-term');
const { settingOf } = require('#language/setting');
const { instantAt } = require('#time/dates');

const course = (name, location, ...meetings) => ({
  name,
  location,
  embeddable: false,
  patterns: meetings.flatMap(([days, from, to]) =>
    days.map((dayOfWeek) => ({
      dayOfWeek,
      time:
        typeof from === 'number'
          ? { startSection: from, endSection: to }
          : { startTime: from, endTime: to },
    })),
  ),
});

function student({ zone, courses = [], events = [], goals = [], todos = [] }) {
  const at = (local) => instantAt(...`2027-${local}`.split('T'), zone);
  const now = at('03-17T10:30');
  const term = {
    ...defaultTerm(now, 'Asia/Shanghai'),
    startDate: '2027-03-01',
    weeks: 18,
    timeZone: zone,
  };
  const opened = afterEvents(EMPTY_SCHEDULE, [{ type: 'TermOpened', term }]);
  const commands = [
    { type: 'AddCourses', courses },
    ...events.map(([title, start, end, rrule]) => ({
      type: 'AddEvent',
      fields: { title, start: at(start).toISOString(), end: at(end).toISOString(), rrule },
    })),
    ...goals.map(([name, kind, minutes, due]) => ({
      type: 'AddGoal',
      goal: {
        name,
        kind,
        minutes,
        ...(due ? { dueAt: at(due).toISOString() } : { repeat: 'FREQ=DAILY' }),
      },
    })),
  ];
  const schedule = afterEvents(opened, decideAll(opened, commands, at('03-15T07:00')));
  const open = todos.map((title, index) => ({
    id: index + 1,
    title,
    deadlineAt: null,
    completedAt: null,
  }));
  return settingOf(schedule, now, { todos: open });
}

const STUDENTS = {
  maya: student({
    zone: 'America/Chicago',
    courses: [
      course('Biology', 'Burrill 124', [[1, 3, 5], '10:00', '10:50']),
      course('Economics', 'Wohlers 141', [[2, 4], '11:00', '12:15']),
      course('Statistics', 'Altgeld 239', [[1, 3], '14:00', '15:15']),
    ],
    events: [
      ['Shift', '03-20T09:00', '03-20T17:00'],
      ['Choir', '03-18T19:00', '03-18T21:00', 'FREQ=WEEKLY;BYDAY=TH'],
      ['Dentist', '03-24T15:00', '03-24T15:30'],
    ],
    goals: [
      ['Statistics homework', 'assignment', 150, '03-19T23:59'],
      ['Economics paper', 'assignment', 540, '04-05T17:00'],
      ['Biology lab report', 'assignment', 240, '03-25T09:00'],
      ['French vocab', 'habit', 15],
      ['Biology midterm', 'exam', 480, '04-14T10:00'],
    ],
    todos: ['renew passport'],
  }),
  wen: student({
    zone: 'Asia/Shanghai',
    courses: [
      course('高等数学', '教二201', [[1], 3, 4], [[3], 5, 6]),
      course('数据结构', '信息楼305', [[2], 1, 2], [[4], 3, 4]),
      course('大学英语', '文楼108', [[5], 1, 2]),
      course('中国近现代史纲要', '教三110', [[4], 7, 8]),
    ],
    events: [
      ['学生会例会', '03-19T19:00', '03-19T21:00'],
      ['家教', '03-20T14:00', '03-20T16:00', 'FREQ=WEEKLY;BYDAY=SA'],
    ],
    goals: [
      ['高数作业', 'assignment', 120, '03-22T10:15'],
      ['数据结构实验报告', 'assignment', 240, '03-26T17:00'],
      ['近代史论文', 'assignment', 480, '04-09T23:59'],
      ['英语听力', 'habit', 30],
      ['数据结构期中', 'exam', 480, '04-20T08:00'],
    ],
    todos: ['取快递'],
  }),
  newcomer: student({ zone: 'Europe/London' }),
};

module.exports = { STUDENTS, course, student };
