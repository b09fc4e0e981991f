import { calendarOf, coursesIn, htmlTable, read, vevent, workbook } from '../testing/reading';

const DAYS = ['周一', '周二', '周三'];

it.each([
  [
    'a row that is labelled with two sections',
    htmlTable([
      ['', ...DAYS],
      ['1<br>2', '光学<br>101', '', ''],
      ['第3节<br>第4节', '', '陶艺', ''],
    ]),
    ['光学|1|1-2|1..16|101', '陶艺|2|3-4|1..16|'],
  ],
  [
    'weekdays that are only numbered',
    workbook([['', 1, 2, 3, 4, 5], [1, '', '光学'], [2], [3, '', '', '', '', '陶艺']], {
      merges: ['C2:C3'],
    }),
    ['光学|2|1-2|1..16|', '陶艺|5|3-3|1..16|'],
  ],
  [
    'name, teacher and room in a row each',
    workbook([
      ['', ...DAYS],
      ['1-2节', '光学'],
      ['', '何老师'],
      ['', '理楼101'],
      ['3-4节', '陶艺'],
    ]),
    ['光学|1|1-2|1..16|理楼101', '陶艺|1|3-4|1..16|'],
  ],
  [
    'sections under weekdays',
    'name,week,Monday,Tuesday,Wednesday\n光学,1-8,12,,910\n陶艺,2-3,,11,3-4',
    ['光学|1|1-2|1..8|', '陶艺|2|11-11|2,3|', '陶艺|3|3-4|2,3|', '光学|3|9-10|1..8|'],
  ],
  [
    'ticks under weekdays',
    'Course,M,T,W,R,F,Time Start,Time End\nOptics,X,,X,,,9:00 AM,9:55 AM',
    ['Optics|1|09:00-09:55|1..16|', 'Optics|3|09:00-09:55|1..16|'],
  ],
  [
    'hours that are labelled every second row, and run past noon',
    `<table><tr><th><th>Mon<th>Tue<th>Wed<tr><td>12:00<td><td><td><tr><td><td rowspan=3>Optics<br>LEC 0101<br>B12<td><td>
     <tr><td>1:00<td><td><tr><td><td><td><tr><td>2:00<td><td><td></table>`,
    ['Optics|1|12:30-14:00|1..16|B12'],
  ],
  [
    'a pasted grid with line breaks in its cells, and gaps where cells were merged',
    'Time\tMon\tTue\tWed\n9:00\t9:00-10:15 Optics\nB12\n(Lecture)\t-\t-\n9:30\t9:30-10:00 Pottery\nK7\t-\n10:00\t-\t-',
    ['Optics|1|09:00-10:15|1..16|B12', 'Pottery|2|09:30-10:00|1..16|K7'],
  ],
  [
    'a room in brackets',
    'Friday:\nPeriod 3: Optics (West 12)\nPeriod 4: Pottery (2)',
    ['Optics|5|3-3|1..16|West 12', 'Pottery (2)|5|4-4|1..16|'],
  ],
  [
    'every other week',
    'Optics Thu 14:00-17:00 weeks 2-8 every other week B12',
    ['Optics|4|14:00-17:00|2,4,6,8|B12'],
  ],
  [
    'even weeks beside the weekday, and a name in a second column',
    'Code,Activity,Module Title,Day,Time\n7,OPT/1,,Mon (even weeks),9:00-10:00',
    ['OPT/1|1|09:00-10:00|2,4,6,8,10,12,14,16|'],
  ],
  [
    'a date, sections and times in one cell',
    '课程名称,上课时间\n光学,2026-03-12 第5节-第8节(14:00-17:55)',
    ['光学|4|5-8|03-12|'],
  ],
  [
    "the term's dates in a title",
    'Spring (March 2 - March 31, 2026)\nCourse,Day,Time\nOptics,Fri,9:00-10:00',
    ['Optics|5|09:00-10:00|03-06,03-13,03-20,03-27|'],
  ],
  [
    'a lesson that ends after midnight',
    calendarOf(vevent('SUMMARY:Stars', 'DTSTART:20260303T150000Z', 'DURATION:PT90M')),
    ['Stars|2|23:00-00:30|03-03|'],
  ],
  [
    'a page whose cells were left open',
    '<TABLE><TR><TD><TD>周一<TD>周二<TD>周三<TR><TD>1<TD rowSpan=2><font>光学<TD><TD><TR><TD>2<TD>陶艺<TD></TABLE>',
    ['光学|1|1-2|1..16|', '陶艺|2|2-2|1..16|'],
  ],
])('reads %s', async (_, file, courses) => expect(await coursesIn(file)).toEqual(courses));

it("takes bell times from the row below each section's number", async () => {
  const rows = [['', ...DAYS], ['第1节', '光学'], ['8:10 ~ 8:50'], ['第2节'], ['9:00 ~ 9:40']];
  const { courses, sections } = (await read(workbook(rows, { merges: ['B2:B5'] }))).timetable;
  expect(courses).toMatchObject([{ start_section: 1, end_section: 2, by_clock: false }]);
  expect(sections.slice(0, 2)).toEqual([
    { start: '08:10', end: '08:50' },
    { start: '09:00', end: '09:40' },
  ]);
});

it('keeps a lesson to its own times where they make no bells', async () => {
  const { courses, sections } = (await read('光学 周一 3-4节 7:30-9:00')).timetable;
  expect(sections).toBeUndefined();
  expect(courses).toMatchObject([{ by_clock: true, start_time: '07:30', end_time: '09:00' }]);
});

describe('a table whose columns the student names', () => {
  const file =
    'Stundenplan\nNr;Fach;Tag;Von;Bis;Raum\n1;Optik;Montag;9:15;10:45;B12\n2;Ton;Fr;14:00;16:00;K7';

  it('is offered with its first rows', async () => {
    const { timetable, table } = await read(file);
    expect(timetable.courses).toEqual([]);
    expect(table.rows[1]).toEqual(['1', 'Optik', 'Montag', '9:15', '10:45', 'B12']);
  });

  it('is read as they say', async () => {
    const columns = ['', 'name', 'day', 'start', 'end', 'location'];
    expect(await coursesIn(file, { columns })).toEqual([
      'Optik|1|09:15-10:45|1..16|B12',
      'Ton|5|14:00-16:00|1..16|K7',
    ]);
    expect((await read(file, { columns })).skipped).toEqual([]);
  });
});
