import { range } from '#domain/collections';
import { FESTIVALS } from './festivals';
import * as means from './meanings';
import { CHINESE_NUMBER as N, chineseNumber as numberOf } from './numbers';
import { type PartOfDay, type Phrase, rule, type Scene, type WordRule } from './phrase';

const WEEK = '(?:周|星期|礼拜)';
const TO = '[-–—~到至]';
const WHOLE = '(?<![\\d.第零一二两三四五六七八九十百])';
const WEEKDAY = '(?:[一二三四五六日天]|[1-7](?![\\d点:]))';
/** In 周三五点 and 周二三四节 only the first numeral is a weekday. */
const NOT_A_COUNT = `(?![点时节十]|[-到至、]?${N}节)`;
const WEEKDAYS = `(${WEEKDAY}(?:[、,和]?${WEEK}?[一二三四五六日]${NOT_A_COUNT})*)`;
const WHICH = '(下{1,4}|上{1,4}|这|本)一?个?';
const AMOUNT = `(?:\\d{1,4}\\.\\d|${N}|半)个?半?(?:秒钟?|分钟?|刻钟|小时|钟头|天|日|${WEEK}|月|年)半?`;
/** The opening of a length of time, unless it is the tail of a date such as 3月5日. */
const LENGTH = `${WHOLE}(?<![月周期拜])(?!${N}(?:月|日[之以]?前)|\\d{4}年)((?:${AMOUNT}[零又]?){1,3})`;

const UNITS: [RegExp, means.Unit][] = [
  [/秒/, 'second'],
  [/分|刻/, 'minute'],
  [/小时|钟头/, 'hour'],
  [/天|日/, 'day'],
  [/月/, 'month'],
  [/年/, 'year'],
];
const unitOf = (text: string): means.Unit => UNITS.find(([word]) => word.test(text))?.[1] ?? 'week';

function shiftOf(text: string, sign = 1): Phrase {
  const amounts = [...text.matchAll(new RegExp(AMOUNT, 'g'))].map(([one]): [number, means.Unit] => {
    const count = numberOf(new RegExp(`^(?:[\\d.]+|${N})?`).exec(one)?.[0] ?? '');
    return [(count + (one.includes('半') ? 0.5 : 0)) * (one.includes('刻') ? 15 : 1), unitOf(one)];
  });
  return means.shiftBy(amounts, sign);
}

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

const DAYS: Record<string, number> = { 前: -2, 昨: -1, 今: 0, 明: 1, 后: 2 };
const YEARS: Record<string, number> = { 前: -2, 去: -1, 今: 0, 明: 1, 后: 2 };
const PARTS_OF_DAY: [string, PartOfDay][] = [
  ['凌晨', 'small-hours'],
  [`早上|早晨|清晨|上午|一?大?清早|一大?早|(?<=[今明每])[早晨]|早(?=${N}[点:])`, 'morning'],
  ['中午|正午|午间', 'noon'],
  ['下午|午后', 'afternoon'],
  [`傍晚|黄昏|晚上|晚间|(?<=[今明昨每后])晚|晚(?=${N}[点:])`, 'evening'],
  ['夜里|夜间|夜晚|深夜|半夜|午夜|(?<=[今明昨每])夜', 'night'],
];

const DAY_WORDS = [
  rule(
    'word',
    '(大*)([今明昨]|(?<![之以然最提目])[前后])(?:天|日|儿个?|(?=[早晨晚夜]))',
    ([far = '', day = ''], scene) => {
      const days = DAYS[day] ?? 0;
      return means.dayFromToday(days + Math.sign(days) * far.length, scene);
    },
  ),
  rule('word', '([今明去]|(?<![之以然最提目])[前后])年', ([year = ''], scene) =>
    means.yearFromNow(YEARS[year] ?? 0, scene),
  ),
  rule(
    'word',
    `${WHOLE}(\\d{4}|[零一二三四五六七八九]{4}|\\d\\d(?=年${N}月))年`,
    ([year = '']) => ({
      year: numberOf(year) + (year.length === 2 ? 2000 : 0),
    }),
  ),
  rule('word', `${WHICH}月份?`, ([which = ''], scene) => means.monthFromNow(stepsOf(which), scene)),
  rule('word', `${WHOLE}(${N})月份?`, ([month = '']) => ({ month: numberOf(month) })),
  rule('word', `(?<=月)(${N})(?![\\d点时:个号日十一二三四五六七八九])`, ([day = '']) => ({
    monthDay: numberOf(day),
  })),
  rule(
    'word',
    `${WHOLE}(${N})(?:号(?![楼线馆门床房机厅院位教宿食窗选球码])|日(?![游三]))`,
    ([day = '']) => ({
      monthDay: numberOf(day),
    }),
  ),
  rule('word', `${WHOLE}(${N})(?=${TO}${N}[号日])`, ([day = '']) => ({ monthDay: numberOf(day) })),
  rule('word', '(?:月|(?<=月))(?:底|末|的?最后一天)', { monthDay: -1 }),
  rule('word', '(?:月|(?<=月))初', { monthDay: 1 }),
  rule('word', '(?:月|(?<=月))中(?![午旬])', { monthDay: 15 }),
  rule('weak', '([上中下])旬', ([third = '']) => ({
    monthDay: '上中下'.indexOf(third) * 10 + 1,
    days: 10,
  })),
  rule('word', '(?:年|(?<=年))[底末]', { month: 12, monthDay: 31 }),
  rule('word', `(?<![一以晚早马])${WHICH}${WEEK}(?![期围边年])`, ([which = ''], scene) =>
    weekOf(which, scene),
  ),
  rule('word', `第(${N})个?(?:教学)?周`, ([week = ''], scene) =>
    means.teachingWeek(numberOf(week), scene),
  ),
  rule('word', `(?:第(${N})|最后一)个${WEEK}(${WEEKDAY})`, ([nth, day = '']) => ({
    nth: nth ? numberOf(nth) : -1,
    weekdays: weekdaysOf(day),
  })),
  rule('word', `(?:${WEEK}|(?<=${WEEK}))${WEEKDAYS}(?![次共般直些]|下(?!午))`, ([days = '']) => ({
    weekdays: weekdaysOf(days),
  })),
  rule(
    'word',
    `(?<=每个?${WEEK}?)${WEEK}?(${WEEKDAY})${TO}${WEEK}?(${WEEKDAY})`,
    ([from = '', to = '']) => ({
      weekdays: range(weekdaysOf(from)[0] ?? 1, weekdaysOf(to)[0] ?? 7),
    }),
  ),
  rule('word', '(?:周|(?<=周))末', means.WEEKEND),
  ...FESTIVALS.map(([name, , day]) => rule('word', `${WHOLE}(?:${name})`, day)),
  rule(
    'word',
    '农历|阴历|正月|腊月|大年|(?:春节|除夕|元宵|清明|端午|七夕|中秋|重阳)',
    means.UNREADABLE,
  ),
];

