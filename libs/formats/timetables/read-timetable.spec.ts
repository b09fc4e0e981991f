import {
  calendarOf,
  coursesIn,
  htmlTable,
  inGbk,
  read,
  vevent,
  workbook,
} from '../testing/reading';
import { COURSES, CSES, SCHOOL_FILES, WAKEUP_CSV } from '../testing/school-files';

const fileOf = (wanted) => SCHOOL_FILES.find(([format]) => format === wanted)[1];
const ROWS = WAKEUP_CSV.trim()
  .split('\n')
  .map((line) => line.split(','));

const AS_REPLIED = [
  {
    name: '光学',
    day_of_week: 1,
    start_section: 1,
    end_section: 2,
    weeks: [1, 2, 3, 4, 5, 6, 7, 8],
    location: '理楼101',
  },
  {
    name: '陶艺(2)',
    day_of_week: 3,
    start_section: 3,
    end_section: 5,
    weeks: [1, 3, 5, 7],
    location: '艺楼7',
  },
];

describe.each(SCHOOL_FILES)('%s', (format, file) => {
  it('is recognised and read', async () => {
    expect((await read(file)).format).toBe(format);
    expect(await coursesIn(file)).toEqual(COURSES);
  });

  if (typeof file !== 'string') return;
  it.each([
    ['GBK', inGbk(file)],
    ['UTF-8 with a mark', `\ufeff${file}`],
    ['UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le').swap16()],
  ])('reads the same in %s', async (_, bytes) => expect(await coursesIn(bytes)).toEqual(COURSES));
});

