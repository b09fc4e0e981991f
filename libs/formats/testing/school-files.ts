// One invented timetable, as each system writes it.
import { calendarOf, htmlTable, vevent, workbook } from './reading';

export const COURSES = ['光学|1|1-2|1..8|理楼101', '陶艺(2)|3|3-5|1,3,5,7|艺楼7'];

const DAYS = ['星期一', '星期二', '星期三', '星期四', '星期五'];
const grid = (labels, optics, pottery) => [
  ['', ...DAYS],
  [labels[0], optics, '', '', '', ''],
  [labels[1], '', '', pottery, '', ''],
];
const weeks = { optics: [1, 2, 3, 4, 5, 6, 7, 8], pottery: [1, 3, 5, 7] };

const zfsoftCell = (name, time, room) =>
  `<div class="timetable_con"><u class="title">${name}</u>
   <p><span title="节/周"><i></i></span> ${time}</p>
   <p><span title="上课地点"></span> ${room}</p><p><span title="教师 "></span>何老师</p></div>`;

const zfsoftListRow = (id, name, weeks, room) =>
  `<tr><td id="${id}"></td><td><div class="timetable_con"><span class="title">${name}</span>
   <p>周数：${weeks} 校区:东区 上课地点：${room} 教师 ：何老师 教学班：光学-01</p></div></td></tr>`;

const qiangzhiCell = (name, time, room) =>
  `<div class="kbcontent1">${name}</div><div class="kbcontent" style="display:none">${name}<span>
   <font color="red">&nbsp;P</font></span><br><font title="老师">何老师</font><br>
   <font title="周次(节次)">${time}</font><br><font title="教室">${room}</font><br></div>`;

const cquptCell = (mask, name, room, note) =>
  `<div class="kbTd" zc="${mask}">B0042<br>B77-${name}<br>地点：${room}<br>
   见教学日历<font>${note}</font><br><span>何老师 必修 2.0学分</span></div>`;

const wakeupLesson = (uid, name, [start, end], rule, sections, room) =>
  vevent(
    `UID:${uid}`,
    `SUMMARY:${name}`,
    `DTSTART;TZID=Asia/Shanghai:${start}`,
    `DTEND;TZID=Asia/Shanghai:${end}`,
    `RRULE:FREQ=WEEKLY;${rule}`,
    `LOCATION:${room} 何老师`,
    `DESCRIPTION:第${sections}节\\n${room}\\n何老师`,
  );

export const WAKEUP_CSV = `课程名称,星期,开始节数,结束节数,老师,地点,周数
光学,1,1,2,何老师,理楼101,1-8
陶艺(2),3,3,5,吕老师,艺楼7,1-7单
`;

const wakeupBackup = [
  { name: '默认' },
  [
    { node: 1, startTime: '08:30', endTime: '09:15' },
    { node: 2, startTime: '09:20', endTime: '10:05' },
    { node: 3, startTime: '00:00', endTime: '00:00' },
  ],
  { startDate: '2026-2-25', maxWeek: 18, nodes: 2 },
  [
    { id: 0, courseName: '光学' },
    { id: 1, courseName: '陶艺(2)' },
  ],
  [
    { id: 0, day: 1, startNode: 1, step: 2, startWeek: 1, endWeek: 8, type: 0, room: '理楼101' },
    { id: 1, day: 3, startNode: 3, step: 3, startWeek: 1, endWeek: 8, type: 1, room: '艺楼7' },
  ],
];

const zfsoftReply = {
  kbList: [
    { kcmc: '光学', xqj: '1', day: '9', jcs: '1-2', zcd: '1-4周,5-8周', cdmc: '理楼101' },
    { kcmc: '陶艺(2)', xqj: '3', day: '9', jcs: '3-5', zcd: '1-8周(单)', cdmc: '艺楼7' },
  ],
  sjkList: [{ kcmc: '野外实习' }],
};

const cquptLessons = [
  {
    course: '光学',
    hash_day: 0,
    begin_lesson: 1,
    period: 2,
    week: weeks.optics,
    classroom: '理楼101',
  },
  {
    course: '陶艺(2)',
    hash_day: 2,
    begin_lesson: 3,
    period: 3,
    week: weeks.pottery,
    classroom: '艺楼7',
  },
];

