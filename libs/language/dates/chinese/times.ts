import { range } from '#collections';
import * as means from '../meanings';
import { CHINESE_NUMBER as N, numberOf, numbersOf } from '../numbers';
import { type PartOfDay, type Phrase, type Scene, weak, word, type WordRule } from '../phrase';
import { LIST, TO, WEEK, WHOLE } from './patterns';

const AFTER_DAY = `(?<=${WEEK}.|[\\d今明后][天日号])`;
const PARTS_OF_DAY: [string, PartOfDay][] = [
  ['凌晨', 'small-hours'],
  [
    `早上|早晨|清晨|上午|(?<=[今明每])[早晨]|早(?=${N}[点:])|${AFTER_DAY}早(?![点些就已退])`,
    'morning',
  ],
  ['一?大?清早|(?<![周期拜])一大?早|大早上', 'early'],
  ['中午|正午|午间', 'noon'],
  ['下午(?!茶)|午后', 'afternoon'],
  [
    `傍晚|黄昏|大?晚上|晚间|(?<=[今明昨每后])晚|晚(?=${N}[点:])|${AFTER_DAY}晚(?![点些于了会饭餐])`,
    'evening',
  ],
  ['夜里|夜间|夜晚|半夜|午夜|(?<=[今明昨每])夜', 'night'],
  ['深夜', 'late'],
];
/** These are as often about something else. */
const WEAK_PARTS_OF_DAY: [string, PartOfDay][] = [
  ['午[饭餐][之以]?前', 'morning'],
  ['午[饭餐](?:时间|时|的时候)', 'noon'],
  ['午[饭餐][之以]?后', 'after-lunch'],
  ['晚自习|晚[饭餐][之以]?后|吃[完过]晚饭[之以]?后?|天黑(?:[之以]?后|了)', 'evening'],
  ['睡觉?前', 'night'],
  ['白天|晚饭[之以]?前', 'daytime'],
  ['全天|(?<![睡玩躺忙一])一?整天|一天(?=[都也])', 'all-day'],
];

/** 早八 and 晚10 are also the double section that is under way then, or about to start. */
function lessonHour({ term }: Scene, half: string, hour: string): Phrase {
  const hours = numberOf(hour) + (half === '晚' ? 12 : 0);
  const index = term.sections.findIndex(({ end }) => end > `${String(hours).padStart(2, '0')}:00`);
  const [opening = 1] = term.dayParts.findLast(([first]) => first <= index + 1) ?? [];
  const first = index + 1 - ((index + 1 - opening) % 2);
  const sections = range(first, Math.min(first + 1, term.sections.length));
  return { ...means.clock(hours, 0, 0, false), ...(index >= 0 && { sections, isUsual: true }) };
}
const LESSON_HOUR = '([早晚])([六七八九十6-9]|10)(?![\\d点:一二三四五分个天节])';

const MINUTES = `(?:过?([一三1])刻|(半)|过?(?![一二两三四五六七八九](?![十分])|一下)(零[\\d一二三四五六七八九]|${N})分?(?:(${N})秒)?(?![\\d个号节楼]|小时)|整)?`;
/** 一点 is mostly "a little", and 三点建议 is three suggestions. */
const NOT_AN_HOUR =
  '(?!一点(?![钟半整\\d一二三四五十零]|提醒|叫)|一时|[^点]+点(?:建议|要求|意见|理由|原因|内容|看法))';

function clockOf(_: Scene, ...[hour, quarters, half, minute, second]: string[]): Phrase {
  const minutes = half ? 30 : numberOf(quarters) * 15 + numberOf(minute?.replace('零', ''));
  return means.clock(numberOf(hour), minutes, numberOf(second));
}

export const CHINESE_TIMES: WordRule[] = [
  word(`午夜(?!${N}[点:时])`, means.MIDNIGHT),
  word(`中午(?=[之以]?[前后])|(?<=点半?[到至])中午(?!${N}[点:])`, means.clock(12, 0, 0, false)),
  word(`${AFTER_DAY}${LESSON_HOUR}`, lessonHour),
  weak(LESSON_HOUR, lessonHour),
  weak(`第${LIST}大节课?`, (scene, list) => {
    const blocks = numbersOf(list, scene.term.sections.length / 2);
    return means.inSections(
      blocks?.flatMap((block) => [2 * block - 1, 2 * block]),
      scene,
    );
  }),
  weak(`第(${N})节课?下课后?`, (scene, section) => {
    const { endClock } = means.inSections([numberOf(section)], scene);
    return endClock ? { clock: endClock } : means.UNREADABLE;
  }),
  weak(`(?:([上下晚])[午上]的?)?([前头]|最?后)(${N})节课?`, (scene, part, end, count) => {
    const all = means.sectionsOfPart(part ? '上下晚'.indexOf(part) : -1, scene);
    return means.inSections(means.outer(all, numberOf(count), end.endsWith('后')), scene);
  }),
  // 下午第一节 counts from the start of the afternoon, and 下午第五节 from that of the day.
  word(`([下晚])[午上]的?(?:第|(?=一二|三四|[13][-、]))${LIST}节课?`, (scene, part, list) => {
    const all = means.sectionsOfPart('上下晚'.indexOf(part), scene);
    const sections = numbersOf(list, all.length)?.map((nth) => all[nth - 1] ?? 0);
    const isOfDay = all.includes(numberOf(list.charAt(0)));
    return sections && !isOfDay ? means.inSections(sections, scene) : undefined;
  }),
  ...WEAK_PARTS_OF_DAY.map(([words, partOfDay]) => weak(words, { partOfDay })),
  word('^(?:现在|马上|立刻)$|现在(?=一?直?到)', (scene) => ({
    ...means.thisTime(scene),
    date: scene.today,
  })),
  ...PARTS_OF_DAY.map(([words, partOfDay]) => word(words, { partOfDay })),
  word(`(?:${WHOLE}|(?<=${WEEK}.))${NOT_AN_HOUR}(${N})(?:点钟?|时(?![间候]))${MINUTES}`, clockOf),
  weak('一[点时](?![点儿])', means.clock(1)),
  word(`(${N})(?=${TO}${N}[点:])`, (_, hour) => means.clock(numberOf(hour))),
  word(`差(${N})(分钟?|刻)(${N})点`, (_, early, unit, hour) =>
    means.clock(numberOf(hour), -numberOf(early) * (unit === '刻' ? 15 : 1)),
  ),
  word(`(${N})点差(${N})(分钟?|刻)?`, (_, hour, early, unit) =>
    means.clock(numberOf(hour), -numberOf(early) * (unit === '刻' ? 15 : 1)),
  ),
  weak('这个?(?:时候|时间|点)|此时|同一时间', means.thisTime),
  weak(`(?:(第)|(?<!${WEEK})|(?=\\d))${LIST}两?小?节课?`, (scene, ordinal, list) => {
    const pair = list.replace(/^(12|34|56|78)$/, (two) =>
      ordinal && two === '12' ? two : `${two[0]}-${two[1]}`,
    );
    const sections = numbersOf(pair, scene.term.sections.length);
    // 一节 counts lessons; 第一节 and 一二节 name them.
    return ordinal || sections?.length !== 1 ? means.inSections(sections, scene) : undefined;
  }),
];
