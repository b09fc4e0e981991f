import { range } from '#domain/collections';
import { FESTIVALS } from './festivals';
import * as means from './meanings';
import { CARDINAL, englishNumber as numberOf, HOUR_WORD, MINUTE_WORDS, ORDINAL } from './numbers';
import {
  type Meaning,
  type PartOfDay,
  type Phrase,
  type Role,
  rule,
  type WordRule,
} from './phrase';

const word = (role: Role, source: string, meaning?: Meaning): WordRule =>
  rule(role, `(?<![a-z\\d])(?:${source})(?![a-z\\d])`, meaning);

const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|' +
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b\\.?';
const WEEKDAY =
  '(?:mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|' +
  'sat(?:urday)?|sun(?:day)?)';
const WEEKDAYS = `(${WEEKDAY}s?(?:(?:,? and |, ?|/| & | or )${WEEKDAY}s?\\b)*)`;
const MERIDIEM = '(?: ?[ap]\\.? ?m\\b\\.?|[ap]\\b)';
const HOUR = `(\\d\\d?|${HOUR_WORD})`;
const CLOCK = `${HOUR}(?:(?:[:.]|(?=\\d\\d${MERIDIEM}))(\\d\\d)(?::(\\d\\d))?|[ -](${MINUTE_WORDS}))?`;
const DAY = `(${ORDINAL}|\\d\\d?(?![:.]?\\d|${MERIDIEM})|${CARDINAL}(?<!\\d))`;
const YEAR = '(?:(?:,? ?|[-/]| (?:in|of) )((?:19|20)\\d\\d))?';
const UNIT = '(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|h|day|week|fortnight|month|year)s?\\b';
const AMOUNT = `(?:half an? |a couple (?:of )?|an? |\\d{1,4}\\.\\d ?|${CARDINAL}[ -]?)(?:and a half )?(?:more )?${UNIT}(?: and a half)?`;
const LENGTH = `(${AMOUNT}(?:,? (?:and )?${AMOUNT}){0,2})`;
const WHICH = '(this coming|this|current|next|following|coming|upcoming|last|previous)';
/** A number that counts something, as in "at 5 places", is no hour. */
const NO_NOUN = `(?! ?(?:%|${UNIT}|(?:places|points|pages|people|percent|times)\\b|${MONTH})|[:./]\\d)`;

const monthOf = (name: string): number =>
  'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ').indexOf(name.slice(0, 3)) + 1;
const weekdaysOf = (text: string): number[] =>
  (text.match(/mon|tue|wed|thu|fri|sat|sun/g) ?? []).map(
    (day) => 'mon tue wed thu fri sat sun'.split(' ').indexOf(day) + 1,
  );
const stepsOf = (which: string): number =>
  /last|previous/.test(which) ? -1 : /^(this|current)$/.test(which) ? 0 : 1;

const UNITS: means.Unit[] = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'];
function unitOf(text: string): means.Unit {
  const name = /(sec|min|h|day|week|month|year)[a-z]*( and a half)?$/.exec(text)?.[1] ?? 'week';
  return text.includes('fortnight')
    ? 'week'
    : (UNITS.find((unit) => unit.startsWith(name)) ?? 'day');
}

function countOf(amount: string): number {
  if (amount.startsWith('half')) return 0.5;
  const count = amount.includes('couple')
    ? 2
    : /^an? /.test(amount)
      ? 1
      : numberOf(amount.replace(new RegExp(`\\b${UNIT}`), ''));
  return (count + (amount.includes('a half') ? 0.5 : 0)) * (amount.includes('fortnight') ? 2 : 1);
}

function shiftOf(length: string, sign = 1): Phrase {
  const amounts = length.match(new RegExp(AMOUNT, 'g')) ?? [];
  return means.shiftBy(
    amounts.map((amount) => [countOf(amount), unitOf(amount)]),
    sign,
  );
}

const dateOf = (month = '', day = '', year = ''): Phrase => ({
  month: monthOf(month),
  ...(day && { monthDay: numberOf(day) }),
  ...(year && { year: Number(year) }),
});

