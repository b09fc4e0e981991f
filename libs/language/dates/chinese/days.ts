import { range } from '#collections';
import { addDays } from '#time/dates';
import { FESTIVALS } from '../festivals';
import * as means from '../meanings';
import { CHINESE_NUMBER as N, numberOf } from '../numbers';
import { type Meaning, type Phrase, type Scene, weak, word, type WordRule } from '../phrase';
import { LIST, TO, WEEK, WHOLE } from './patterns';

const WEEKDAY = '(?:[一二三四五六日天]|[1-7](?![\\d点:]))';
/** In 周三五点 and 周二三四节 only the first numeral is a weekday. */
const NOT_A_COUNT = `(?![点时节十次个]|[-到至、]?${N}节)`;
const WEEKDAYS = `(${WEEKDAY}(?:(?:[、,和跟/]?${WEEK}?[二三四五六日]|[、,和跟/]?${WEEK}一)${NOT_A_COUNT}){0,6})`;
/** A festival just before its dates only names them. */
const NOT_DATED = `(?![节假期 ,:]*${N}[月.])`;
const WHICH = '(下{1,4}|上{1,4}|这|本)一?个?';

const stepsOf = (which: string): number =>
  which.startsWith('下') ? which.length : which.startsWith('上') ? -which.length : 0;

const weekdaysOf = (text: string): number[] =>
  (text.match(/[一二三四五六日天1-7]/g) ?? []).map((day) =>
    /[日天]/.test(day) ? 7 : numberOf(day),
  );

/** Those who start their week on Sunday mean a week later by 下周 on that day. */
function weekOf(which: string, scene: Scene): Phrase {
  const steps = stepsOf(which);
  const isSunday = new Date(scene.today).getUTCDay() === 0;
  const or = isSunday && steps >= 0 ? { or: means.weekFromNow(steps + 1, scene) } : {};
  return { ...means.weekFromNow(steps, scene), ...or };
}

const monthDay: Meaning = (_, day) => ({ monthDay: numberOf(day) });

const DAYS: Record<string, number> = { 前: -2, 昨: -1, 今: 0, 明: 1, 后: 2 };
const YEARS: Record<string, number> = { 前: -2, 去: -1, 今: 0, 明: 1, 后: 2 };

