import { range } from '#collections';
import { blockAt } from '../times/clock';
import * as atoms from './atoms';
import { numberOf, numbersOf, ZH_NUMBER as N } from './numbers';
import { atom, bound, type ClockAtom, type Entry } from './token';

const WEEK = '(?:周|星期|礼拜)';
const LIST = `${N}(?:(?:[-到至、,/和与及]第?)?${N})*`;
/** 下周六 shares its 周 between the week and the day, so the week leaves it to the day. */
const THE_WEEK = [`个?${WEEK}`, `个?(?=${WEEK}[一二三四五六日天末1-7])`];
const AM = '早上|早晨|上午|清晨';
const PM = '中午|下午|傍晚|晚上|夜里|晚';
const HALF = `(${AM}|${PM})?`;
const HOUR = `(${N})(?:点钟?(半|\\d{2}分?|${N}分)?|:(\\d{2}))`;
const PART_AHEAD = `(?=的?(?:${AM}|${PM}|白天))`;

const RELATIVE_WEEKS = { 上: -1, '这|本': 0, 下: 1, 下下: 2 };
const RELATIVE_DAYS = {
  '昨[天日]': -1,
  '今[天日儿]|今(?=[晚早])': 0,
  '明[天日儿]|明(?=[晚早])': 1,
  后天: 2,
  大后天: 3,
};

function clockOf([half, hour, minute, digits]: (string | undefined)[]): ClockAtom | undefined {
  const minutes = minute === '半' ? 30 : numberOf((minute ?? digits ?? '0').replace('分', ''));
  if (half === undefined) return atoms.clock(hour, minutes, undefined);
  if (half === '中午') return atoms.clock(hour, minutes, numberOf(hour) === 11 ? 'am' : 'pm');
  if (AM.includes(half)) return atoms.clock(hour, minutes, numberOf(hour) === 12 ? 'pm' : 'am');
  return atoms.clock(numberOf(hour) === 12 && half !== '下午' ? '24' : hour, minutes, 'pm');
}

const weekdaysOf = (text = ''): number[] | undefined => numbersOf(text.replace(/[日天]/g, '七'), 7);

const DAYS: Entry[] = [
  atom(`(每个?)?${WEEK}([一二三四五六日天1-7])`, ([every, day]) =>
    atoms.weekdays(weekdaysOf(day), !!every),
  ),
  atom(`(每个?)?${WEEK}([一二三四五六](?:[、/到至-]?[二三四五六日])+)`, ([every, days]) =>
    atoms.weekdays(weekdaysOf(days), !!every),
  ),
  atom(`${WEEK}([1-6][-到至][2-7])`, ([days]) => atoms.weekdays(weekdaysOf(days))),
  atom('(每个?)?(?:周末(?:两天)?|双休日?|休息日(?=[不别都]))', ([every]) =>
    atoms.weekdays(atoms.WEEKEND, !!every),
  ),
  atom('工作日|上[课学](?:日|的日子)|平时|平日|平常|周中|周内(?![挪移调])', () =>
    atoms.weekdays(atoms.WORKDAYS, true),
  ),
  atom(`(?:每天|天天)${PART_AHEAD}|每(?=晚)`, () => atoms.weekdays(range(1, 7), true)),
  ...THE_WEEK.flatMap((week) => [
    atom(`第(${LIST})[两三]?${week}`, ([list], { term }) =>
      atoms.weeks(numbersOf(list, term.weeks)),
    ),
    // A small bare number is a length of time: 两周, 3周.
    atom(`(?=\\d\\d|[7-9十]|\\d[-到至、])(${LIST})${week}`, ([list], { term }) =>
      atoms.weeks(numbersOf(list, term.weeks)),
    ),
    ...Object.entries(RELATIVE_WEEKS).map(([word, ahead]) =>
      atom(`(?:${word})一?${week}`, (_, setting) => atoms.weekFromNow(ahead, setting)),
    ),
  ]),
  atom('([单双])数?周', ([word], setting) =>
    atoms.alternateWeeks(word === '单' ? 'odd' : 'even', setting),
  ),
  atom(`学期的?最后(${N})周`, ([count], { term }) =>
    atoms.weeks(range(term.weeks - numberOf(count) + 1, term.weeks)),
  ),
  ...Object.entries(RELATIVE_DAYS).map(([word, ahead]) =>
    atom(word, (_, setting) => atoms.daysFromNow(ahead, setting)),
  ),
  atom('明后两?天', (_, setting) => atoms.daysFromNow(1, setting, 2)),
  atom(`(?:接下来|未来|(?<![\\d号日末一二三四五六天])这)的?(${N})天`, ([count], setting) =>
    atoms.daysFromNow(0, setting, numberOf(count)),
  ),
  atom(
    `(?:(\\d{4})年)?(${N})月(${N})[日号]?(?:[-到至](${N})[日号])?`,
    ([year, month, day, last], setting) =>
      atoms.dates(
        {
          year: Number(year),
          month: numberOf(month),
          day: numberOf(day),
          lastDay: numberOf(last ?? day),
        },
        setting,
      ),
  ),
  atom(
    '(\\d{1,2})[./](\\d{1,2})[日号]?(?=.*[\\u4e00-\\u9fff])(?![点节周])',
    ([month, day], setting) => atoms.dates({ month: Number(month), day: Number(day) }, setting),
  ),
  atom(`(${N})[号日]`, ([day], setting) => atoms.dayOfMonth(numberOf(day), setting)),
];

