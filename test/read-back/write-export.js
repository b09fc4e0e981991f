// Prints the feed of a student who has one of everything. read_export.py says what it must hold.
const { startProduct } = require('../support/product');
const {
  importCalendar,
  importTimetable,
  listOf,
  placeItem,
  studentInTerm,
} = require('../support/timetables');

const FROM_ANOTHER_APP = `BEGIN:VCALENDAR
BEGIN:VEVENT
UID:seminar
SUMMARY:Seminar
DTSTART;TZID=Eastern Standard Time:20260302T090000
DURATION:PT1H
RRULE:FREQ=WEEKLY;UNTIL=20260323T090000
EXDATE;VALUE=DATE:20260316
END:VEVENT
BEGIN:VEVENT
UID:seminar
RECURRENCE-ID:20260323T130000Z
SUMMARY:Seminar
DTSTART:20260324T130000Z
DURATION:PT30M
END:VEVENT
BEGIN:VEVENT
UID:trip
SUMMARY:Trip
DTSTART;VALUE=DATE:20260404
DTEND;VALUE=DATE:20260407
END:VEVENT
END:VCALENDAR`;

async function feedOf(product) {
  const student = await studentInTerm(product);
  await importTimetable(student, listOf('光学,二,1-2,1-8周(单),理楼101'));
  await importCalendar(student, FROM_ANOTHER_APP);
  await placeItem(student, '复习🙂'.repeat(20), '2026-03-05', 5);
  await student.ok('POST', '/calendar/events', {
    title: 'a;b,c\\d\nEND:VEVENT',
    start: '2026-03-20T23:59:00',
    reminder_offset_minutes: [1440],
  });
  const { url } = await student.ok('POST', '/calendar/feed');
  return (await fetch(url)).text();
}

startProduct().then((product) =>
  feedOf(product)
    .then((feed) => process.stdout.write(feed))
    .finally(() => product.stop()),
);
