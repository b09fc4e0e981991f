import * as means from '../meanings';
import { CHINESE_NUMBER as N, numberOf } from '../numbers';
import { type Phrase, weak, word, type WordRule } from '../phrase';
import { WEEK, WHOLE } from './patterns';

const AMOUNT = `(?:\\d{1,4}\\.\\d\\d?|${N}|半)[多来]?个?[半多来]?(?:秒钟?|分钟?|mins?|刻钟|小时|钟头|h(?![a-z])|天|日|${WEEK}|月|年)半?`;
export const AMOUNTS = `((?:${AMOUNT}[零又]?){1,3})`;
/** The opening of a length of time, unless it is the tail of a date such as 3月5日. */
const LENGTH = `${WHOLE}(?<![月周期拜])(?!${N}(?:月|日[之以]?前)|\\d{4}年)${AMOUNTS}`;

const UNITS: [RegExp, means.Unit][] = [
  [/秒/, 'second'],
  [/分|刻|min/, 'minute'],
  [/小时|钟头|h/, 'hour'],
  [/天|日/, 'day'],
  [/月/, 'month'],
  [/年/, 'year'],
];
const unitOf = (text: string): means.Unit => UNITS.find(([word]) => word.test(text))?.[1] ?? 'week';

export function shiftOf(text: string, sign = 1): Phrase {
  const amounts = [...text.matchAll(new RegExp(AMOUNT, 'g'))].map(([one]): [number, means.Unit] => {
    const count = numberOf(new RegExp(`^(?:[\\d.]+|${N})?`).exec(one)?.[0] ?? '');
    return [(count + (one.includes('半') ? 0.5 : 0)) * (one.includes('刻') ? 15 : 1), unitOf(one)];
  });
  return means.shiftBy(amounts, sign);
}

const { ahead, ago, within, lasting } = means.usesOfLength(shiftOf);

export const CHINESE_LENGTHS: WordRule[] = [
  word(`(?:再?过)?${LENGTH}[之以过]?后`, ahead),
  word(`再?过${LENGTH}`, ahead),
  word(`(?<!提前)${LENGTH}(?=(?:的?(?:闹钟|计时|倒计时|定时)|的提醒))`, ahead),
  word(`(?:未来|接下来)的?(?=[^天周]{1,5}(?:分钟|小时))${LENGTH}`, within),
  word(`${LENGTH}[之以]?内`, within),
  word(`(?<!提前)${LENGTH}[之以]?前`, ago),
  weak(`([前后])(${N}天)`, (_, side, length) => ({
    ...shiftOf(length, side === '前' ? -1 : 1),
    needsDay: true,
  })),
  weak('(?<![到至])(?:第二天|[次翌]日)', { ...shiftOf('一天'), needsDay: true }),
  weak(`(?:持续|连续|为期|一?共(?=${N}周))${LENGTH}`, lasting),
  word(`每(隔)?(${N}|半)?个?(分钟|小时|天|日|${WEEK}|月|年)`, (_, skips, count, unit) => {
    const interval = count === '半' ? 0.5 : numberOf(count || '1');
    const isEveryOther = skips && interval === 1 && /天|周/.test(unit);
    return means.every(isEveryOther ? 2 : interval, unitOf(unit));
  }),
  word('隔周', means.every(2, 'week')),
  word('隔天(?![早晚上中下])', means.every(2, 'day')),
  word(`${WHOLE}每?(${N})个?(天|${WEEK}|月)[交做写开上]?一[次交回]`, (_, count, unit) =>
    means.every(numberOf(count), unitOf(unit)),
  ),
  word(`[每一]个?${WEEK} ?(${N})次`, (_, count) => means.timesAWeek(numberOf(count))),
  // In 一周跑步三次 the verb stands inside the time.
  word(`[每一]个?${WEEK}(?=[^\\d, 一二三四五六日]{1,4}${N}次)`, means.every(1, 'week')),
  word(`(?<=[每一]个?${WEEK}[^\\d, 一二三四五六日]{1,4})(${N})次`, (_, count) =>
    means.timesAWeek(numberOf(count)),
  ),
  word(`每逢(?=${WEEK})`, means.every(1, 'week')),
  word('天天|每(?=[早晚夜])', means.every(1, 'day')),
  word('每?个?工作日', means.EVERY_WORKDAY),
  weak(
    '上[课学](?:日|的日子)|平[时日常](?!作业|分|成绩)|周中|周内(?![挪移调])',
    means.EVERY_WORKDAY,
  ),
  weak(`(?:一?共|连续|重复)(${N})次`, (_, count) => ({ count: numberOf(count) })),
];
