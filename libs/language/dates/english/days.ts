import { range } from '#collections';
import { dayOfWeekOf } from '#time/dates';
import { FESTIVALS } from '../festivals';
import * as means from '../meanings';
import { CARDINAL, numberOf, numbersOf, ORDINAL } from '../numbers';
import { type Phrase, type WordRule } from '../phrase';
import { listOf, MERIDIEM, MONTH, THROUGH, WEEKDAY, word } from './patterns';

const WEEKDAYS = `(${WEEKDAY}s?(?:(?:,? and |, ?| ?[/&+] ?| or | )${WEEKDAY}s?\\b)*)`;
const DAY_CODES = ['m', 'tu|t(?!h)', 'w', 'th|r', 'f'].map((code) => new RegExp(code));
/** "Before thursdays class" lacks its apostrophe. */
const POSSESSIVE = `(?<=(?:before|for|after|in|by) )(${WEEKDAY})s(?= (?:class|lecture|lab|seminar))`;
const DAY = `(${ORDINAL}|\\d\\d?(?![:.]?\\d|${MERIDIEM})|${CARDINAL}(?<!\\d))`;
const YEAR = "(?:(?:,? ?|[-/]| (?:in|of) )((?:19|20)\\d\\d|'\\d\\d))?";
const WHICH = '(this coming|this|current|next|following|coming|upcoming|last|previous)';
const FESTIVAL_NAMES = FESTIVALS.map(([, name]) => name).join('|');
const MOVABLE_FEASTS = 'easter|(?:chinese|lunar) new year';

const monthOf = (name: string): number =>
  'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ').indexOf(name.slice(0, 3)) + 1;
const weekdaysOf = (text: string): number[] =>
  (text.match(/mon|tue|wed|thu|fri|sat|sun/g) ?? []).map(
    (day) => 'mon tue wed thu fri sat sun'.split(' ').indexOf(day) + 1,
  );
const stepsOf = (which: string): number =>
  /last|previous/.test(which) ? -1 : /^(this|current)$/.test(which) ? 0 : 1;

const yearOf = (year = ''): Phrase => (year ? { year: Number(year.replace("'", '20')) } : {});

const dateOf = (month = '', day = '', year = ''): Phrase => ({
  month: monthOf(month),
  ...(day && { monthDay: numberOf(day) }),
  ...yearOf(year),
});

const listedWeeks: WordRule['read'] = ([list = ''], scene) =>
  means.teachingWeeks(numbersOf(list, scene.term.weeks), scene);