const MINUTES = `(?:过?([一三1])刻|(半)|过?(?![一二两三四五六七八九](?![十分])|一下)(${N})分?(?:(${N})秒)?(?![\\d个号节楼])|整)?`;
/** 一点 is mostly "a little", and 三点建议 is three suggestions. */
const NOT_AN_HOUR =
  '(?!一点(?![钟半整\\d一二三四五十零]|提醒|叫)|一时|[^点]+点(?:建议|要求|意见|理由|原因|内容|看法))';

function clockOf([hour = '', quarters, half, minute = '', second = '']: string[]): Phrase {
  const minutes = quarters ? numberOf(quarters) * 15 : half ? 30 : numberOf(minute);
  return means.clock(numberOf(hour), minutes, numberOf(second));
}

const TIME_WORDS = [
  ...PARTS_OF_DAY.map(([words, partOfDay]) => rule('word', words, { partOfDay })),
  rule(
    'word',
    `(?:${WHOLE}|(?<=${WEEK}.))${NOT_AN_HOUR}(${N})(?:点钟?|时(?![间候]))${MINUTES}`,
    clockOf,
  ),
  rule('weak', '一[点时](?![点儿])', means.clock(1)),
  rule('word', `(${N})(?=${TO}${N}[点:])`, ([hour = '']) => means.clock(numberOf(hour))),
  rule('word', `差(${N})(分钟?|刻)(${N})点`, ([early = '', unit, hour = '']) =>
    means.clock(numberOf(hour), -numberOf(early) * (unit === '刻' ? 15 : 1)),
  ),
  rule('word', `(${N})点差(${N})(分钟?|刻)?`, ([hour = '', early = '', unit]) =>
    means.clock(numberOf(hour), -numberOf(early) * (unit === '刻' ? 15 : 1)),
  ),
  rule('weak', '这个?(?:时候|时间|点)|此时|同一时间', (_groups, scene) => means.thisTime(scene)),
  rule(
    'weak',
    `第?([一三五七九]|${N})(?:(?:节?[-–~到至、,]第?|(?<=[一三五七九]))(${N}))?节课?`,
    ([first = '', last], scene) => means.sections(numberOf(first), numberOf(last || first), scene),
  ),
];

const SHIFT_WORDS = [
  rule('word', `(?:再?过)?${LENGTH}[之以过]?后`, ([length = '']) => shiftOf(length)),
  rule('word', `再?过${LENGTH}`, ([length = '']) => shiftOf(length)),
  rule('word', `${LENGTH}(?=的?(?:闹钟|计时|倒计时|定时))`, ([length = '']) => shiftOf(length)),
  rule('word', `${LENGTH}[之以]?内`, ([length = '']) => ({ ...shiftOf(length), before: true })),
  rule('word', `(?<!提前)${LENGTH}[之以]?前`, ([length = '']) => shiftOf(length, -1)),
  rule('weak', `([前后])(${N}天)`, ([side, length = '']) =>
    shiftOf(length, side === '前' ? -1 : 1),
  ),
  rule(
    'word',
    `每(隔)?(${N}|半)?个?(分钟|小时|天|日|${WEEK}|月|年)`,
    ([skips, count, unit = '']) => {
      const interval = count === '半' ? 0.5 : numberOf(count || '1');
      const isEveryOther = skips && interval === 1 && /天|周/.test(unit);
      return means.every(isEveryOther ? 2 : interval, unitOf(unit));
    },
  ),
  rule('word', '隔周', means.every(2, 'week')),
  rule('word', `每逢(?=${WEEK})`, means.every(1, 'week')),
  rule('word', '天天|每(?=[早晚夜])', means.every(1, 'day')),
  rule('word', '每?个?工作日', { ...means.every(1, 'week'), weekdays: means.WORKDAYS }),
  rule('weak', `(?:一?共|连续|重复)(${N})次`, ([count = '']) => ({ count: numberOf(count) })),
];

export const CHINESE: WordRule[] = [
  ...DAY_WORDS,
  ...TIME_WORDS,
  ...SHIFT_WORDS,
  rule('weak', '[之以]前|前(?![往去来台端面进])|截止到|截至|最晚|最迟|不晚于', { before: true }),
  rule('to', '一?直到|到|至'),
  rule('glue', '的|在|从现在(?:开始|起)|从|大约|大概|左右|那天|当天'),
];