export const CHINESE_DAYS: WordRule[] = [
  word(
    '(大*)([今昨]|(?<![小聪说证](?=明[早晚]))明|(?<![之以然最提目])[前后])(?:天|日|儿个?|(?=[早晨晚夜]))',
    (scene, far, day) => {
      const days = DAYS[day] ?? 0;
      return means.dayFromToday(days + Math.sign(days) * far.length, scene);
    },
  ),
  word(`除了?${WEEK}(末|${WEEKDAYS})(?:[以之]?外)?|${WEEK}(末|${WEEKDAYS})除外`, (_, ...days) => ({
    except: days.includes('末') ? [6, 7] : weekdaysOf(days.find(Boolean) ?? ''),
  })),
  word('今明两?天', ({ today }) => ({ date: today, days: 2 })),
  word('明后两?天', ({ today }) => ({ date: addDays(today, 1), days: 2 })),
  word('(?<![日课基根版书样成剧])[本即]日', ({ today }) => ({ date: today })),
  word(`(?:未来|接下来|今后|往后)的?(${N})个?(天|${WEEK})`, (scene, count, unit) =>
    means.daysAhead(numberOf(count) * (unit === '天' ? 1 : 7), scene),
  ),
  word(`(?<![\\d号日末一二三四五六天])这(${N})天`, ({ today }, count) => ({
    date: today,
    days: numberOf(count),
  })),
  word(`(?:过去|最近)的?(${N})个?(天|${WEEK})`, (scene, count, unit) =>
    means.daysBehind(numberOf(count) * (unit === '天' ? 1 : 7), scene),
  ),
  word('(?<![未本原近年以])来年', (scene) => means.yearFromNow(1, scene)),
  word('([今明去]|(?<![之以然最提目])[前后])年', (scene, year) =>
    means.yearFromNow(YEARS[year] ?? 0, scene),
  ),
  word(`${WHOLE}(\\d{4}|[零一二三四五六七八九]{4}|\\d\\d(?=年${N}月))年`, (_, year) => ({
    year: numberOf(year) + (year.length === 2 ? 2000 : 0),
  })),
  word(`${WHICH}月份?`, (scene, which) => means.monthFromNow(stepsOf(which), scene)),
  word(`${WHOLE}(${N})月份?`, (_, month) => ({ month: numberOf(month) })),
  word(`(?<=月)(${N})(?![\\d点时:个号日十一二三四五六七八九])`, monthDay),
  word(
    `${WHOLE}(${N})(?:号(?![楼馆门床房机厅院位教宿食窗选球码]|线(?![代性上下]))|(?<!${WEEK}.)日(?![游三]))`,
    monthDay,
  ),
  word(`${WHOLE}(${N})(?=${TO}${N}[号日])`, monthDay),
  word('(?:月|(?<=月))(?:底|末|的?最后[一1][天日])', { monthDay: -1 }),
  word(`(?<=月的?)倒数第(${N})[天日]`, (_, nth) => ({ monthDay: -numberOf(nth) })),
  word(`(?:最后[一1]|第${N})个工作日|${N}个工作日|倒数第${N}个${WEEK}.`, means.UNREADABLE),
  weak(
    `(?<=[下本这]个?周)(?:初|中(?![午期]))|(?<!是)不是(?=[这下]?${WEEK}|[今明后]天)|[之以]?后的?第${N}个${WEEK}.`,
    means.UNREADABLE,
  ),
  word('(?:月|(?<=月))初', { monthDay: 1 }),
  word('(?:月|(?<=月))中(?![午旬])', { monthDay: 15 }),
  weak('([上中下])旬', (_, third) => ({ monthDay: '上中下'.indexOf(third) * 10 + 1, days: 10 })),
  word('(?<![大学])(?:年|(?<=年))初(?![一二三四五六七八九十中级])', { month: 1, monthDay: 1 }),
  word('([上下])半年', (_, half) => ({ month: half === '上' ? 1 : 7, months: 6 })),
  word(`第?(${N})季度`, (_, nth) => means.quarter(numberOf(nth))),
  // When a season is depends on where one lives.
  weak('(?<=年的?)[春夏秋冬][天季]?', means.UNREADABLE),
  word('(?:年|(?<=年))[底末]', { month: 12, monthDay: 31 }),
  word(`(?<![一以晚早马])${WHICH}${WEEK}(?![期围边年])`, (scene, which) => weekOf(which, scene)),
  word(`(?<=月份?的?|(?<!学)年的?)(?:第(${N})|最后一)个?${WEEK}(?!${WEEKDAY})`, (_, nth) => ({
    nthWeek: nth ? numberOf(nth) : -1,
  })),
  word(
    `(?:第|(?=.{3,7}周的?[,每周星单双]))${LIST}(?:个?教学|[两三个])?${WEEK}(?![后前内左]一)`,
    means.listedWeeks,
  ),
  word(`${WHOLE}(?=\\d\\d?[-~到至]\\d\\d周)${LIST}周`, means.listedWeeks),
  // A small bare number is a length of time: 两周, 3周.
  weak(
    `${WHOLE}(?=\\d\\d(?!\\d)|[7-9七八九十](?!\\d)|\\d[-~到至、](?:\\d\\d|[6-9]))${LIST}[两三]?周`,
    means.listedWeeks,
  ),
  weak(
    `(?:本?学期的?)?(?:(前)|最?后)(${N})周(?:(?<=最后.*)|(?=的?每?${WEEK}))`,
    (scene, first, count) => {
      const weeks = range(1, scene.term.weeks);
      return means.teachingWeeks(means.outer(weeks, numberOf(count), !first), scene);
    },
  ),
  word('(?<![上下]个?)(?:本|这个?)?学期(?:末|结束|的?最后一天)', means.endOfTerm),
  word(`(?<![菜名订账清])每?逢?(?:单|(双))数?周的?`, means.alternateWeeks),
  word(`(?:第(${N})|最后[一1])个${WEEK}(${WEEKDAY})`, (_, nth, day) => ({
    nth: nth ? numberOf(nth) : -1,
    weekdays: weekdaysOf(day),
  })),
  word(`(?:${WEEK}|(?<=${WEEK}))${WEEKDAYS}(?![次共般直些]|下(?!午|课|班))`, (_, days) =>
    means.onWeekdays(weekdaysOf(days), /[和跟]/.test(days)),
  ),
  weak(`${WEEK}(${WEEKDAY})(?=[、,和跟/]?${WEEK})`, (_, day) => ({ weekdays: weekdaysOf(day) })),
  word(`${WHOLE}(一三五七?|二四六|二四(?=[早晚上下各]))(?![节点个号周章])`, (_, days) =>
    means.onWeekdays(weekdaysOf(days.replace('七', '日'))),
  ),
  word(`${WEEK}(${WEEKDAY})${TO}${WEEK}?(${WEEKDAY})(?= ?(?:[早晚上中下]|\\d))`, (_, from, to) =>
    means.eachDayThrough(weekdaysOf(from)[0], weekdaysOf(to)[0]),
  ),
  word(`(?<=每个?${WEEK}?)${WEEK}?(${WEEKDAY})${TO}${WEEK}?(${WEEKDAY})`, (_, from, to) => ({
    weekdays: range(weekdaysOf(from)[0] ?? 1, weekdaysOf(to)[0] ?? 7),
  })),
  word('(?:周|(?<=周))末(?:两天)?|双休日?', means.WEEKEND),
  ...FESTIVALS.map(([name, , day]) => word(`${WHOLE}(?:${name})${NOT_DATED}`, day)),
  word('农历|阴历|正月|腊月|大年', means.UNREADABLE),
  word(`(?<![号日]的?)(?:春节|除夕|元宵|清明|端午|七夕|中秋|重阳)${NOT_DATED}`, {
    ...means.UNREADABLE,
    isFestival: true,
  }),
];
