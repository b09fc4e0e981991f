import { SEMINAR } from '#formats/testing/calendar-files';
import { calendarOf, vevent, workbook } from '#formats/testing/reading';
import { CSES, SCHOOL_FILES } from '#formats/testing/school-files';
import { startProduct } from '#test/support/product';
import { importCalendar, importTimetable, studentInTerm } from '#test/support/timetables';

const excelCell = (value, format) => ({ t: 'n', v: value, z: format });

/** The kinds of cell that a library could read by the server's clock. 8 March has no 02:30 in New York. */
const DATED_SHEETS = ['xlsx', 'xls', 'ods'].flatMap((bookType) => [
  workbook(
    [
      ['Course', 'Date', 'Start', 'End'],
      ['Lab', excelCell(46089, 'yyyy/mm/dd'), excelCell(2.5 / 24, 'h:mm'), excelCell(0.5, 'h:mm')],
    ],
    { bookType },
  ),
  workbook(
    [
      ['课程', '星期', '节次', '周次'],
      ['光学', 1, excelCell(46024, 'm"月"d"日"'), excelCell(46030, 'm"月"d"日"')],
    ],
    { bookType },
  ),
]);
const TIMETABLES = [...DATED_SHEETS, CSES, ...SCHOOL_FILES.map(([, file]) => file)];
const LOCAL_TIMES = calendarOf(
  vevent('UID:floating', 'DTSTART:20260308T023000', 'DURATION:PT8H', 'RRULE:FREQ=DAILY;COUNT=2'),
  vevent('UID:all-day', 'DTSTART;VALUE=DATE:20260308', 'RRULE:FREQ=WEEKLY;UNTIL=20260315'),
);

async function resultsWithServerIn(zone) {
  const product = await startProduct({ TZ: zone });
  try {
    const student = await studentInTerm(product, { time_zone: 'Asia/Shanghai' });
    const previews = [];
    for (const file of TIMETABLES) {
      previews.push(await importTimetable(student, file, 'dry_run=true&accept_doubts=true'));
    }
    await importTimetable(student, CSES);
    await importCalendar(student, SEMINAR);
    await importCalendar(student, LOCAL_TIMES);
    const spring = 'from=2026-03-01T00:00:00Z&to=2026-05-01T00:00:00Z';
    const exported = await (await student.send('GET', '/calendar/export')).text();
    return {
      previews,
      holidays: await student.ok('POST', '/term/holidays'),
      occurrences: await student.ok('GET', `/calendar/occurrences?${spring}`),
      days: (await student.ok('GET', '/schedule/agenda?from=2026-03-02&to=2026-04-12')).days,
      exported: exported.replace(/^DTSTAMP:.*$/gm, '').replaceAll(`UID:${student.id}-`, 'UID:'),
    };
  } finally {
    await product.stop();
  }
}

it('gives the same results with the server in UTC, Shanghai and New York', async () => {
  const zones = ['UTC', 'Asia/Shanghai', 'America/New_York'];
  const [utc, shanghai, newYork] = await Promise.all(zones.map(resultsWithServerIn));
  expect(shanghai).toEqual(utc);
  expect(newYork).toEqual(utc);

  const sheets = utc.previews.slice(0, DATED_SHEETS.length).map(({ courses }) => courses[0]);
  expect(sheets.map(({ day_of_week, weeks }) => `${day_of_week}: ${weeks}`)).toEqual(
    Array(3).fill(['7: 1', '1: 1,2,3,4,5,6,7,8']).flat(),
  );
  expect(utc.exported).toContain('DTSTART;TZID=Asia/Shanghai:20260308T023000');
});
