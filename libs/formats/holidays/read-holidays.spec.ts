import { refusalOf } from '#domain/testing/given';
import { calendarOf, vevent } from '../testing/reading';
import { readHolidays } from './read-holidays';

const daysIn = (file) =>
  readHolidays({ bytes: Buffer.from(file), from: '2027-03-01', to: '2027-07-18' }).map(
    ({ date, is_off }) => `${date} ${is_off ? 'off' : 'worked'}`,
  );
const day = (title, date, ...more) =>
  vevent(`SUMMARY:${title}`, `DTSTART;VALUE=DATE:${date}`, ...more);

it('reads days off and workdays from JSON', () => {
  const days = [
    { name: '劳动节', date: '2027-05-01', isOffDay: true },
    { name: '劳动节', date: '2027/5/8', isOffDay: false },
  ];
  expect(daysIn(JSON.stringify({ year: 2027, days }))).toEqual([
    '2027-05-01 off',
    '2027-05-08 worked',
  ]);
});

it('reads JSON that was copied from a chat', () => {
  const file = '```json\n[{"name":"Fête","date":"2027-05-01","isOffDay":true}]\n```';
  expect(daysIn(file)).toEqual(['2027-05-01 off']);
});

it('names a date whose day and month could be either way round', () => {
  const file = '[{"name":"Fête","date":"01/05/2027","isOffDay":true}]';
  expect(() => daysIn(file)).toThrow('"01/05/2027"');
});

it.each(['Special Non-working Day', 'Make-up holiday', '校庆（不上班）'])(
  'takes %s for a day off',
  (title) => {
    expect(daysIn(calendarOf(day(title, '20270401')))).toEqual(['2027-04-01 off']);
  },
);

it('names a holiday that it cannot read, and takes no others', () => {
  const file = calendarOf(day('May Day', '20270501'), day('Founders Day', '20270431'));
  expect(() => daysIn(file)).toThrow('"Founders Day"');
});

it('reads a calendar, without the days that are only observed', () => {
  const file = calendarOf(
    day('May Day', '20200501', 'DTEND;VALUE=DATE:20200503', 'RRULE:FREQ=YEARLY'),
    day('Arbor Day', '20270312', 'DESCRIPTION:Observance'),
    vevent('SUMMARY:劳动节补班', 'DTSTART:20270508T090000'),
  );
  expect(daysIn(file)).toEqual(['2027-05-01 off', '2027-05-02 off', '2027-05-08 worked']);
});

it('takes only the marked days from a calendar that marks days off', () => {
  const file = calendarOf(day('清明（休）', '20270405'), day('谷雨', '20270420'));
  expect(daysIn(file)).toEqual(['2027-04-05 off']);
});

it('refuses anything else', () => {
  expect(refusalOf(() => daysIn('1 May')).code).toBe('unreadable-file');
});
