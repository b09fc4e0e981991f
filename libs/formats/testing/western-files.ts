// One invented timetable, as each system writes it.
import { htmlTable, workbook } from './reading';

/** Without the names and rooms, which each system words in its own way. */
export const MEETINGS = [
  [/Optics/, '2|14:00-15:30|03-03,03-10,03-17', /B12/],
  [/Pottery/, '3|09:00-12:00|03-04,03-18', /K7/],
  [/Optics/, '4|14:00-15:30|03-05,03-12', /B12/],
] as const;

const WORKDAY_HEADER = [
  '',
  'Course Listing',
  'Section',
  'Meeting Patterns',
  'Start Date',
  'End Date',
];
const workdayRow = (name, patterns) => [
  `A Student - Active - ${name}`,
  name,
  `${name.replace(' -', '-001 -')}`,
  patterns,
  '2026-03-02',
  '2026-06-19',
];

const PEOPLESOFT_HEADER = [
  'Class Nbr',
  'Section',
  'Component',
  'Days & Times',
  'Room',
  'Instructor',
  'Start/End Date',
];
const PEOPLESOFT_COURSES = [
  [
    'PHY 210 - Optics',
    'Enrolled',
    [
      ['4100', '001', 'LEC', 'TBA', 'TBA', 'Staff', '03/02/2026 - 06/19/2026'],
      [
        '4101',
        '002',
        'LEC',
        'TuTh 2:00PM - 3:30PM',
        'SC B12',
        'Ida Lens',
        '03/02/2026 - 03/17/2026',
      ],
    ],
  ],
  [
    'LAW 100 - Torts',
    'Dropped',
    [['4200', '001', 'LEC', 'Mo 9:00AM - 9:50AM', 'L1', 'Staff', '03/02/2026 - 06/19/2026']],
  ],
  [
    'ART 120 - Pottery',
    'Enrolled',
    [
      [
        '4300',
        '101',
        'LAB',
        'We 9:00AM - 12:00PM',
        'AH 20 - Kiln K7',
        'Cy Clay',
        '03/04/2026 - 03/04/2026',
      ],
      ['', '', '', 'We 9:00AM - 12:00PM', 'AH 20 - Kiln K7', 'Cy Clay', '03/18/2026 - 03/18/2026'],
    ],
  ],
];

const peopleSoftPage = PEOPLESOFT_COURSES.map(([name, status, rows]) =>
  htmlTable([
    [name],
    [
      htmlTable([
        ['Status', 'Units'],
        [status, '3.00'],
      ]) + htmlTable([PEOPLESOFT_HEADER, ...rows]),
    ],
  ]),
).join('');

const peopleSoftPaste = PEOPLESOFT_COURSES.flatMap(([name, status, rows]) => [
  name,
  'Status\tUnits',
  status,
  '3.00',
  PEOPLESOFT_HEADER.join('\t'),
  ...rows.flat(),
]).join('\n');

const banner8 = (heading, status, ...rows) =>
  [
    heading,
    'CRN:\t4101',
    `Status:\t${status} on Nov 03, 2025`,
    'Scheduled Meeting Times',
    'Type\tTime\tDays\tWhere\tDate Range\tSchedule Type\tInstructors',
    ...rows.map((row) => `Class\t${row}\tLecture\tIda Lens (P)`),
  ].join('\n');

const banner9 = (title, status, ...meetings) =>
  [
    `${title} | Science 210 Section 01 | Class Begin: 03/02/2026 | Class End: 06/19/2026`,
    status,
    ...meetings.flatMap(([dates, days, times, room]) => [
      dates,
      days,
      ...'SMTWTFS',
      `   ${times} Type: Class Location: Main Building: Arts Room: ${room}`,
    ]),
    'Instructor: Lens, Ida (Primary)',
    'CRN: 4101',
  ].join('\n');

const activity = (...lines) =>
  lines.map((line) => `<table class="object-cell-args"><tr><td>${line}</td></tr></table>`).join('');
const SYLLABUS_TITLE = '<p>Weeks: <b>32-43</b> (2 Mar 2026-24 May 2026)</p>';
const gaps = (count) => '<td>&nbsp;</td>'.repeat(count);
const HALF_HOURS = Array.from(
  { length: 14 },
  (_, at) => `${9 + (at >> 1)}:${at % 2 ? '30' : '00'}`,
);
const optics = (weeks) =>
  `<td colspan=3>${activity('PHY210/L1', 'Lens, Ida', 'Optics', 'Lecture', 'B12', weeks)}</td>`;

const syllabusDay = (day, ...row) =>
  `<p><span>${day}</span></p><table><tr class="columnTitles"><td>Activity<td>Description<td>Start<td>End<td>Weeks<td>Room
   <tr><td>${row.join('<td>')}</table>`;

