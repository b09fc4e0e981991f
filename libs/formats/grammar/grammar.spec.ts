import { Unreadable } from '../files/unreadable';
import { parseClockTimes } from './clock';
import { parseDate, parseDates } from './dates';
import { parseDays } from './days';
import { parseSections } from './sections';
import { scanPhrase } from './time-phrase';
import { parseWeeks } from './weeks';

describe('weeks, in a term of 8', () => {
  it.each([
    ['5-11周', '5,6,7,8,9,10,11'],
    ['1-4,7-9周', '1,2,3,4,7,8,9'],
    ['双周', '2,4,6,8'],
    ['单双周', '1,2,3,4,5,6,7,8'],
    ['1-5单周，6-7周', '1,3,5,6,7'],
    ['单周1-5,双周6-10', '1,3,5,6,8,10'],
    ['1-2 双4-8', '1,2,4,6,8'],
    ['１－３、５', '1,2,3,5'],
    ['第2周～第4周', '2,3,4'],
    ['第九至十一周', '9,10,11'],
    ['后2周', '7,8'],
    ['1-5周(除3周)', '1,2,4,5'],
    ['{第2-6周|双周}', '2,4,6'],
    ['2-3([周])[01-02节]', '2,3'],
    ['Weeks 1–5 (odd)', '1,3,5'],
    ['wk 2 to 3 and 6', '2,3,6'],
    ['all', '1,2,3,4,5,6,7,8'],
    ['3.0', '3'],
    ['0110000000001000', '2,3,13'],
  ])('%s is %s', (text, weeks) => expect(parseWeeks(text, 8).join()).toBe(weeks));

  it.each(['2月4日', '2026/2/4', '2026-02-04 00:00:00', '4/2/2026', '4-Feb', '02-Apr', '46057'])(
    'takes %s for the range that Excel was given',
    (text) => expect(parseWeeks(text, 8)).toEqual([2, 3, 4]),
  );

  it.each(['', '待定', '9-3', '0-4', '1-31', '2单', '1/16', '1-', '1-2-3'])(
    'refuses "%s"',
    (text) => expect(() => parseWeeks(text, 8)).toThrow(Unreadable),
  );
});

describe('sections', () => {
  const spans = (text) =>
    parseSections(text)
      .map((run) => `${run.startSection}-${run.endSection}`)
      .join();

  it.each([
    ['[05-06-07节]', '5-7'],
    ['第3，4节', '3-4'],
    ['第3节-第5节', '3-5'],
    ['九十节', '9-10'],
    ['十一十二节', '11-12'],
    ['第三大节', '5-6'],
    ['0304', '3-4'],
    ['1-2,5-6节', '1-2,5-6'],
    ['3月4日', '3-4'],
    ['Periods 2 to 3', '2-3'],
    ['下午5-6节', '5-6'],
  ])('%s is %s', (text, runs) => expect(spans(text)).toBe(runs));

  it.each(['', '4-3', '0-1', '16-17', '下午1-2节', '午休'])('refuses "%s"', (text) =>
    expect(() => parseSections(text)).toThrow(Unreadable),
  );
});

describe('weekdays', () => {
  it.each([
    ['星期天', [7]],
    ['礼拜三', [3]],
    ['星期３', [3]],
    ['周一、三', [1, 3]],
    ['周二至周四', [2, 3, 4]],
    ['Thurs.', [4]],
    ['Mondays', [1]],
    ['Mon/Wed', [1, 3]],
    ['MWF', [1, 3, 5]],
    ['TuTh', [2, 4]],
    ['M-T-R-F', [1, 2, 4, 5]],
    ['UTR', [7, 2, 4]],
    ['M-F', [1, 2, 3, 4, 5]],
    ['Donnerstag', [4]],
  ])('%s is %j', (text, days) => expect(parseDays(text)).toEqual(days));

  it.each(['', '0', '8', '星期八', 'someday', 'T-R'])('refuses "%s"', (text) =>
    expect(() => parseDays(text)).toThrow(Unreadable),
  );
});

describe('clock times and dates', () => {
  it.each([
    ['8：00～9：40', '08:00', '09:40'],
    ['2-3:30 pm', '14:00', '15:30'],
    ['11:00 - 12:15 PM', '11:00', '12:15'],
    ['9.00-10.30', '09:00', '10:30'],
    ['下午2:00-3:40', '14:00', '15:40'],
    ['晚上7点半到9点', '19:30', '21:00'],
    ['中午1:00-2:00', '13:00', '14:00'],
    ['中午11:30-1:00', '11:30', '13:00'],
    ['上午11:00-12:30', '11:00', '12:30'],
    ['上午11:00-上午12:30', '11:00', '12:30'],
    ['10:30 a.m. - noon', '10:30', '12:00'],
    ['22:00-24:00', '22:00', '00:00'],
    ['11:00 PM - 12:30 AM', '23:00', '00:30'],
  ])('%s is from %s to %s', (text, start, end) =>
    expect(parseClockTimes(text)).toEqual({ start, end }),
  );

  it.each(['2026年3月14日', '14/3/2026', '3/14/2026', '14 March 2026', 'Mar 14, 2026', '20260314'])(
    'reads the date %s',
    (text) => expect(parseDate(text)).toBe('2026-03-14'),
  );

  it.each([
    ['Jan 12 - Apr 10, 2026', '2026-01-12,2026-04-10'],
    ['1 Dec-15 Jan', '2025-12-01,2026-01-15'],
    ['13-Jan-26 to 03-Feb-26', '2026-01-13,2026-02-03'],
    ['3月2日至4月6日', '2026-03-02,2026-04-06'],
    ['2/3-6/4, 20/4', '2026-03-02,2026-04-06,2026-04-20,2026-04-20'],
  ])('reads the dates %s', (text, dates) =>
    expect(parseDates(text, { order: 'dmy', near: '2026-03-01' }).join()).toBe(dates),
  );

  it('does not cut a range within a month short', () =>
    expect(() => parseDates('Jan 12-16', { near: '2026-03-01' })).toThrow(Unreadable));

  it('does not guess between day and month', () =>
    expect(() => parseDate('3/4/2026')).toThrow(/day and month/));
});

it.each([
  ['周三 1-2节 1-16周 双创楼201', '双创楼201'],
  ['1-16周(单) 星期三 第1,2节 三教Ⅱ-1', '三教Ⅱ-1'],
  ['Wed 09:00-10:30, weeks 1-12, Hall 4', 'Hall 4'],
])('leaves the room of "%s" as it is written', (phrase, room) =>
  expect(scanPhrase(phrase).leftovers).toEqual([room]),
);