describe('a plain list', () => {
  const joined = (separator) => ROWS.map((cells) => cells.join(separator)).join('\r\n');
  const excelDate = { t: 'n', v: 46030, z: 'm"月"d"日"' };

  it.each([
    ['tabs', joined('\t')],
    ['semicolons after a hint', `sep=;\n${joined(';')}`],
    ['full-width commas', joined('，')],
    ['spaces', joined(' ')],
    ['a title and empty rows', `我的课表,,\n\n${WAKEUP_CSV.replaceAll('\n', '\n,,,\n')}`],
    ['no header', WAKEUP_CSV.slice(WAKEUP_CSV.indexOf('\n'))],
    [
      'a Markdown table in a fence',
      `\`\`\`\n${joined(' | ').replace('\r\n', '\n--|--\n')}\n\`\`\``,
    ],
    ['weeks that hold a bare comma', WAKEUP_CSV.replace('1-8', '1-4,5-8周')],
    [
      'such weeks in the middle',
      '课程,周次,星期,节次,教室\n光学,1-4,5-8,一,1-2,理楼101\n陶艺(2),1,3,5,7,三,3-5,艺楼7',
    ],
    ['a page', htmlTable(ROWS)],
    ['.ods', workbook(ROWS, { bookType: 'ods' })],
    ["Excel's XML", workbook(ROWS, { bookType: 'xlml' })],
    ['.xlsx with a range turned into a date', workbook(ROWS.with(1, ROWS[1].with(6, excelDate)))],
    [
      'English headers in another order',
      'Room,Start_Week,End Week,Week type,Course Title*,Weekday (1-7),Periods\n' +
        '理楼101,1,8,all,光学,Mon,1-2\n艺楼7,1,8,odd,陶艺(2),Wednesday,3-5',
    ],
    [
      'times in one column and rooms in another',
      '课程名称\t上课时间\t上课地点\n光学\t星期一第1-2节{1-4周};星期一第1-2节{5-8周}\t理楼101;理楼101\n' +
        '陶艺(2)\t1-7周(单) 星期三 3-5节\t艺楼7',
    ],
    [
      'bare numbers after the day',
      'Course,Time,Weeks,Room\n光学,Mon 1-2,1-8,理楼101\n陶艺(2),Wed 3-5,1-7 odd,艺楼7',
    ],
    [
      'pasted lines',
      '1. 光学 周一 1-2节 1-8周 理楼101 何老师\n星期三第3-5节 1-7单周 陶艺(2) 艺楼7',
    ],
    [
      'pasted paragraphs',
      '光学\n何老师\n周一 第1-2节\n1-8周\n理楼101\n\n陶艺(2)\n1-7周(单)\n星期三 3-5节 艺楼7',
    ],
    [
      'a header in two rows and two languages',
      'Course 课程,上课时间,,,教室 Room\n,星期,节次,周次,\n光学,一,1-2,1-8,理楼101\n陶艺(2),三,3-5,1-7单,艺楼7',
    ],
    [
      'headers with further words',
      '课程号,课程中文名称,Lecture Day,上课节数,教学周次,Room No.\nB7,光学,1,1-2,1-8,理楼101\nB8,陶艺(2),3,3-5,1-7单,艺楼7',
    ],
    [
      'odd weeks said apart from their range',
      '课程,时间地点\n光学,1-8周 每周周一1-2节 理楼101\n陶艺(2),1-8周 周三3-5节(单) 艺楼7',
    ],
    ['bare weekdays', '课程,时间地点\n光学,一(1-2) 1-8周 理楼101\n陶艺(2),三3-5 1-7单周 艺楼7'],
    ['JSON with a NUL after a name', JSON.stringify(AS_REPLIED).replace('光学', '光学\\u0000')],
    ['JSON with a comment', `// mine\n${JSON.stringify(AS_REPLIED)}`],
  ])('is read from %s', async (_, file) => {
    expect(await coursesIn(file)).toEqual(COURSES);
    expect((await read(file)).skipped).toEqual([]);
  });

  it('names the damaged line among lines of JSON', async () => {
    await expect(read('{"name":"Optics"}\n{"day":NaN}')).rejects.toThrow('{"day":NaN}');
  });

  it.each(['课程,时间\n光学,周一 下午2点-3点半', '光学 周一 下午2点到3:30'])(
    'reads the hours in %j',
    async (file) => {
      expect(await coursesIn(file)).toEqual(['光学|1|14:00-15:30|1..16|']);
    },
  );

  it('reads MTWTF as five days', async () => {
    const { timetable } = await read('Course,Days,Time\nArt,MTWTF,08:00-08:45');
    expect(timetable.courses.map(({ day_of_week }) => day_of_week)).toEqual([1, 2, 3, 4, 5]);
  });

  it('takes no word between two times for a teacher', async () => {
    const { timetable } = await read('Optics Mon 9:00-10:00 and Wed at 14:00-15:00 B12');
    expect(timetable.courses.map(({ teacher }) => teacher)).toEqual([undefined, undefined]);
  });

  it.each(['1.5', '1,5', '１．５', '1.5E+00', '90 min'])(
    'reads the duration %s',
    async (duration) => {
      const file = `Course;Day;Start;Duration\nOptics;Mon;09:00;${duration}`;
      expect(await coursesIn(file)).toEqual(['Optics|1|09:00-10:30|1..16|']);
    },
  );

  it.each([
    ['an empty column on the left', (row) => ['', ...row]],
    ['the columns reversed', (row) => row.toReversed()],
    ['a column of notes', (row) => [...row, 'checked']],
    ['a column of remarks', (row, index) => [...row, index === 0 ? 'Remarks' : 'checked']],
  ])(
    'leaves out the courses under a title that calls them waitlisted, with %s',
    async (_, edit) => {
      const rows = [
        ['Course', 'Day', 'Time'],
        ['Optics', 'Mon', '09:00-10:00'],
        ['My Waitlisted Courses', '', ''],
        ['Torts', 'Tue', '09:00-10:00'],
      ];
      expect(await coursesIn(workbook(rows.map(edit)))).toEqual(['Optics|1|09:00-10:00|1..16|']);
    },
  );

  it('is read from a page that a phone saved', async () => {
    const quoted = encodeURIComponent(htmlTable(ROWS)).replaceAll('%', '=');
    const file = `MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b
Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n${quoted}\n--b--`;
    expect(await coursesIn(file)).toEqual(COURSES);
  });

  it('repeats a merged cell in each of its rows', async () => {
    const rows = [ROWS[0], ROWS[1], ['', 2, 1, 2, '', '理楼101', 3]];
    expect(await coursesIn(workbook(rows, { merges: ['A2:A3'] }))).toContain(
      '光学|2|1-2|3|理楼101',
    );
  });

  it('reads accents and dashes in Windows-1252', async () => {
    const file = Buffer.from('Course,Day,Periods,Weeks\n\xc9conomie,Mon,1\x962,3', 'latin1');
    expect(await coursesIn(file)).toEqual(['Économie|1|1-2|3|']);
  });

  it('names each row that it cannot read, with its place and the cause', async () => {
    const file = `${WAKEUP_CSV}\n书法,8,1,2,,,1-8\n"围棋,2,1,2,,,待定\n,2,1,2,,,1-8\n插花,2,1,2,,,`;
    expect(await coursesIn(file)).toEqual(COURSES);
    expect((await read(file)).skipped).toEqual([
      { where: 'row 5', reason: expect.stringMatching(/书法.*weekday "8"/) },
      { where: 'row 6', reason: expect.stringMatching(/围棋.*weeks "待定"/) },
      { where: 'row 7', reason: 'The course has no name.' },
      { where: 'row 8', reason: expect.stringMatching(/插花.*No weeks/) },
    ]);
    expect((await read(file, { language: 'zh' })).skipped[3]).toEqual({
      where: '第 8 行',
      reason: '"插花"：没有写周次。',
    });
  });

  it('takes bare even weeks from the term that the file needs', async () => {
    const file = '课程,星期,节次,周次\n甲,1,1-2,双周\n乙,2,1-2,18';
    expect((await coursesIn(file))[0]).toBe('甲|1|1-2|2,4,6,8,10,12,14,16,18|');
  });
});

