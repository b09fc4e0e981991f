// One invented timetable, as each system writes it.
import { htmlTable, workbook } from './reading';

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

const wiseduCell = (name, time) =>
  `<div class="mtt_arrange_item"><div class="mtt_item_kcmc">${name}[01]
   <div class="mtt_item_jxbmc">何老师</div><div class="mtt_item_room">${time}</div></div></div>`;

const eamsActivity = (name, room, mask, day, units) =>
  `activity = new TaskActivity(ids.join(','),names.join(','),"7(B0042.01)","${name}(B0042.01)","9",
   "${room}","${mask.padEnd(53, '0')}",null);
   ${units.map((unit) => `index =${day}*unitCount+${unit};`).join('\n')}`;

const urpCourse = (courseName, classDay, classSessions, continuingSession, classWeek, room) => ({
  courseName,
  attendClassTeacher: '何老师',
  timeAndPlaceList: [
    { classDay, classSessions, continuingSession, classWeek, classroomName: room },
  ],
});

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
    'zfsoft-print',
    workbook(
      grid(
        ['1', '3'],
        '光学★\n(1-2节)1-4周/校区:东区/场地:理楼101/教师:何老师/学分:2.0\n光学★\n(1-2节)5-8周/校区:东区/场\n地:理楼101/学分:2.0',
        '陶艺(2)\n(3-5节)1-7周(单)/校区:东区/场地:艺楼7/教师:吕老师',
      ),
    ),
  ],
  [
    'eams-grid',
    htmlTable(
      grid(
        ['1<br>2', '3-5'],
        '光学(B0042.01) (何老师)<br><br><br>(1-3 4-8,理楼101)',
        '陶艺(2)(B0077.02) (吕老师,施老师)<br>(单1-5,艺楼7)<br>陶艺(2)(B0077.02) (吕老师)<br>(7,艺楼7)',
      ),
    ),
  ],
  [
    'eams-script',
    `<html><script>${eamsActivity('光学', '理楼101', '011111111', 0, [0, 1])}
     ${eamsActivity('陶艺(2)', '艺楼7', '01010101', 2, [2, 3, 4])}</script></html>`,
  ],
  [
    'wisedu-page',
    htmlTable(
      grid(
        ['1-2节', '3-4节'],
        wiseduCell('光学', '1-8周,星期1,1-2节,理楼101'),
        wiseduCell('陶艺(2)', '1-5周(单),7周,星期3,第3节-第5节,艺楼7,必修'),
      ),
    ),
  ],
  [
    'json-list',
    JSON.stringify({
      datas: {
        xskcb: {
          rows: [
            { KCM: '光学', SKXQ: 1, KSJC: 1, JSJC: 2, SKZC: '111111110', JASMC: '理楼101' },
            { KCM: '陶艺(2)', SKXQ: 3, KSJC: 3, JSJC: 5, SKZC: '1010101', JASMC: '艺楼7' },
          ],
        },
      },
    }),
  ],
  [
    'json-list',
    JSON.stringify({
      xkxx: [
        {
          B0042_01: urpCourse('光学', 1, 1, 2, '11111111000000000000', '理楼101'),
          B0077_02: urpCourse('陶艺(2)', 3, 3, 3, '10101010000000000000', '艺楼7'),
        },
      ],
    }),
  ],
  [
    'list',
    `<table><tr><th>课程名<th>学分<th>选课状态<th>周次<th>星期<th>节次<th>节数<th>教学楼<th>教室
     <tr><td rowspan=2>光学<td rowspan=2>2<td rowspan=2>置入<td>1-4周上<td>1<td>1<td>2<td>东区<td>理楼101
     <tr><td>5-8周上<td>1<td>1<td>2<td>东区<td>理楼101
     <tr><td>陶艺(2)<td>1<td>选中<td>1,3,5,7周上<td>3<td>3<td>3<td>东区<td>艺楼7</table>`,
  ],
  [
    'list',
    htmlTable([
      ['选定', '课程', '学分', '任课教师', '上课时间/地点'],
      ['', '[004201]光学', '2', '何老师', '[1-4周]星期一[1-2节]/理楼101<br>5-8周 一[1-2] 理楼101'],
      ['', '[007702]陶艺(2)', '1', '吕老师', '[1-7单周]星期三[3-5节]/艺楼7'],
    ]),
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
