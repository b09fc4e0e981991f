import * as means from '../meanings';
import { CHINESE_NUMBER as N, chineseNumber as numberOf } from '../numbers';
import { type PartOfDay, type Phrase, rule, type WordRule } from '../phrase';
import { TO, WEEK, WHOLE } from './patterns';

const AFTER_DAY = `(?<=${WEEK}.|[\\d今明后][天日号])`;
const PARTS_OF_DAY: [string, PartOfDay][] = [
  ['凌晨', 'small-hours'],
  [
    `早上|早晨|清晨|上午|一?大?清早|(?<![周期拜])一大?早|(?<=[今明每])[早晨]|早(?=${N}[点:])|${AFTER_DAY}早(?![点些就已退])`,
    'morning',
  ],
  ['中午|正午|午间', 'noon'],
  ['下午|午后', 'afternoon'],
  [
    `傍晚|黄昏|晚上|晚间|(?<=[今明昨每后])晚|晚(?=${N}[点:])|${AFTER_DAY}晚(?![点些于了])`,
    'evening',
  ],
  ['夜里|夜间|夜晚|深夜|半夜|午夜|(?<=[今明昨每])夜', 'night'],
];

const MINUTES = `(?:过?([一三1])刻|(半)|过?(?![一二两三四五六七八九](?![十分])|一下)(零\\d|${N})分?(?:(${N})秒)?(?![\\d个号节楼])|整)?`;
/** 一点 is mostly "a little", and 三点建议 is three suggestions. */
const NOT_AN_HOUR =
  '(?!一点(?![钟半整\\d一二三四五十零]|提醒|叫)|一时|[^点]+点(?:建议|要求|意见|理由|原因|内容|看法))';

function clockOf([hour = '', quarters, half, minute = '', second = '']: string[]): Phrase {
  const minutes = quarters
    ? numberOf(quarters) * 15
    : half
      ? 30
      : numberOf(minute.replace(/^零(?=\d)/, ''));
  return means.clock(numberOf(hour), minutes, numberOf(second));
}

export const TIME_WORDS: WordRule[] = [
  rule('word', `午夜(?!${N}[点:时])`, means.MIDNIGHT),
  rule('word', '中午(?=[之以]?前)', means.clock(12, 0, 0, false)),
  rule(
    'word',
    `${AFTER_DAY}([早晚])([六七八九十6-9]|10)(?![\\d点:一二三四五分个天节])`,
    ([half, hour = '']) => means.clock(numberOf(hour) + (half === '晚' ? 12 : 0), 0, 0, false),
  ),
  rule('weak', `第(${N})大节课?`, ([block = ''], scene) =>
    means.sections(numberOf(block) * 2 - 1, numberOf(block) * 2, scene),
  ),
  rule('weak', `第(${N})节课?(?:[之以]?后|下课后?)`, ([section = ''], scene) => {
    const { endClock } = means.sections(numberOf(section), numberOf(section), scene);
    return endClock ? { clock: endClock } : means.UNREADABLE;
  }),
  rule('weak', '午[饭餐](?:时间|时|的时候)', { partOfDay: 'noon' }),
  rule('weak', '午[饭餐][之以]?后', { partOfDay: 'afternoon' }),
  rule('weak', '晚[饭餐][之以]?后', { partOfDay: 'evening' }),
  rule('weak', '睡觉?前', { partOfDay: 'night' }),
  rule('word', '^(?:现在|马上|立刻)$|现在(?=一?直?到)', (_groups, scene) => ({
    ...means.thisTime(scene),
    date: scene.today,
  })),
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