export const DAY_WORDS: WordRule[] = [
  word('word', 'todays?|tdy|2day|(?<=after |from )this day', (_groups, scene) =>
    means.dayFromToday(0, scene),
  ),
  word('word', 'tomm?orr?ows?|tmrw?|tmw|tomoz|2morr?ow?', (_groups, scene) =>
    means.dayFromToday(1, scene),
  ),
  word('word', 'yesterday', (_groups, scene) => means.dayFromToday(-1, scene)),
  word('word', 'this(?= (?:morning|afternoon|evening|noon))', (_groups, { today }) => ({
    date: today,
  })),
  word('word', 'toni(?:ght|te)', (_groups, { today }) => ({ date: today, partOfDay: 'night' })),
  word('word', 'last night', (_groups, scene) => ({
    ...means.dayFromToday(-1, scene),
    partOfDay: 'night',
  })),
  word(
    'word',
    `(?:next|coming|following) (${CARDINAL}|few|couple(?: of)?) (day|week)s`,
    ([count = '', unit], scene) =>
      means.daysAhead(
        (numberOf(count) || (count === 'few' ? 3 : 2)) * (unit === 'day' ? 1 : 7),
        scene,
      ),
  ),
  word('word', `(?:past|last|previous) (${CARDINAL}) (day|week)s`, ([count = '', unit], scene) =>
    means.daysBehind(numberOf(count) * (unit === 'day' ? 1 : 7), scene),
  ),
  word(
    'word',
    `(?<=${MONTH} \\d\\d?(?:st|nd|rd|th)?${THROUGH})${DAY}(?! ?(?:of )?${MONTH})`,
    ([day = '']) => ({
      monthDay: numberOf(day),
    }),
  ),
  word('word', `${DAY}(?=${THROUGH}${DAY}(?: of)? (${MONTH})${YEAR})`, ([day, , month, year]) =>
    dateOf(month, day, year),
  ),
  word(
    'word',
    `(?<=in )(20\\d\\d)(?! [a-z]+s\\b)|(20\\d\\d)[/-]?(?= ?(?:\\d\\d?[ /-])?${MONTH})`,
    ([year, leading]) => ({
      year: Number(year || leading),
    }),
  ),
  word('word', `last(?= (${MONTH}))`, ([month = ''], scene) =>
    means.lastMonthNamed(monthOf(month), scene),
  ),
  word(
    'word',
    `(?:${ORDINAL}|last) (?:week|work|working|business) ?day|(?:second|next)[ -](?:to[ -])?last`,
    means.UNREADABLE,
  ),
  word('weak', 'q([1-4])', ([nth]) => means.quarter(Number(nth))),
  word('word', `(${MONTH})[ /-]?(?:the )?${DAY}${YEAR}`, ([month, day, year]) =>
    dateOf(month, day, year),
  ),
  word(
    'word',
    `${DAY}(?: day)?(?: of |[ /-]?)(${MONTH})(?<!one \\w+(?= \\d\\d?\\b))${YEAR}`,
    ([day, month, year]) => dateOf(month, day, year),
  ),
  word('word', `(?!may|mar\\b)(${MONTH})${YEAR}`, ([month, year]) => dateOf(month, '', year)),
  word('word', `(?<=(?:in|of|by|until|mid|next|last)[ -])may${YEAR}`, ([year]) =>
    dateOf('may', '', year),
  ),
  word(
    'word',
    `(?<=the )(${ORDINAL})(?! (?!(?:as|at|of|to|and|in|from|this|next|with|for|i|its?|is|now|please|about|takes?|remind)\\b)[a-z])`,
    ([day = '']) => ({ monthDay: numberOf(day) }),
  ),
  word(
    'weak',
    `(${ORDINAL})(?! (?:one|round|class|lecture|floor|chapter|draft|time|grade|year|edition))|(?<=day (?:the )?)(\\d\\d)(?= at )`,
    ([day, digits = '']) => ({ monthDay: numberOf(day || digits) }),
  ),
  word('word', `(${ORDINAL})(?: day)? of(?= (?:${WHICH} |every |each )month)`, ([day = '']) => ({
    monthDay: numberOf(day),
  })),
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
  word(
    'word',
    `(?:mid|middle of)(?=[ -](?:(?:the |${WHICH} )?month|${MONTH}))(?:[ -](?:the )?month)?`,
    {
      monthDay: 15,
    },
  ),
  word('word', `end of(?= (?:the |${WHICH} )?year)(?: (?:the )?year)?`, {
    month: 12,
    monthDay: 31,
  }),
  word('word', '(?:end|last day) of (?:the |this )?(?:term|semester)', (_groups, scene) =>
    means.endOfTerm(scene),
  ),
  word(
    'word',
    `(${ORDINAL}|last) week of(?= (?:the |${WHICH} )?month| ${MONTH})(?: the month)?`,
    ([nth = '']) => ({
      nthWeek: nth === 'last' ? -1 : numberOf(nth),
    }),
  ),
  word('word', `(${ORDINAL}|last|final) week of (?:the |this )?(?:term|semester)`, ([nth], scene) =>
    means.teachingWeeks([numberOf(nth) || scene.term.weeks], scene),
  ),
  ...[
    word('word', `(?:teaching )?(?:week|wk) ?(${CARDINAL})(?![:.]\\d|${MERIDIEM})`, listedWeeks),
    word(
      'word',
      `(?:teaching )?(?:week|wk)s? ?(?=\\d\\d?[-–]|(?<=s ?))${listOf(CARDINAL)}`,
      listedWeeks,
    ),
    word('weak', `${listOf(ORDINAL)} weeks?`, listedWeeks),
  ],
  word('weak', '(odd|even) weeks', ([parity], scene) =>
    means.alternateWeeks(parity === 'odd' ? 'odd' : 'even', scene),
  ),
  word('word', `eow|end of(?= (?:the |${WHICH} )?week(?!s? \\d))(?: (?:the )?week)?`, {
    weekdays: [5],
    or: { weekdays: [7] },
  }),
  word('word', 'rest of (?:the|this) week', (_groups, { today }) => ({
    date: today,
    days: 8 - dayOfWeekOf(today),
  })),
  word('word', `${WHICH} (?:week|wk)`, ([which = ''], scene) =>
    means.weekFromNow(stepsOf(which), scene),
  ),
  word('word', `week after next|(?<=${WEEKDAY} |weekend )after next`, (_groups, scene) =>
    means.weekFromNow(2, scene),
  ),
  word('word', `(${CARDINAL}) (${WEEKDAY})s from now`, ([count = '', day = '']) => ({
    weekdays: weekdaysOf(day),
    ...means.shiftBy([[numberOf(count) - 1, 'week']]),
  })),
  word('word', `${WHICH} month`, ([which = ''], scene) =>
    means.monthFromNow(stepsOf(which), scene),
  ),
  word('word', `${WHICH} year`, ([which = ''], scene) => means.yearFromNow(stepsOf(which), scene)),
  word('word', POSSESSIVE, ([day = '']) => ({ weekdays: weekdaysOf(day) })),
  word(
    'word',
    `(?!(?:sat|sun|wed)\\b(?![,/]|(?: and| &)? ${WEEKDAY}))${WEEKDAYS}`,
    ([days = '']) => ({
      ...means.onWeekdays(weekdaysOf(days), /and|&|or/.test(days)),
      ...(/days|(?:mon|fri|sat|sun)s\b/.test(days) && means.every(1, 'week')),
    }),
  ),
  word('weak', '((?:m/?)?(?:tu?/?)?(?:w/?)?(?:(?:th|r)/?)?f?)', ([codes = '']) => {
    const weekdays = DAY_CODES.flatMap((code, index) => (code.test(codes) ? index + 1 : []));
    return weekdays.length > 1 && codes !== 'wtf' ? { weekdays, isUsual: true } : undefined;
  }),
  word(
    'word',
    `(${WEEKDAY}|m)${THROUGH}(${WEEKDAY}|f)(?= (?:at |from )?\\d)`,
    ([from = '', to = '']) => means.eachDayThrough(weekdaysOf(from)[0], weekdaysOf(to)[0] ?? 5),
  ),
  word('word', '(?<=(?:on|this|by|every|due|to|until|till?|no) )(sat|sun|wed)', ([day = '']) => ({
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
    `(${ORDINAL}|last) (${WEEKDAY})(?= (?:of|in) (?!next week|week))(?: (?:of|in) the month)?`,
    ([nth = '', day = '']) => ({
      nth: nth === 'last' ? -1 : numberOf(nth),
      weekdays: weekdaysOf(day),
    }),
  ),
  word('word', `next(?= (?:${WEEKDAY}|weekend)\\b)`, (_groups, scene) => ({
    ...means.weekFromNow(1, scene),
    or: means.weekFromNow(0, scene),
  })),
  word('word', `(?:last|past|previous)(?= (?:${WEEKDAY}|weekend)\\b)`, (_groups, scene) =>
    means.weekFromNow(-1, scene),
  ),
  word(
    'word',
    `(${WEEKDAY}) (after|before)(?= (?:${MONTH}|${FESTIVAL_NAMES}|${MOVABLE_FEASTS}))`,
    ([day = '', side]) => ({
      nearestWeekday: (weekdaysOf(day)[0] ?? 0) * (side === 'after' ? 1 : -1),
    }),
  ),
  word(
    'word',
    `(?<=on the |${WEEKDAY} the )(\\d\\d?)(?=$|[,.?!](?!\\d)| at )|(${ORDINAL}) of the month`,
    ([digits, day = '']) => ({
      monthDay: numberOf(digits || day),
    }),
  ),
  word('weak', `(${WEEKDAY})(?:(s)|(?<=\\b\\w{3})\\.)?`, ([day = '', plural]) => ({
    weekdays: weekdaysOf(day),
    ...(plural && means.every(1, 'week')),
  })),
  word('weak', '(?<=:\\d\\d )(20\\d\\d)', ([year]) => yearOf(year)),
  word('word', '(?:week-?end|wke?nd)(s| days?)?', ([plural]) =>
    plural === 's' ? { weekdays: [6, 7], ...means.every(1, 'week') } : means.WEEKEND,
  ),
  ...FESTIVALS.map(([, name, day]) =>
    word('word', `(?:${name})${YEAR}`, ([year]) => ({ ...day, ...yearOf(year) })),
  ),
  word('word', MOVABLE_FEASTS, { ...means.UNREADABLE, isFestival: true }),
];
