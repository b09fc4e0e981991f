import fc from 'fast-check';
import { parseRrule } from '#domain/recurrence/recurrence-rule';
import { TERM } from '#domain/testing/given';
import { mentionsIn, readDate } from './read-date';
import { lengthsIn } from './read-length';

const WEDNESDAY = '2026-03-04T10:30:00';
const SUNDAY = '2026-03-08T21:00:00';

const read = (text, now = WEDNESDAY, term = TERM) => readDate(text, { now, term });

/** Without the year 2026, whole minutes' seconds, and the midnights of a run of days. */
const brief = (value) =>
  value
    .replace(/^(.{10})T00:00:00\/(.{10})T00:00:00$/, '$1/$2')
    .replaceAll('2026-', '')
    .replace(/T(\d\d:\d\d):00/g, ' $1');

it.each([
  ['下下周三', '下下周三交报告', 'Wednesday the week after next', '03-18'],
  ['下周六', '下礼拜6', 'Saturday next week', '03-14'],
  ['大后天', '三天后', 'in three days', '03-07'],
  ['月底', '3月的最后一天', 'end of the month', '03-31'],
  ['下个月15号', '４月１５日', 'mid-April', '04-15'],
  ['廿五号', '20260325', 'the 25th', '03-25'],
  ['下周的今天', '一周后', 'a week from today', '03-11'],
  ['下个月的今天', '一个月后', 'a month from now', '04-04'],
  ['母亲节', '5月第二个星期日', "Mother's Day", '05-10'],
  ['平安夜', '圣诞节前一天', 'the day before Christmas', '12-24'],
  ['感恩节后一天', '黑五', 'the Friday after Thanksgiving', '11-27'],
  ['元旦', '明年年初', "New Year's Day", '2027-01-01'],
  ['学期末', '第20周周日', 'end of term', '07-19'],
  ['今晚12点', '午夜', 'tonight at midnight', '03-05 00:00'],
  ['两小时后', '2h后', 'in 1h60m', '03-04 12:30'],
  ['一个半小时后', '90分钟以后', 'in an hour and a half', '03-04 12:00'],
  ['明天下午三点一刻', '明天提醒我 15:15 开会', 'quarter past 3pm tomorrow', '03-05 15:15'],
  ['周一早八', '下周一上午8点整', 'Mon Mar 9 08:00:00 2026', '03-09 08:00'],
  ['明天中午前', '明天正午12点', 'by noon tomorrow', '03-05 12:00'],
  ['早上7点', '明早七点', 'at 0700', '03-05 07:00'],
  ['下周这个时候', '下周三上午十点半', 'this time next week', '03-11 10:30'],
  ['美东时间周五上午9点', '2026-03-06T14:00:00.000Z', 'Friday 9am ET', '03-06 22:00'],
  ['第三周周二3-4节', '第3周星期二三四节', 'week 3 Tuesday periods 3-4', '03-17 10:15/03-17 11:55'],
  ['明天下午3点到5点', '明天15点持续两小时', 'tomorrow 3pm for 2 hours', '03-05 15:00/03-05 17:00'],
  ['晚上11点到凌晨1点', '今晚11点到次日1点', '11pm to 1am', '03-04 23:00/03-05 01:00'],
  ['周六晚', '这周六晚上', 'Saturday evening', '03-07 18:00/03-07 22:00'],
  ['明后天', '3月5-6日', 'March 5-6', '03-05/03-07'],
  ['4月第二周', '第六周', 'second week of April', '04-06/04-13'],
  ['今年第10周', '3月第一周', 'this week', '03-02/03-09'],
  ['下个月20号', '4月20日', 'the 20th day of next month', '04-20'],
  ['下下周五', '第3周周五', 'Friday two weeks from now', '03-20'],
  ['本月最后一个周五', '3月最后一个星期五', 'the last Friday of the month', '03-27'],
  ['明天上午九点零五', '明天09:05', 'tomorrow at 0905', '03-05 09:05'],
  ['明晚六点半', 'tomorrow 18h30', 'half six tomorrow evening', '03-05 18:30'],
  ['20号的前一天晚上', '19号晚上', 'the night before the 20th', '03-19 18:00/03-19 22:00'],
  ['明天下午第一节', '明天第五节', 'tomorrow period 5', '03-05 14:00/03-05 14:45'],
  ['十天后', '3月14号', 'in a week and a half', '03-14'],
  ['下周四', 'tomorrow week', 'the Thursday after the 10th', '03-12'],
  ['第二季度', '4月到6月', 'Q2', '04-01/07-01'],
])('reads %s, %s and "%s" as %s', (...row) => {
  const [phrases, expected] = [row.slice(0, -1), row.at(-1)];
  for (const phrase of phrases) {
    expect([phrase, brief(read(phrase).value), read(phrase).alternatives]).toEqual([
      phrase,
      expected,
      [],
    ]);
  }
});