const DAY_WORDS = [
  word('word', 'today', (_groups, scene) => means.dayFromToday(0, scene)),
  word('word', 'tomm?orr?ow|tmrw?', (_groups, scene) => means.dayFromToday(1, scene)),
  word('word', 'yesterday', (_groups, scene) => means.dayFromToday(-1, scene)),
  word('word', 'this(?= (?:morning|afternoon|evening|noon))', (_groups, { today }) => ({
    date: today,
  })),
  word('word', 'toni(?:ght|te)', (_groups, { today }) => ({ date: today, partOfDay: 'night' })),
  word('word', `(${MONTH})[ /-]?(?:the )?${DAY}${YEAR}`, ([month, day, year]) =>
    dateOf(month, day, year),
  ),
  word('word', `${DAY}(?: day)?(?: of |[ /-]?)(${MONTH})${YEAR}`, ([day, month, year]) =>
    dateOf(month, day, year),
  ),
  word('word', `(?!may|mar\\b)(${MONTH})${YEAR}`, ([month, year]) => dateOf(month, '', year)),
  word('word', `(?<=(?:in|of|by|until) )may${YEAR}`, ([year]) => dateOf('may', '', year)),
  word(
    'word',
    `(?<=(?:on|by|until|before|around|for|due) the )(${ORDINAL})(?! (?!at|of|to|and|in|from|this|next|with|for)[a-z])`,
    ([day = '']) => ({ monthDay: numberOf(day) }),
  ),
  word(
    'weak',
    `(${ORDINAL})(?! (?:floor|chapter|draft|time|grade|year|edition))|(?<=day (?:the )?)(\\d\\d)(?= at )`,
    ([day, digits = '']) => ({ monthDay: numberOf(day || digits) }),
  ),
  word(
    'word',
    `(?:end|last day) of(?= (?:the |${WHICH} |every |each )?month| ${MONTH})(?: (?:the )?month)?`,
    { monthDay: -1 },
  ),
  word(
    'word',
    `(?:start|beginning|first day) of(?= (?:the |${WHICH} |every |each )?month| ${MONTH})(?: (?:the )?month)?`,
    { monthDay: 1 },
  ),
  word('word', 'end of (?:the )?year', { month: 12, monthDay: 31 }),
  word('word', `end of(?= (?:the |${WHICH} )?week)(?: (?:the )?week)?`, {
    weekdays: [5],
    or: { weekdays: [7] },
  }),
  word('word', `${WHICH} week`, ([which = ''], scene) => means.weekFromNow(stepsOf(which), scene)),
  word('word', 'week after next', (_groups, scene) => means.weekFromNow(2, scene)),
  word('word', `${WHICH} month`, ([which = ''], scene) =>
    means.monthFromNow(stepsOf(which), scene),
  ),
  word('word', `${WHICH} year`, ([which = ''], scene) => means.yearFromNow(stepsOf(which), scene)),
  word('word', `(?:teaching )?week (${CARDINAL})(?![:.]\\d|${MERIDIEM})`, ([week = ''], scene) =>
    means.teachingWeek(numberOf(week), scene),
  ),
  word('word', `(?!(?:sat|sun|wed)\\b(?![,/]))${WEEKDAYS}`, ([days = '']) => ({
    weekdays: weekdaysOf(days),
    ...(days.includes('days') && means.every(1, 'week')),
  })),
  word('weak', '(sat|sun|wed)\\.?', ([day = '']) => ({ weekdays: weekdaysOf(day) })),
  word('word', '(?<=(?:on|this|by|every) )(sat|sun|wed)', ([day = '']) => ({
    weekdays: weekdaysOf(day),
  })),
  word(
    'word',
    `(?<=every )(${WEEKDAY}) ?(?:to|through|-) ?(${WEEKDAY})`,
    ([from = '', to = '']) => ({
      weekdays: range(weekdaysOf(from)[0] ?? 1, weekdaysOf(to)[0] ?? 7),
    }),
  ),
  word(
    'word',
    `(${ORDINAL}|last) (${WEEKDAY})(?= (?:of|in) (?!next week|week))`,
    ([nth = '', day = '']) => ({
      nth: nth === 'last' ? -1 : numberOf(nth),
      weekdays: weekdaysOf(day),
    }),
  ),
  word('word', `next(?= (?:${WEEKDAY}|weekend)\\b)`, (_groups, scene) => ({
    ...means.weekFromNow(1, scene),
    or: means.weekFromNow(0, scene),
  })),
  word('word', `last(?= (?:${WEEKDAY}|weekend)\\b)`, (_groups, scene) =>
    means.weekFromNow(-1, scene),
  ),
  word('word', 'weekend', means.WEEKEND),
  ...FESTIVALS.map(([, name, day]) => word('word', name, day)),
  word('word', 'easter|(?:chinese|lunar) new year', means.UNREADABLE),
];

function clockOf([hour = '', minute, second, minuteWords = '', meridiem = '']: string[]): Phrase {
  const [hours, minutes] = [numberOf(hour), minute ? Number(minute) : numberOf(minuteWords)];
  if (!meridiem || hours > 12)
    return means.clock(hours, minutes, Number(second), !hour.startsWith('0'));
  return means.clock(
    (hours % 12) + (meridiem.includes('p') ? 12 : 0),
    minutes,
    Number(second),
    false,
  );
}

const PARTS_OF_DAY: [string, PartOfDay][] = [
  ['morning', 'morning'],
  ['lunch ?time', 'noon'],
  ['afternoon', 'afternoon'],
  ['evening', 'evening'],
  ['night', 'night'],
];

