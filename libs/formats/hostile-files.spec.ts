import fc from 'fast-check';
import { zipSync } from 'fflate';
import { Refusal } from '#contracts/refusal';
import { calendarContent } from '#contracts/schedule/calendar-exchange';
import { timetable } from '#contracts/schedule/timetable';
import { refusalOf } from '#domain/testing/given';
import { readHolidays } from './holidays/read-holidays';
import { readEvents, SEMINAR } from './testing/calendar-files';
import { calendarOf, htmlTable, read, vevent, workbook } from './testing/reading';
import { CSES, SCHOOL_FILES, WAKEUP_CSV } from './testing/school-files';
import { WESTERN_FILES } from './testing/western-files';

const RUNS = {
  seed: Number(process.env.FUZZ_SEED ?? 7),
  numRuns: Number(process.env.FUZZ_RUNS ?? 600),
};

const SPLINTERS = [
  ...'0 9 31 99999 -1 1e9 - , ; : " \\ ( ) [ ] { } 周 单 节 星期八 null true ﻿ 🙂'.split(' '),
  ...['\n', '\t', ' ', '\0', '<table>', '</td>', '<td rowspan="999" colspan="99">', '24:00'],
  ...['BEGIN:VEVENT\n', 'END:VEVENT\n', ';COUNT=0', ';TZID=', 'Z', '/P99999D', '00000000', '9999'],
];

/** A real file with a few pieces cut out, put in or repeated. */
const damaged = (files) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(
        fc.tuple(fc.nat(), fc.nat(12), fc.option(fc.constantFrom(...SPLINTERS), { freq: 4 })),
        {
          minLength: 1,
          maxLength: 4,
        },
      ),
    )
    .map(([file, edits]) =>
      edits.reduce((bytes, [place, length, splinter]) => {
        const at = place % bytes.length;
        const piece = splinter === null ? bytes.subarray(at >> 1, at) : Buffer.from(splinter);
        return Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + length)]);
      }, Buffer.from(file)),
    );

async function readsOrRefuses(files, readAndCheck) {
  const property = fc.asyncProperty(fc.noBias(damaged(files)), async (bytes) => {
    try {
      await readAndCheck(bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  await fc.assert(property, { ...RUNS, endOnFailure: true });
}

describe('a damaged file gives a valid result or a refusal', () => {
  it('as a timetable', async () => {
    const lists = [
      'Course,Day,Start Date,End Date,Time\nLab,Tue,2026-03-03,2026-05-05,2:00-3:40 PM',
      ',Mon,Tue,Wed\n1 8:00-8:45,"Art\nweeks 1-4\nB1",,\n2 9:00-9:45,,Law@C2,',
      '光学 周一 1-2节 1-8周 理楼101\n陶艺 周三 14:00-15:40 单周',
      workbook([
        ['课程', '星期', '节次'],
        ['光学', 1, '1-2'],
      ]),
    ];
    const files = [...SCHOOL_FILES, ...WESTERN_FILES].map(([, file]) => file);
    await readsOrRefuses([...files, CSES, SEMINAR, ...lists], async (bytes) => {
      const found = (await read(bytes)).timetable;
      if (found.courses.length > 0) expect(timetable.safeParse(found).error).toBeUndefined();
    });
  });

  it('as a calendar, and as holidays', async () => {
    const allDay = vevent(
      'DTSTART;VALUE=DATE:20260302',
      'DURATION:P2D',
      'RRULE:FREQ=MONTHLY;BYDAY=1MO',
    );
    await readsOrRefuses([SEMINAR, calendarOf(allDay)], (bytes) => {
      expect(calendarContent.safeParse(readEvents(bytes)).error).toBeUndefined();
      readHolidays({ bytes, from: '2026-03-02', to: '2026-07-19' });
    });
  });
});

describe('a file that would take too much is refused', () => {
  const swollen = Buffer.from(
    zipSync({ 'xl/worksheets/sheet1.xml': Buffer.alloc(7_000_000, ' ') }),
  );
  const lying = Buffer.from(swollen);
  // The unpacked size, in the entry's own header and in the directory.
  lying.writeUInt32LE(100, 22);
  lying.writeUInt32LE(100, lying.lastIndexOf('PK\x01\x02') + 24);
  const hourly = vevent(
    'DTSTART:20260302T000000Z',
    'DURATION:PT5M',
    'RRULE:FREQ=HOURLY;BYMINUTE=0,15,30,45',
  );

  it.each([
    ['an archive that swells', swollen],
    ['an archive that lies about its size', lying],
    ['too many rows', WAKEUP_CSV + 'a,1,1,2,,,1\n'.repeat(5000)],
    ['too many tags', `<html>${'<br>'.repeat(40_001)}`],
    ['too much text', '光学 周一 1-2节'.repeat(13_000)],
    ['tags nested without end', `<html>${'<div>'.repeat(300)}`],
    [
      'cells that span everything',
      `<table><tr><td rowspan=9999 colspan=9999>${'<tr>'.repeat(3000)}`,
    ],
    ['a lesson every quarter of an hour for ever', calendarOf(hourly)],
  ])('%s', (_, file) => expect(read(file)).rejects.toMatchObject({ code: 'limit-exceeded' }));

  it('but not a page for the size of its scripts and styles', async () => {
    const code = `<script>${'a<b&&c;'.repeat(50_000)}</script><style>${'b{}'.repeat(50_000)}</style>`;
    const page =
      code +
      htmlTable([
        ['课程', '星期', '节次'],
        ['光学', 1, 1],
      ]);
    expect((await read(page)).timetable.courses).toHaveLength(1);
  });

  it('too many events', () => {
    const file = calendarOf(vevent('DTSTART:20260302T000000Z').concat('\r\n').repeat(5001));
    expect(refusalOf(() => readEvents(file)).code).toBe('limit-exceeded');
  });
});