it('takes a bare weekday for the next one', () => {
  expect(read('Saturday 10am', SUNDAY).value).toBe('2026-03-14T10:00:00');
});

it.each([
  ['明天3点', WEDNESDAY, ['03-05 15:00', '03-05 03:00']],
  ['next Friday', WEDNESDAY, ['03-13', '03-06']],
  ['9点到5点', WEDNESDAY, ['03-05 09:00/03-05 17:00', '03-04 21:00/03-05 05:00']],
  ['end of week 7', WEDNESDAY, ['04-17', '04-19']],
  ['next March', WEDNESDAY, ['2027-03-01/2027-04-01']],
  ['3/8', WEDNESDAY, ['03-08', '08-03']],
  ['明天周五', WEDNESDAY, ['03-05', '03-06']],
  ['Monday the 21st', WEDNESDAY, ['09-21', '03-21']],
  ['下周一或周二', WEDNESDAY, ['03-09', '03-10']],
  ['未来三天', WEDNESDAY, ['03-05/03-08', '03-04/03-07']],
  ['下周二', SUNDAY, ['03-10', '03-17']],
  ['明天早上8点', '2026-03-04T01:30:00', ['03-05 08:00', '03-04 08:00']],
])('gives each meaning of "%s" at %s', (text, now, expected) => {
  const { value, alternatives } = read(text, now);
  expect([value, ...alternatives].map(brief)).toEqual(expected);
});