/** `[format, file]` */
export const WESTERN_FILES = [
  [
    'list',
    workbook([
      ['My Enrolled Courses'],
      ['', '', 'Enrolled Sections'],
      WORKDAY_HEADER,
      workdayRow(
        'PHY 210 - Optics',
        '2026-03-03 - 2026-03-12 | Tue Thu | 2:00 p.m. - 3:30 p.m. | SC-Room B12\n\n' +
          '2026-03-17 - 2026-03-17 | Tue | 2:00 p.m. - 3:30 p.m. | SC-Room B12',
      ),
      workdayRow(
        'ART 120 - Pottery',
        '2026-03-04 - 2026-03-25 | Wed (Alternate weeks) | 9:00 a.m. - 12:00 p.m. | K7',
      ),
      workdayRow('PHY 499 - Thesis', ''),
      ['My Waitlisted Courses'],
      WORKDAY_HEADER,
      workdayRow('LAW 100 - Torts', '2026-03-02 - 2026-06-15 | Mon | 9:00 a.m. - 9:50 a.m. | L1'),
    ]),
  ],
  [
    'list',
    `Course Listing,Meeting Patterns,Registration Status,Start Date,End Date,Frequency
PHY 210 - Optics,T-R | 2:00 PM - 3:30 PM | B12,Registered,3/2/26,3/17/26,
ART 120 - Pottery,W | 9:00 AM - 12:00 PM | K7,Registered,3/2/26,3/20/26,Biweekly
LAW 100 - Torts,M | 9:00 AM - 9:50 AM | L1,Waitlisted,3/2/26,6/19/26,`,
  ],
  [
    'list',
    `Subject Code;Description;Day;Time;Location;Duration;Dates
PHY210;Optics;Tue;14:00;B12;1.5 hrs;3/3-17/3
PHY210;Optics;Thu;14:00;B12;1.5 hrs;5/3-12/3
ART120;Pottery;Wed;09:00;K7;3 hrs;4/3, 18/3`,
  ],
  ['headed-courses', peopleSoftPage],
  ['headed-courses', `Show Dropped Classes\n${peopleSoftPaste}\nEnrolled\nDropped\nWait Listed`],
  [
    'headed-courses',
    [
      banner8(
        'Optics - PHY 210 - 01',
        '**Web Registered**',
        '2:00 pm - 3:30 pm\tTR\tScience B12\tMar 02, 2026 - Mar 17, 2026',
      ),
      banner8(
        'Torts - LAW 100 - A',
        'Wait Listed',
        '9:00 am - 9:50 am\tM\tL1\tMar 02, 2026 - Jun 19, 2026',
      ),
      banner8(
        'Pottery - ART 120 - 01',
        'Registered',
        '9:00 am - 12:00 pm\tW\tK7\tMar 04, 2026 - Mar 04, 2026',
        '9:00 am - 12:00 pm\tW\tK7\tMar 18, 2026 - Mar 18, 2026',
      ),
    ].join('\n\n'),
  ],
  [
    'headed-courses',
    [
      banner9('Optics', 'Registered', [
        '03/02/2026 -- 03/17/2026',
        'Tuesday,Thursday',
        '02:00  PM - 03:30  PM',
        'B12',
      ]),
      banner9('Torts', 'Waitlisted', [
        '03/02/2026 -- 06/19/2026',
        'Monday',
        '09:00 AM - 09:50 AM',
        'L1',
      ]),
      banner9(
        'Pottery',
        'Registered',
        ['03/04/2026 -- 03/04/2026', 'Wednesday', '09:00 AM - 12:00 PM', 'K7'],
        ['03/18/2026 -- 03/18/2026', 'Wednesday', '09:00 AM - 12:00 PM', 'K7'],
      ),
    ].join('\n'),
  ],
  [
    'syllabus-plus',
    `${SYLLABUS_TITLE}<table><tr><td></td><td>${HALF_HOURS.join('</td><td>')}</td></tr>
     <tr><td>Mon</td>${gaps(14)}</tr>
     <tr><td>Tue</td>${gaps(10)}${optics('32-34')}${gaps(1)}</tr>
     <tr><td rowspan=2>Wed</td>${gaps(14)}</tr>
     <tr><td colspan=6>${activity('Pottery', 'Dr Cy Clay', 'K7', '32, 34')}</td>${gaps(8)}</tr>
     <tr><td>Thu</td>${gaps(10)}${optics('32-33')}${gaps(1)}</tr></table>`,
  ],
  [
    'syllabus-plus',
    SYLLABUS_TITLE +
      syllabusDay('Tuesday', 'PHY210/L1', 'Optics', '14:00', '15:30', '32-34', 'B12') +
      syllabusDay('Wednesday', 'ART120/P1', 'Pottery', '9:00', '12:00', '32, 34', 'K7') +
      syllabusDay('Thursday', 'PHY210/L1', 'Optics', '14:00', '15:30', '32-33', 'B12'),
  ],
  [
    'stacked-list',
    [
      ['No.', 'Course', 'Days', 'Time', 'Dates', 'Room', 'Credits'],
      ['1', 'Optics', 'Tue, Thu', '2:00-3:30 pm', '3 Mar - 17 Mar', 'B12', '3'],
      ['2', 'Pottery', 'Wed', '9:00-12:00', '4 Mar, 18 Mar', 'K7', '1'],
    ]
      .flat()
      .join('\n'),
  ],
  [
    'lines',
    'Optics TTh 2:00-3:30pm from Mar 3 to Mar 17 B12\nPottery Wed 9am-noon every other week 2026-03-04 - 2026-03-25 K7',
  ],
];