const TIME_WORDS = [
  word('word', `${CLOCK}(?: ?o'? ?clock)?(${MERIDIEM})`, clockOf),
  word('word', `${CLOCK} ?o'? ?clock`, clockOf),
  word('word', `(?<=\\b(?:at|around|about|by|until|till|before) )${CLOCK}${NO_NOUN}`, clockOf),
  word('word', `${CLOCK}(?= in the (?:morning|afternoon|evening)| at night| tonight)`, clockOf),
  word(
    'word',
    `${CLOCK}(?= ?(?:[-–]|to|and|until|till) ?\\d\\d?(?::\\d\\d|${MERIDIEM}| ?o'?clock))`,
    clockOf,
  ),
  word(
    'weak',
    `(?<=(?:from|between) |(?:\\d|[ap]m) ?(?:[-–]|to|and) ?)${CLOCK}${NO_NOUN}`,
    clockOf,
  ),
  word('weak', `(?=${HOUR_WORD}[ -]${MINUTE_WORDS})${CLOCK}`, clockOf),
  word(
    'word',
    `(half|(?:a )?quarter|(?<=at )(?:five|ten|twenty(?:[ -]five)?)|${CARDINAL}(?= minutes past| past))(?: minutes)? (past|to) ${HOUR}(${MERIDIEM})?`,
    ([part = '', side, hour = '', meridiem = '']) => {
      const minutes = part === 'half' ? 30 : part.endsWith('quarter') ? 15 : numberOf(part);
      return clockOf([hour, String(side === 'to' ? -minutes : minutes), '', '', meridiem]);
    },
  ),
  word('word', '(?:12 ?)?(?:noon|midday)', means.clock(12, 0, 0, false)),
  word('word', '(?:12 ?)?midnight', means.MIDNIGHT),
  word('word', 'eod|end of (?:the )?day', means.END_OF_DAY),
  word('weak', 'end of', means.END_OF_DAY),
  word('weak', '(?:this|same) time', (_groups, scene) => means.thisTime(scene)),
  word(
    'weak',
    `(?:sections?|periods?) (\\d\\d?)(?: ?(?:[-–]|to|and) ?(\\d\\d?))?`,
    ([first, last], scene) => means.sections(Number(first), Number(last || first), scene),
  ),
  ...PARTS_OF_DAY.flatMap(([name, partOfDay]) => [
    word('weak', `(?:early |late )?${name}s?`, { partOfDay }),
    word('word', `(?<=in the |at )${name}`, { partOfDay }),
  ]),
];

const ADVERBS: Record<string, means.Unit> = {
  hourly: 'hour',
  daily: 'day',
  weekly: 'week',
  monthly: 'month',
};

const SHIFT_WORDS = [
  word('word', `(?:in|after) (?:about )?${LENGTH}(?:'s?)?(?: time)?`, ([length = '']) =>
    shiftOf(length),
  ),
  word('word', `within ${LENGTH}`, ([length = '']) => ({ ...shiftOf(length), before: true })),
  word('word', `(?:in )?${LENGTH} (?:from now|later)`, ([length = ''], { today }) => ({
    ...shiftOf(length),
    ...(!/\b(sec|min|h)/.test(length.replace(/half|\d/g, ' ')) && { date: today }),
  })),
  word('word', `${LENGTH} ago`, ([length = '']) => shiftOf(length, -1)),
  word('weak', `(?:in )?${LENGTH} (?:from|after)`, ([length = '']) => shiftOf(length)),
  word(
    'weak',
    `(?<!remind me )((?:an?|${CARDINAL}) (?:day|week|month)s?) before`,
    ([length = '']) => shiftOf(length, -1),
  ),
  word('weak', '(day|week) (after|before)', ([unit, side]) =>
    shiftOf(`a ${unit}`, side === 'after' ? 1 : -1),
  ),
  word('word', `(?:every|each) (other |${CARDINAL} )?(${UNIT})`, ([count = '', unit = '']) => {
    const interval = count === 'other ' ? 2 : numberOf(count) || 1;
    return means.every(interval * (unit.startsWith('fort') ? 2 : 1), unitOf(unit));
  }),
  word('word', `(?:every|each)( other)?(?= (?:${WEEKDAY}|weekend)\\b)`, ([other]) =>
    means.every(other ? 2 : 1, 'week'),
  ),
  word('word', '(?:every|each)(?= (?:morning|afternoon|evening|night))', means.every(1, 'day')),
  word('word', '(?:every|each) (?:week|work) ?day|weekdays', {
    ...means.every(1, 'week'),
    weekdays: means.WORKDAYS,
  }),
  word('weak', '(hourly|daily|weekly|monthly|yearly|annually)', ([adverb = '']) =>
    means.every(1, ADVERBS[adverb] ?? 'year'),
  ),
  word('weak', `(${CARDINAL}) times`, ([count = '']) => ({ count: numberOf(count) })),
];

export const ENGLISH: WordRule[] = [
  ...DAY_WORDS,
  ...TIME_WORDS,
  ...SHIFT_WORDS,
  word('weak', 'before|by|no later than', { before: true }),
  word('to', 'to|until|till|through|(?<=between .{1,30})and'),
  word('glue', 'at|on|in|of|the|this|coming|upcoming|around|about|from|between|starting'),
];