const HOURS: Entry[] = [
  atom('上午|早上|早晨|(?<=[今明])早', (_, setting) => atoms.dayParts(['morning'], setting)),
  atom('下午|午后', (_, setting) => atoms.dayParts(['afternoon'], setting)),
  atom(
    '晚上|晚间|夜里|夜间|夜晚|大晚上|晚自习|晚饭[之以]?后|吃[完过]晚饭[之以]?后?|天黑(?:[之以]?后|了)|(?<=[今明每一二三四五六日])晚',
    (_, setting) => atoms.dayParts(['evening'], setting),
  ),
  atom('午饭[之以]?前', (_, setting) => atoms.dayParts(['morning'], setting)),
  atom('午饭[之以]?后', (_, setting) => atoms.dayParts(['afternoon', 'evening'], setting)),
  atom('白天|晚饭[之以]?前', (_, setting) => atoms.dayParts(['morning', 'afternoon'], setting)),
  atom('全天|(?<![睡玩躺忙一])一?整天|一天(?=[都也])', (_, setting) =>
    atoms.dayParts(['morning', 'afternoon', 'evening'], setting),
  ),
  atom('一大早|大清早|大早上|早课|早起', () => atoms.sections([1, 2], true)),
  atom(`[前头](${N})节课?`, ([count]) => atoms.sections(range(1, numberOf(count)), true)),
  atom(`(上午|下午|晚上)的?([前头]|最?后)(${N})节课?`, ([part, end = '', count], setting) => {
    const name = part === '上午' ? 'morning' : part === '下午' ? 'afternoon' : 'evening';
    const { values } = atoms.dayParts([name], setting);
    const length = numberOf(count);
    return atoms.sections(end.endsWith('后') ? values.slice(-length) : values.slice(0, length));
  }),
  atom('深夜|熬夜', (_, setting) => atoms.lastSections(2, setting)),
  atom(`最?后(${N})节课?`, ([count], setting) => atoms.lastSections(numberOf(count), setting)),
  atom(`([早晚])(${N})`, ([half, hour], { term }) => {
    const time = atoms.clock(hour, 0, half === '早' ? 'am' : 'pm');
    return atoms.sections(time && blockAt(time.from, term), true);
  }),
  atom(`(第)?(${LIST})两?小?节课?`, ([ordinal, list], { term }) => {
    const numbers = numbersOf(
      list?.replace(/^(34|56|78)$/, (pair) => pair.split('').join('-')),
      term.sections.length,
    );
    // 一节 counts lessons; 第一节 and 一二节 name them.
    return ordinal || numbers?.length !== 1 ? atoms.sections(numbers) : undefined;
  }),
  atom(`第(${LIST})大节`, ([list], { term }) =>
    atoms.sections(
      numbersOf(list, term.sections.length / 2)?.flatMap((block) => [2 * block - 1, 2 * block]),
    ),
  ),
  atom(`${HALF}${HOUR}`, clockOf),
  atom(`${HALF}${HOUR}[-到至]${HALF}${HOUR}`, (groups) =>
    atoms.clockRange(clockOf(groups), clockOf(groups.slice(4))),
  ),
  atom(`${HALF}(${N})[-到至]${HOUR}`, ([half, hour, ...end]) =>
    atoms.clockRange(clockOf([half, hour]), clockOf([undefined, ...end])),
  ),
  atom('中午(?=[之以]?[前后])', () => atoms.clock('12', 0, 'pm')),
];

/** In 第15周开始周末不排, 开始 is "from"; in 第15周开始复习 it is the verb. */
export const OPENS_A_WISH = '(?=[,\\s]?(?:周|星期|礼拜|每|不|别|只|就|都|晚上|早|上午|下午))';

const BOUNDS: Entry[] = [
  bound('(?:结束|过完|末|底)[之以]?前|结束时|为止|截止|及[之以]前', 'by', 'postfix'),
  bound('(?:开始)?[之以]?前', 'before', 'postfix'),
  bound('(?<=[^,.。;!\\s我住])(?:结束)?[之以]?后', 'after', 'postfix'),
  bound(`起|往后(?![挪移调放排推延])|及[之以]后|开始${OPENS_A_WISH}`, 'from', 'postfix'),
  bound('从|最早', 'from', 'prefix'),
  bound('截[止至]到?|最[晚迟]|不晚于', 'by', 'prefix'),
  bound('早于', 'before', 'prefix'),
  bound('晚于|过了', 'after', 'prefix'),
];

export const CHINESE_TIMES: Entry[] = [...DAYS, ...HOURS, ...BOUNDS];