describe('a plain grid', () => {
  const rows = [
    ['节次', '周一', '周二', '周三'],
    ['第1节 8:30-9:15', '光学\n1-8周\n何老师\n理楼101', '', ''],
    ['第2节 9:20-10:05', '', '', ''],
    ['午休', '午休', '', ''],
    ['3-5', '', '', '陶艺(2)/1-7周(单)/艺楼7'],
  ];

  it('takes sections from merged cells, and bell times from the labels', async () => {
    const file = workbook(rows, { merges: ['B2:B3'] });
    expect(await coursesIn(file)).toEqual(COURSES);
    expect((await read(file)).timetable.sections[1]).toEqual({ start: '09:20', end: '10:05' });
  });

  it('may have its sections on the right', async () => {
    const file = '周一,周二,周三,节次\n光学 1-8周 理楼101,,,1-2\n,,陶艺(2) 1-7单周 艺楼7,3-5';
    expect(await coursesIn(file)).toEqual(COURSES);
  });

  it('may have its days down the side', async () => {
    const file = ',1-2节,3-5节\nMon,光学 1-8周 理楼101,\nTue,,\nWed,,陶艺(2) 1-7单周 艺楼7';
    expect(await coursesIn(file)).toEqual(COURSES);
  });
});

describe('times and dates', () => {
  const seminars =
    'Course,Days,Start,End\nLogic,Mon/Wed,9:00 AM,10:30 AM\nArt,Fri,12:00 PM,1:00 PM';

  it('takes start, length and bell times from a WakeUp backup', async () => {
    expect((await read(fileOf('wakeup-backup'))).timetable).toMatchObject({
      start_date: '2026-02-23',
      weeks: 18,
      sections: [
        { start: '08:30', end: '09:15' },
        { start: '09:20', end: '10:05' },
      ],
    });
  });

  it('numbers the start times of CSES, and keeps the rest of the day', async () => {
    const even = '2,4,6,8,10,12,14,16';
    expect(await coursesIn(CSES)).toEqual([`地理|2|1-1|${even}|007`, `音乐|2|2-2|${even}|`]);
    const starts = (await read(CSES)).timetable.sections.map(({ start }) => start);
    expect(starts.slice(0, 3)).toEqual(['07:40', '08:30', '10:15']);
  });

  it('keeps clock times, and leaves the bells alone', async () => {
    const { courses, sections } = (await read(seminars)).timetable;
    expect(sections).toBeUndefined();
    expect(courses[0]).toMatchObject({ by_clock: true, start_time: '09:00', end_time: '10:30' });
  });

  it('keeps the dates of dated lessons', async () => {
    const file = 'Subject,Date,Time\nLab,2026-03-17,14:00-15:40\nLab,31/3/2026,14:00-15:40';
    expect(await coursesIn(file)).toEqual(['Lab|2|14:00-15:40|03-17,03-31|']);
  });

  const dateAndTime = (minutes) => ({ t: 'n', v: 46098 + minutes / 1440, z: 'm/d/yy h:mm' });

  it.each([
    ['without colons', 'Course,Day,Start,End,Weeks\nLab,Tue,1400,1540,3'],
    ['without a p', 'Course,Day,Time,Weeks\nLab,Tue,2:00-3:40,3'],
    ['with a bare p', 'Course,Day,Time,Weeks\nLab,Tue,2:00p-3:40p,3'],
    ['as a start and a length', 'Unit,Activity,Day,Time,Duration,Weeks\nLab,Tut,Tue,14:00,100,3'],
    [
      'beside a span of dates',
      'Course,Day,Time,Start,End\nLab,Tue,14:00-15:40,2026-03-16,2026-03-22',
    ],
    ['after their date', 'Subject,Start,End\nLab,2026-03-17 14:00,2026-03-17T15:40'],
    [
      'in cells of date and time',
      workbook([
        ['Subject', 'Start', 'End'],
        ['Lab', dateAndTime(840), dateAndTime(940)],
      ]),
    ],
  ])('reads clock times %s', async (_, file) =>
    expect(await coursesIn(file)).toEqual([
      expect.stringMatching(/^Lab\|2\|14:00-15:40\|(3|03-17)\|$/),
    ]),
  );

  it("takes sections, rooms and bell times from WakeUp's calendar", async () => {
    const file = calendarOf(
      vevent(
        'SUMMARY:光学',
        'DTSTART;TZID=Asia/Shanghai:20260302T083000',
        'DTEND;TZID=Asia/Shanghai:20260302T100500',
        'RRULE:FREQ=WEEKLY;UNTIL=20260315T160000Z',
        'LOCATION:理楼101 何老师',
        'DESCRIPTION:第1 - 2节\\n理楼101\\n何老师',
      ),
    );
    expect(await coursesIn(file)).toEqual(['光学|1|1-2|03-02,03-09|理楼101']);
    expect((await read(file)).timetable.sections[0].start).toBe('08:30');
  });

  it('follows a course that lasts the whole year to its end', async () => {
    const lesson = ['DTSTART:20260907T090000', 'DURATION:PT1H', 'RRULE:FREQ=WEEKLY;UNTIL=20270621'];
    const { timetable } = await read(calendarOf(vevent('SUMMARY:Latin', ...lesson)));
    expect(timetable.courses[0].dates.at(-1)).toBe('2027-06-21');
  });

  it('gives the lessons of a calendar their dates', async () => {
    const lesson = ['DTSTART:20270909T000000Z', 'DURATION:PT100M', 'RRULE:FREQ=WEEKLY;COUNT=3'];
    const file = calendarOf(vevent('SUMMARY:光学 - 2117', ...lesson, 'EXDATE:20270916T000000Z'));
    expect(await coursesIn(file)).toEqual(['光学|4|08:00-09:40|09-09,09-23|2117']);
  });
});

it.each(['zfsoft-json', 'list'])('lists the course without a fixed time in %s', async (format) => {
  expect((await read(fileOf(format))).skipped).toEqual([
    { where: expect.any(String), reason: expect.stringMatching(/野外实习.*no fixed/) },
  ]);
});

it.each(['name,price\ntea,3', '<html><p>Please sign in.</p></html>', '{"error":"expired"}'])(
  'claims no timetable in %s',
  async (file) => expect((await read(file)).format).toBeUndefined(),
);