const courseInfos = [
  {
    name: '光学',
    day: 1,
    sections: [{ section: 1 }, { section: 2 }],
    weeks: weeks.optics,
    position: '理楼101',
  },
  { name: '陶艺(2)', day: 3, sections: [3, 4, 5], weeks: weeks.pottery, position: '艺楼7' },
];

/** `[format, file]` */
export const SCHOOL_FILES = [
  ['wakeup-csv', WAKEUP_CSV],
  ['wakeup-backup', wakeupBackup.map((line) => JSON.stringify(line)).join('\n')],
  ['zfsoft-json', JSON.stringify(zfsoftReply)],
  ['cqupt-json', JSON.stringify({ data: cquptLessons })],
  ['xiaoai', JSON.stringify({ courseInfos })],
  [
    'zfsoft-page',
    htmlTable(
      grid(
        ['1', '3'],
        zfsoftCell('光学★', '(1-2节)1-8周', '理楼101'),
        zfsoftCell('【调】陶艺(2)◆', '(3-5节)1-7周(单)', '艺楼7'),
      ),
    ),
  ],
  [
    'zfsoft-page',
    `<table>${zfsoftListRow('jc_1-1-2', '光学★', '1-8周', '理楼101')}
     ${zfsoftListRow('jc_3-3-5', '陶艺(2)', '1-7周(单)', '艺楼7')}</table>`,
  ],
  [
    'zfsoft-old-page',
    htmlTable(
      grid(
        ['第1节', '第3节'],
        '光学<br>必修<br>周一第1,2节{第1-4周}<br>何老师<br>理楼101<br><br>光学<br>必修<br>周一第1,2节{第5-8周}<br>何老师<br>理楼101',
        '陶艺(2)<br>周三第3,4,5节{第1-7周|单周}<br><br>艺楼7',
      ),
    ),
  ],
  [
    'qiangzhi-page',
    htmlTable(
      grid(
        ['第一大节', '第二大节'],
        qiangzhiCell('光学', '1-8(周)', '理楼101'),
        qiangzhiCell('陶艺(2)', '1-7(单周)[03-04-05节]', '艺楼7'),
      ),
    ),
  ],
  [
    'qiangzhi-sheet',
    workbook(
      grid(
        ['第一大节', '第二大节'],
        '\n光学\n何老师\n1-3([周])[01-02节]\n理楼101\n\n光学\n何老师\n4-8([周])[01-02节]\n理楼101\n',
        '\n陶艺(2)\n(拉坯)\n吕老师\n1,3,5,7([周])[03-04-05节]\n艺楼7\n',
      ),
      { bookType: 'biff8' },
    ),
  ],
  [
    'cqupt-page',
    htmlTable(
      grid(
        ['1、2节', '3、4节'],
        cquptCell('11111111000000000000', '光学', '理楼101', ''),
        cquptCell('10101010000000000000', '陶艺(2)', '艺楼7', '3节连上'),
      ),
    ),
  ],
  [
    'list',
    htmlTable([
      ['课程编号', '课程名称', '教师', '上课时间及地点', '考试地点'],
      ['01', '光学', '何老师', '周一 第1-2节 1-4周 理楼101<br>周一 第1-2节 5-8周 理楼101', '礼堂'],
      ['02', '陶艺(2)', '吕老师', '周三 第3-5节 第1周 第3周 第5周 第7周 艺楼7', ''],
      ['03', '野外实习', '施老师', '自由时间 1-4周 自由地点', ''],
    ]),
  ],
  [
    'icalendar',
    calendarOf(
      wakeupLesson(
        'a',
        '光学',
        ['20260302T080000', '20260302T094000'],
        'UNTIL=20260426T160000Z',
        '1 - 2',
        '理楼101',
      ),
      wakeupLesson(
        'b',
        '陶艺(2)',
        ['20260304T101500', '20260304T144500'],
        'INTERVAL=2;COUNT=4',
        '3 - 5',
        '艺楼7',
      ),
    ),
  ],
];

export const CSES = `version: 1
subjects:
  - name: 地理
    room: 007
schedules:
  - enable_day: 2
    weeks: even
    classes:
      - { subject: 地理, start_time: "07:40:00", end_time: "08:20:00" }
      - { subject: 音乐, start_time: "08:30:00", end_time: "09:10:00" }
`;
