import ICAL from 'ical.js';
import { occurrencesIn, readEvents, SEMINAR } from '../testing/calendar-files';
import { calendarOf, vevent } from '../testing/reading';
import { writeCalendar } from './write-calendar';

const written = (events) =>
  writeCalendar({
    events: events.map((event, index) => ({ ...event, uid: String(index) })),
    timeZone: 'Asia/Shanghai',
    version: 7,
    changedAt: '2026-03-01T00:00:00Z',
  });

/** As a parser sees them that knows zones only from the file. */
const parsedEvents = (text) =>
  new ICAL.Component(ICAL.parse(text))
    .getAllSubcomponents('vevent')
    .map((component) => new ICAL.Event(component, { exceptions: [] }));

it('writes what it read', () => {
  expect(occurrencesIn(written(readEvents(SEMINAR).events))).toEqual(occurrencesIn(SEMINAR));
});

it.each([
  ['Europe/London', ['2026-03-23T09:00:00.000Z', '2026-03-30T08:00:00.000Z']],
  ['Australia/Sydney', ['2026-03-22T22:00:00.000Z', '2026-03-29T22:00:00.000Z']],
  ['"GMT+05:09"', ['2026-03-23T03:51:00.000Z', '2026-03-30T03:51:00.000Z']],
  ['"GMT+05:30"', ['2026-03-23T03:30:00.000Z', '2026-03-30T03:30:00.000Z']],
])('defines the zone %s, and ends the rule in UTC', (zone, starts) => {
  const series = vevent(
    `DTSTART;TZID=${zone}:20260323T090000`,
    'RRULE:FREQ=WEEKLY;UNTIL=20260330T090000',
  );
  const text = written(readEvents(calendarOf(series)).events);
  const times = parsedEvents(text)[0].iterator();
  const next = () => times.next()?.toJSDate().toISOString();
  expect([next(), next(), next()]).toEqual([...starts, undefined]);
  expect(text).toMatch(/UNTIL=\d{8}T\d{6}Z/);
});

it("keeps a student's text inside its value, in lines of at most 75 bytes", () => {
  const title = `a;b,c\\d\nEND:VEVENT\nBEGIN:VEVENT\n${'复习🙂'.repeat(40)}`;
  const text = written([{ ...readEvents(SEMINAR).events[0], title }]);
  expect(parsedEvents(text).map(({ summary }) => summary)).toEqual([title]);
  expect(Math.max(...text.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75);
});

it.each([
  ['a lone extra date', ['DTSTART:20260302T090000Z', 'RDATE:20260305T100000Z']],
  ['a floating time', ['DTSTART:20260302T090000', 'RRULE:FREQ=MONTHLY;BYDAY=1MO,-1FR;COUNT=3']],
  ['days', ['DTSTART;VALUE=DATE:20260302', 'RRULE:FREQ=DAILY;UNTIL=20260305', 'EXDATE:20260303']],
])('writes %s', (_, lines) => {
  const file = calendarOf(vevent('SUMMARY:X', ...lines));
  expect(occurrencesIn(written(readEvents(file).events))).toEqual(occurrencesIn(file));
});
