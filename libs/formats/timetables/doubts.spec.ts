import { htmlTable, read } from '../testing/reading';

const list = (header, ...rows) =>
  [`Course,Day,Time,${header}`, ...rows.map((row) => `Optics,Mon,9:00-10:00,${row}`)].join('\n');
const grid = (...cells) =>
  htmlTable([
    ['', '周一', '周二', '周三'],
    ['1-2节', ...cells],
  ]);

it.each([
  ['weeks in an unknown column', list('Kalenderwochen', '3-8'), 'row 2', '"3-8"'],
  [
    'dates in an unknown column',
    list('Laufzeit', '2026-03-02 - 2026-04-06'),
    'row 2',
    '2026-04-06',
  ],
  [
    'a day that is left out',
    list('Dates,Note', '2026-03-02 - 2026-04-06,no class 2026-03-16'),
    'row 2',
    '2026-03-16',
  ],
  ['a week that is left out', list('Weeks,备注', '1-16,第8周停课'), 'row 2', '第8周'],
  ['a status in an unknown column', list('Stand', 'Waitlisted'), 'row 2', 'Waitlisted'],
  ['a status that is not known', list('Status', 'Pending'), 'row 2', 'Pending'],
  ['a status after a line', 'Ethics Tue 11:00-12:15 B14 (dropped)', 'line 1', 'dropped'],
  ['a second time', list('Lab', 'Thu 14:00-16:00'), 'row 2', '14:00-16:00'],
  ['a rhythm beside the room', list('Room', 'B1 (alternate weeks)'), 'row 2', 'alternate'],
  ['weeks that no term has', list('Weeks', '28-33'), 'row 2', 'at most 30 weeks'],
  ['a rota', list('Cycle', 'Week B'), 'row 2', 'Week B'],
  [
    'every other week, but not which',
    'Optics Mon 9:00-10:00 fortnightly',
    'line 1',
    'every other week',
  ],
  ['a first date alone', 'Optics Mon 9:00-10:00 starting 9 March', 'line 1', 'starting'],
  ['weeks without their unit in a cell', grid('光学<br>(1-8 理楼101)'), 'row 2, column 2', '"1-8"'],
  ['weeks in a name', '课程,星期,节次\n光学(单周),1,1-2', 'row 2', '单周'],
  [
    'other sections in a cell',
    grid('光学<br>1-2节<br>5-6节<br>理楼101'),
    'row 2, column 2',
    '5-6节',
  ],
  ['a list without names', 'Days,Time,Room\nM,2:00-3:20pm,B12', 'line 2', 'name is a guess'],
  [
    'a list whose names are blank',
    'Course,Days,Time,Room\n,M,2:00-3:20pm,B12',
    'line 2',
    'name is a guess',
  ],
  ['a number for a name', grid('12'), 'row 2, column 2', 'name of a course'],
  ['a teacher for a name', grid('Dr Lens<br>Optics'), 'row 2, column 2', 'name of a course'],
  [
    'no weeks for half of the courses',
    grid('光学<br>1-8周', '陶艺'),
    'row 2, column 3',
    'Other courses have weeks',
  ],
  ['a table of one week', `<p>第3周课表</p>${grid('光学')}`, 'row 2, column 2', '第3周'],
  ['an evening without pm', 'Optics Mon 6:00-8:50', 'line 1', 'early morning'],
  [
    'a pasted grid with gaps',
    '\tMon\tTue\tWed\n1\tOptics\t\t\n2\tLaw\t\n3\t\t\t\n4\tArt',
    'row 2, column 2',
    'weekday may be wrong',
  ],
  [
    'a grid of sections that lost its merged cells',
    ',周一,周二\n第1节,光学,\n第2节,,\n第3节,陶艺,法学\n第4节,,',
    'row 4, column 3',
    'merged cells',
  ],
  [
    'a grid of half hours that lost its merged cells',
    ',Mon,Tue\n9:00,Optics,\n9:30,,\n10:00,Art,Law\n10:30,,',
    'row 2, column 2',
    'merged cells',
  ],
])('asks about %s, and names the place', async (_, file, where, words) => {
  const { questions, timetable } = await read(file);
  expect(questions).toContainEqual({ where, reason: expect.stringContaining(words) });
  expect(timetable.courses.some(({ doubts }) => doubts?.length)).toBe(true);
});

it.each([
  ['a time that is said twice', list('Summary', 'Optics on Mondays 9:00am-10:00am')],
  ['the time of the exam', list('Final exam,Drop deadline', '2026-06-22 13:00-15:00,2026-03-20')],
  ['a group of the course', list('Group', 'Section 2')],
  ['a title that sounds like a status', 'Course,Day,Time\nWaiting for Godot,Mon,9:00-10:00'],
  ['a room with a dash', grid('光学<br>教学楼2-10')],
  ['one course in odd weeks among weekly ones', grid('光学<br>单周', '陶艺', '书法')],
])('does not ask about %s', async (_, file) => {
  const { questions, timetable } = await read(file);
  expect(timetable.courses.length).toBeGreaterThan(0);
  expect(questions).toEqual([]);
});

it("asks in the student's language", async () => {
  const { questions } = await read(grid('12'), { language: 'zh' });
  expect(questions[0].reason).toContain('不像是课程名称');
});
