// What the worst files cost a running product, beside an ordinary one. Linux only: it reads /proc.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { listOf } from './numbers.mjs';

const require = createRequire(import.meta.url);
const { utils, write } = require('@e965/xlsx');
const { startProduct } = require('../support/product.js');

const MS_PER_TICK = 10;
const TIMETABLE = '/course/import-file';
const CALENDAR = '/calendar/import';

const HEADER = '课程名称,星期,开始节数,结束节数,老师,地点,周数';
const list = (count) => [
  HEADER.split(','),
  ...listOf(count, (n) => [`课${n}`, 1 + (n % 7), 1 + (n % 11), 2 + (n % 11), '', 'A1', '1-16']),
];
const sheet = (rows) =>
  write(utils.book_new(utils.aoa_to_sheet(rows)), { type: 'buffer', compression: true });
const calendar = (count, lines) =>
  `BEGIN:VCALENDAR\n${listOf(count, (n) => `BEGIN:VEVENT\nUID:${n}\nSUMMARY:E${n}\n${lines(n)}\nEND:VEVENT\n`).join('')}END:VCALENDAR`;
const start = (n) =>
  `DTSTART;TZID=Europe/London:${2020 + (n % 8)}0${1 + (n % 9)}1${n % 10}T090000\nDURATION:PT30M`;

const pdfPacking = (content) =>
  Buffer.concat([
    Buffer.from('%PDF-1.4\n1 0 obj\n<< /Filter /FlateDecode >>\nstream\n'),
    deflateSync(content),
    Buffer.from('\nendstream\nendobj'),
  ]);

const FILES = [
  ['baseline: an .xlsx of 20 courses', TIMETABLE, sheet(list(20))],
  ['20 MB', TIMETABLE, Buffer.alloc(20e6, 'a')],
  ['an archive that swells to 500 MB', TIMETABLE, zipSync({ 'xl/a.xml': Buffer.alloc(500e6) })],
  ['a PDF that swells to 500 MB', TIMETABLE, pdfPacking(Buffer.alloc(500e6))],
  ['an .xlsx of 15,000 rows', TIMETABLE, sheet(list(15_000))],
  ['8 MB of commas', TIMETABLE, Buffer.alloc(8e6, ',')],
  ['week-like text up to the limit', TIMETABLE, `${'周一 1,2,3-4,'.repeat(80)}\n`.repeat(175)],
  ['8 MB of entities', TIMETABLE, `<html>${'&amp;'.repeat(1.6e6)}`],
  ['8 MB of nested tags', TIMETABLE, `<html>${'<b>'.repeat(2.6e6)}`],
  ['39,000 nested tags', TIMETABLE, `<html>${'<b>'.repeat(39_000)}`],
  ['a page of 18,000 cells', TIMETABLE, `<table>${`<tr>${'<td>周</td>'.repeat(10)}`.repeat(1800)}`],
  ['8 MB of nested JSON', TIMETABLE, '['.repeat(4e6) + ']'.repeat(4e6)],
  ['the largest timetable: 8,000 lessons', TIMETABLE, list(500).join('\n')],
  [
    'an event every second for ever',
    CALENDAR,
    calendar(1, () => `${start(0)}\nRRULE:FREQ=SECONDLY`),
  ],
  ['1,000 endless daily events', CALENDAR, calendar(1000, (n) => `${start(n)}\nRRULE:FREQ=DAILY`)],
  [
    '1,000 endless hourly events',
    CALENDAR,
    calendar(1000, (n) => `${start(n)}\nRRULE:FREQ=HOURLY`),
  ],
  [
    '1,000 series on 30 February',
    CALENDAR,
    calendar(1000, (n) => `${start(n)}\nRRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=9`),
  ],
  ['8 MB of calendar lines', CALENDAR, `BEGIN:VCALENDAR\n${'A:b\n'.repeat(2e6)}`],
  ['the largest calendar: 5,000 events', CALENDAR, calendar(5000, start)],
];

const product = await startProduct({}, { cluster: false });
const proc = `/proc/${product.processOf('gateway').pid}`;
const megabytes = (field) =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`${proc}/status`, 'utf8'))[1]) / 1024;

/** CPU time does not grow when other programs keep the machine busy. */
function cpuMs(statFile) {
  const fields = readFileSync(statFile, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

async function measure(route, file) {
  const student = await product.signUp();
  const mainThread = `${proc}/task/${proc.split('/').at(-1)}/stat`;
  writeFileSync(`${proc}/clear_refs`, '5');
  const before = {
    all: cpuMs(`${proc}/stat`),
    main: cpuMs(mainThread),
    memory: megabytes('VmRSS'),
  };
  const { status } = await student.ask('POST', route, Buffer.from(file));
  // What was stored must not be costly to show either.
  await student.ok('GET', '/schedule/week?week=1');
  return {
    status,
    'CPU ms': cpuMs(`${proc}/stat`) - before.all,
    'of it on the event loop': cpuMs(mainThread) - before.main,
    'more MB at peak': Math.round(megabytes('VmHWM') - before.memory),
  };
}

try {
  await measure(TIMETABLE, FILES[0][2]);
  await measure(CALENDAR, calendar(1, start));
  const results = {};
  for (const [name, route, file] of FILES) results[name] = await measure(route, file);
  const baseline = Object.values(results)[0]['CPU ms'];
  for (const result of Object.values(results)) {
    result['× baseline'] = Number((result['CPU ms'] / baseline).toFixed(1));
  }
  console.table(results);
} finally {
  await product.stop();
}
