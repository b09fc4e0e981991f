import { blocksStudy } from '#domain/time/event-spans';
import { refusalOf } from '#domain/testing/given';
import { occurrencesIn, readEvents, SEMINAR } from '../testing/calendar-files';
import { calendarOf, vevent } from '../testing/reading';

const single = (...lines) => calendarOf(vevent('UID:1', 'SUMMARY:X', ...lines));

it('follows a series through summer time, exceptions, and moved and cancelled instances', () => {
  expect(occurrencesIn(SEMINAR)).toEqual([
    'Seminar 03-02T14:00/60',
    'Seminar 03-09T13:00/60',
    'Moved 03-17T19:00/30',
    'Seminar 04-04T10:00/120',
  ]);
  expect(readEvents(SEMINAR).events[0].reminderOffsetMinutes).toEqual([1470]);
});

it('joins the accents that macOS stores apart from their letters', () => {
  const file = calendarOf(vevent('SUMMARY:Expose\u0301', 'DTSTART:20260701T090000'));
  expect(readEvents(file).events[0].title).toBe('Expos\u00e9');
});

it.each([
  ['Europe/Berlin', '07:00'],
  ['W. Europe Standard Time', '07:00'],
  ['Central Standard Time (Mexico)', '15:00'],
  ['/mozilla.org/20050126_1/Europe/Berlin', '07:00'],
  ['"(UTC+01:00) Amsterdam, Berlin, Bern"', '07:00'],
  ['"(UTC-05:00) Eastern Time (US & Canada)"', '13:00'],
  ['"GMT+05:30"', '03:30'],
  ['中国标准时间', '01:00'],
])('knows the zone %s without a definition', (tzid, utc) => {
  const file = single(`DTSTART;TZID=${tzid}:20260701T090000`);
  expect(occurrencesIn(file)).toEqual([`X 07-01T${utc}/0`]);
  expect(
    readEvents(file)
      .notes.map(({ en }) => en)
      .join(),
  ).not.toContain('unknown');
});

it("says so when it falls back on the term's zone", () => {
  const file = single('DTSTART;TZID=Campus:20260701T090000');
  expect(occurrencesIn(file)).toEqual(['X 07-01T01:00/0']);
  expect(readEvents(file).notes).toEqual([
    { en: expect.stringContaining('"Campus"'), zh: expect.stringContaining('时区 "Campus"') },
  ]);
});

it('reads a date as the whole local day', () => {
  expect(occurrencesIn(single('DTSTART;VALUE=DATE:20260702'))).toEqual(['X 07-01T16:00/1440']);
});

it('moves the rest of a series for RANGE=THISANDFUTURE', () => {
  const file = calendarOf(
    vevent('UID:1', 'SUMMARY:A', 'DTSTART:20260302T090000Z', 'RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=4'),
    vevent(
      'UID:1',
      'SUMMARY:B',
      'RECURRENCE-ID;RANGE=THISANDFUTURE:20260316T090000Z',
      'DTSTART:20260317T100000Z',
    ),
  );
  expect(occurrencesIn(file)).toEqual([
    'A 03-02T09:00/0',
    'A 03-09T09:00/0',
    'B 03-17T10:00/0',
    'B 03-24T10:00/0',
  ]);
});

it('takes the latest version of an event, but all events that merely share a UID', () => {
  const event = (title, sequence) =>
    vevent('UID:1', `SUMMARY:${title}`, `SEQUENCE:${sequence}`, 'DTSTART:20260302T090000Z');
  const titles = (...events) => readEvents(calendarOf(...events)).events.map(({ title }) => title);
  expect(titles(event('New', 2), event('Old', 1))).toEqual(['New']);
  expect(titles(event('One', 0), event('Two', 0))).toEqual(['One', 'Two']);
});

it('joins a line that was folded inside a character', () => {
  const bytes = Buffer.from(single('LOCATION:图书馆\\, 3\\nB', 'DTSTART:20260302T090000Z'));
  const cut = bytes.indexOf('书') + 1;
  const file = Buffer.concat([bytes.subarray(0, cut), Buffer.from('\r\n '), bytes.subarray(cut)]);
  expect(readEvents(file).events[0].location).toBe('图书馆, 3\nB');
});

it('lists what it cannot read and keeps the rest', () => {
  const file = calendarOf(
    vevent('UID:1', 'SUMMARY:Good', 'DTSTART:20260302T090000Z'),
    vevent('UID:2', 'SUMMARY:No such day', 'DTSTART:20260230T090000Z'),
    vevent('UID:3', 'SUMMARY:Ticking', 'DTSTART:20260302T090000Z', 'RRULE:FREQ=SECONDLY'),
    'BEGIN:VEVENT\r\nUID:4\r\nSUMMARY:Cut\r\nDTSTART:20260302T090000Z',
  ).replace('END:VCALENDAR', '');
  expect(readEvents(file)).toMatchObject({
    events: [{ title: 'Good' }],
    unreadUids: ['2', '3', '4'],
    isComplete: false,
    skipped: [
      {
        where: { en: 'entry 2, "No such day"' },
        reason: { en: expect.stringContaining('20260230') },
      },
      { where: { en: 'entry 3, "Ticking"' }, reason: { en: expect.stringContaining('SECONDLY') } },
      {
        where: { en: 'entry 4, "Cut"' },
        reason: { en: expect.stringContaining('ends in the middle') },
      },
    ],
  });
});