it.each([
  ['每周二晚上', '03-10 18:00/03-10 22:00', 'FREQ=WEEKLY;BYDAY=TU'],
  ['每周一早上8点', '03-09 08:00', 'FREQ=WEEKLY;BYDAY=MO'],
  ['每周一三五晚上8点', '03-04 20:00', 'FREQ=WEEKLY;BYDAY=MO,WE,FR'],
  ['每周五晚上12点', '03-07 00:00', 'FREQ=WEEKLY;BYDAY=SA'],
  ['周一到周三每天早上7点', '03-09 07:00', 'FREQ=WEEKLY;BYDAY=MO,TU,WE'],
  ['下周一到周五每天早上7点', '03-09 07:00', 'FREQ=DAILY;UNTIL=20260313'],
  ['从下周一开始每周三下午2点', '03-11 14:00', 'FREQ=WEEKLY;BYDAY=WE'],
  ['单周周二', '03-17', 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TU'],
  ['1-16周双周周四', '03-12', 'FREQ=WEEKLY;INTERVAL=2;BYDAY=TH;UNTIL=20260621'],
  ['every monday wednesday and friday', '03-04', 'FREQ=WEEKLY;BYDAY=MO,WE,FR'],
  ['MWF 4-5pm', '03-04 16:00/03-04 17:00', 'FREQ=WEEKLY;BYDAY=MO,WE,FR'],
  ['everyday at seven pm', '03-04 19:00', 'FREQ=DAILY'],
  ['from 2pm to 6pm every day', '03-04 14:00/03-04 18:00', 'FREQ=DAILY'],
  ['at noon every day this week', '03-04 12:00', 'FREQ=DAILY;UNTIL=20260308'],
  ['Tuesdays in April', '04-07', 'FREQ=WEEKLY;BYDAY=TU;UNTIL=20260430'],
  ['the last Friday of each month', '03-27', 'FREQ=MONTHLY;BYDAY=-1FR'],
  ['每月最后一个周五', '03-27', 'FREQ=MONTHLY;BYDAY=-1FR'],
  [
    '从4月7日到4月28日每周二16:15-17:55',
    '04-07 16:15/04-07 17:55',
    'FREQ=WEEKLY;BYDAY=TU;UNTIL=20260428',
  ],
  ['9-5 mon to fri', '03-05 09:00/03-05 17:00', 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR'],
  ['alternate Mondays', '03-09', 'FREQ=WEEKLY;INTERVAL=2;BYDAY=MO'],
  ['前八周周二', '03-10', 'FREQ=WEEKLY;BYDAY=TU;UNTIL=20260426'],
  ['每周五，共三周', '03-06', 'FREQ=WEEKLY;BYDAY=FR;UNTIL=20260326'],
  ['every Friday for the next 3 weeks', '03-06', 'FREQ=WEEKLY;BYDAY=FR;UNTIL=20260326'],
  ['每月1号和15号', '03-15', 'FREQ=MONTHLY;BYMONTHDAY=1,15'],
  ['every weekday but Friday', '03-04', 'FREQ=WEEKLY;BYDAY=MO,TU,WE,TH'],
  ['每月底', '03-31', 'FREQ=MONTHLY;BYMONTHDAY=-1'],
  ['first Monday of every month', '04-06', 'FREQ=MONTHLY;BYDAY=1MO'],
  ['every Wednesday at 2pm starting March 16', '03-18 14:00', 'FREQ=WEEKLY;BYDAY=WE'],
  ['every day at 7am starting Monday for two weeks', '03-09 07:00', 'FREQ=DAILY;UNTIL=20260322'],
  [
    'every Monday 2-4pm until April 30',
    '03-09 14:00/03-09 16:00',
    'FREQ=WEEKLY;BYDAY=MO;UNTIL=20260430',
  ],
])('reads "%s" as a series from %s', (text, first, rrule) => {
  const spoken = read(text);
  expect([brief(spoken.value), spoken.rrule]).toEqual([first, rrule]);
  expect(() => parseRrule(rrule)).not.toThrow();
});

it.each(['这周五之前', '周五前交', 'by Friday'])('reads "%s" as a deadline', (text) => {
  expect(read(text)).toMatchObject({ value: '2026-03-06', before: true });
});

it.each([
  ...['复习第三章', '快一点', '去3号楼', '学3到5周', '看《明日之后》', 'the sun is out', '1/2 cup'],
  ...['二月三十日', '25点', '第21周', '3月5日周五', 'Feb 30'],
  ...['中秋节', '农历三月初三', '今年春天', '考试后三天晚上8点', '3pm CST', 'every 15 minutes'],
  ...['every Monday except holidays', 'the fifth day of every other week', 'Friday after last'],
  ...['early next week', 'in 3 working days', 'every day except in May', '下周初', '不是周五'],
  ...[
    'the last weekend of March',
    'second half of April',
    '5.4.27',
    '04-05',
    '每周一8点和每周四9点',
  ],
])('does not guess at "%s"', (text) => {
  expect(read(text)).toBeUndefined();
});

it('lets two hours really pass in the night when the clocks go forward', () => {
  const inBerlin = { ...TERM, timeZone: 'Europe/Berlin' };
  expect(read('in two hours', '2026-03-29T01:30:00', inBerlin).value).toBe('2026-03-29T04:30:00');
});

it('tells which words it read, and leaves 下午茶 to the title', () => {
  const text = '明天提醒我9点订下午茶';
  const [
    {
      date: { value },
      spans,
    },
  ] = mentionsIn(text, { now: WEDNESDAY, term: TERM });
  expect([brief(value), ...spans.map(({ start, end }) => text.slice(start, end))]).toEqual([
    '03-05 09:00',
    '明天',
    '9点',
  ]);
});

it('shares what a list of times says once', () => {
  const valuesIn = (text) =>
    mentionsIn(text, { now: WEDNESDAY, term: TERM }).map(({ date }) => brief(date.value));
  expect(valuesIn('on 4/15 and 8/15 at noon')).toEqual(['04-15 12:00', '08-15 12:00']);
  expect(valuesIn('Friday 9am and 3pm')).toEqual(['03-06 09:00', '03-06 15:00']);
});

it.each([
  ['twenty four hours', 1440],
  ['an hour and a half', 90],
  ['1h30', 90],
  ['2-3 hrs', 180],
  ['45 min a day', 45],
  ['一个半小时', 90],
  ['两三个小时', 180],
  ['仨钟头', 180],
])('reads the length "%s"', (text, minutes) => {
  expect(lengthsIn(text)[0].minutes).toBe(minutes);
});

it('gives a real time or nothing for any heap of words about time', () => {
  const words = `0 3 12 31 99 9999 十 半 第 周 周五 月 号 点 年 天 小时 后 前 到 每 单周 下个 今天 晚上 节 开始
    持续 未来 第二周 北京时间 - : / every last next week Friday March of to for days ago pm UTC+9 until`;
  const heap = fc.array(fc.constantFrom(...words.split(/\s+/)), { minLength: 2, maxLength: 7 });
  const TIME = /\d{4}-\d\d-\d\d(T\d\d:\d\d:\d\d)?/.source;
  fc.assert(
    fc.property(heap, fc.constantFrom('', ' '), (parts, gap) => {
      const { value, alternatives = [] } = read(parts.join(gap)) ?? {};
      for (const one of value ? [value, ...alternatives] : []) {
        expect(one).toMatch(new RegExp(`^${TIME}(/${TIME})?$`));
        const [start, end = start] = one.split('/');
        expect(start <= end).toBe(true);
      }
    }),
    { seed: 8, numRuns: 1000 },
  );
});