it('refuses a file that is no calendar', () => {
  expect(refusalOf(() => readEvents('<html>Sign in</html>')).code).toBe('unreadable-file');
});

it.each([
  ['with a rule', ['RRULE:FREQ=WEEKLY;UNTIL=20260316T090000Z'], 'RDATE:20260304T090000Z'],
  ['without one', [], 'RDATE:20260304T090000Z,20260309T090000Z,20260316T090000Z'],
])('moves the later RDATEs of a series %s for RANGE=THISANDFUTURE', (_, rule, dates) => {
  const onward = 'RECURRENCE-ID;RANGE=THISANDFUTURE:20260309T090000Z';
  const file = calendarOf(
    vevent(
      'UID:1',
      'SUMMARY:A',
      'DTSTART:20260302T090000Z',
      ...rule,
      dates,
      'RDATE:20260320T090000Z',
    ),
    vevent('UID:1', 'SUMMARY:B', onward, 'DTSTART:20260309T110000Z'),
  );
  expect(occurrencesIn(file)).toEqual([
    'A 03-02T09:00/0',
    'A 03-04T09:00/0',
    'B 03-09T11:00/0',
    'B 03-16T11:00/0',
    'B 03-20T11:00/0',
  ]);
});

it.each([
  [['TRANSP:OPAQUE'], true],
  [['X-MICROSOFT-CDO-ALLDAYEVENT:TRUE', 'X-MICROSOFT-CDO-BUSYSTATUS:OOF'], true],
  [['TRANSP:OPAQUE', 'X-MICROSOFT-CDO-BUSYSTATUS:FREE'], false],
  [['TRANSP:TRANSPARENT'], false],
  [[], false],
])('takes an all-day event with %j as blocking: %s', (lines, isBlocking) => {
  const [event] = readEvents(single('DTSTART;VALUE=DATE:20260702', ...lines)).events;
  expect(blocksStudy(event)).toBe(isBlocking);
});

it("says so when a file's zone is not the term's", () => {
  const notesOn = (...lines) => readEvents(single(...lines)).notes.map(({ en }) => en);
  expect(notesOn('DTSTART;TZID=Europe/London:20260701T090000')).toEqual([
    expect.stringMatching(/Europe\/London.*Asia\/Shanghai/),
  ]);
  expect(notesOn('DTSTART;TZID=Asia/Singapore:20260701T090000')).toEqual([]);
  expect(notesOn('DTSTART:20260701T090000Z')).toEqual([]);
});

it('finds the deadlines of Canvas, Moodle and Blackboard, with their courses', () => {
  const at = (time) => [`DTSTART:${time}`, `DTEND:${time}`];
  const file = calendarOf(
    vevent('UID:event-assignment-1', 'SUMMARY:Lab [2] [OPT 101]', ...at('20260305T100000Z')),
    vevent('UID:event-assignment-2', 'SUMMARY:Essay [LAW]', 'DTSTART;VALUE=DATE:20260306'),
    vevent('UID:event-calendar-event-3', 'SUMMARY:Talk [LAW]', ...at('20260305T100000Z')),
    vevent('UID:4@moodle', 'SUMMARY:Quiz opens', 'CATEGORIES:ART', ...at('20260305T100000Z')),
    vevent('UID:5@moodle', 'SUMMARY:Quiz closes', 'CATEGORIES:ART', ...at('20260307T100000Z')),
    vevent(
      'UID:_blackboard.platform.gradebook2.GradableItem-_6_1',
      'SUMMARY:Map',
      'DTSTART:20260308T120000',
    ),
    vevent('UID:7', 'SUMMARY:Dentist', 'DTSTART:20260305T100000Z', 'DURATION:PT1H'),
  );
  expect(readEvents(file).deadlines.map(({ uid, ...deadline }) => deadline)).toEqual([
    { title: 'Lab [2]', course: 'OPT 101', dueAt: '2026-03-05T10:00:00.000Z' },
    { title: 'Essay', course: 'LAW', dueAt: '2026-03-06T15:59:00.000Z' },
    { title: 'Quiz', course: 'ART', dueAt: '2026-03-07T10:00:00.000Z' },
    { title: 'Map', dueAt: '2026-03-08T04:00:00.000Z' },
  ]);
});
