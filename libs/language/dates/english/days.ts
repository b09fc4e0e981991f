import { range } from '#collections';
import { dayOfWeekOf } from '#time/dates';
import { FESTIVALS } from '../festivals';
import * as means from '../meanings';
import { CARDINAL, numberOf, ORDINAL } from '../numbers';
import type { Meaning, Phrase, WordRule } from '../phrase';
import { listOf, MERIDIEM, MONTH, THROUGH, weak, WEEKDAY, word } from './patterns';

const WEEKDAYS = `(${WEEKDAY}s?(?:(?:,? and |, ?| ?[/&+] ?| or | )${WEEKDAY}s?\\b){0,6})`;
const DAY_CODES = ['m', 'tu|t(?!h)', 'w', 'th|r', 'f'].map((code) => new RegExp(code));
/** "Before thursdays class" lacks its apostrophe. */
const POSSESSIVE = `(?<=(?:before|for|after|in|by|of|about|next|this) )(${WEEKDAY})s(?= (?:class|lecture|lab|seminar|meeting|appointment|event|party|game|exam|test))`;
const DAY = `(${ORDINAL}|\\d\\d?(?![:.]?\\d|${MERIDIEM})|${CARDINAL}(?<!\\d))`;
const YEAR = "(?:(?:,? ?|[-/]| (?:in|of) )((?:19|20)\\d\\d|'\\d\\d))?";
const WHICH = '(this coming|this|current|next|following|coming|upcoming|last|previous)';
const A_MONTH = `(?=[ -](?:(?:the |${WHICH} |every |each )?month|${MONTH}))(?:[ -](?:the )?month)?`;
/** Each of these changes the time beside it, in a way that is not fixed or that we do not work out. */
const UNCLEAR = [
  `(?:${ORDINAL}|last|${CARDINAL}) (?:week|work|working|business) ?days?`,
  '(?:second|next)[ -](?:to[ -])?last|next(?= next)|(?<=(?:hour|day|week) )or (?:two|three)',
  `(?:early|late|mid|(?:start|beginning|middle) of)(?= (?:${WHICH} week|week \\d|${MONTH}(?! ?\\d)))`,
  `(?<=the )(?:week (?:of|commencing)(?= ${MONTH} \\d| (?:the )?\\d)|${WEEKDAY} (?:before|after)(?! next))`,
  '(?:first|second) half of|last weekend(?= of| in)|a week(?= last)',
  `not(?= (?:this|next|before|until) )`,
];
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

const daysIn = (...[count, unit]: string[]): number =>
  (numberOf(count) || (count === 'few' ? 3 : 2)) * (unit === 'day' ? 1 : 7);
const nthOf = (nth: string): number => (nth === 'last' ? -1 : numberOf(nth));
const monthDay: Meaning = (_, ...days) => ({ monthDay: numberOf(days.find(Boolean)) });
const weekday: Meaning = (_, day) => ({ weekdays: weekdaysOf(day) });

const yearOf = (year = ''): Phrase => (year ? { year: Number(year.replace("'", '20')) } : {});

const dateOf = (month = '', day = '', year = ''): Phrase => ({
  month: monthOf(month),
  ...(day && { monthDay: numberOf(day) }),
  ...yearOf(year),
});

export const ENGLISH_DAYS: WordRule[] = [
  word('todays?|tdy|2day|(?<=after |from )this day', (scene) => means.dayFromToday(0, scene)),
  word('tomm?orr?ows?|tmrw?|tmw|tomoz|2morr?ow?', (scene) => means.dayFromToday(1, scene)),
  word(
    `(?:except(?: for)?|(?<=(?:every ?\\w+|daily|weekdays) )but(?: not)?)(?: on)? (weekends?|${WEEKDAYS})`,
    (_, days) => ({ except: days.startsWith('week') ? [6, 7] : weekdaysOf(days) }),
  ),
  word('next(?= morning)', (scene) => means.dayFromToday(1, scene)),
  word('yesterday', (scene) => means.dayFromToday(-1, scene)),
  word('this(?= (?:morning|afternoon|evening|noon))', ({ today }) => ({ date: today })),
  word('toni(?:ght|te)', ({ today }) => ({ date: today, partOfDay: 'night' })),
  word('last night', (scene) => ({ ...means.dayFromToday(-1, scene), partOfDay: 'night' })),
  word(`(?:next|coming|following) (${CARDINAL}|few|couple(?: of)?) (day|week)s`, (scene, ...run) =>
    means.daysAhead(daysIn(...run), scene),
  ),
  word(`(?:past|last|previous) (${CARDINAL}) (day|week)s`, (scene, ...run) =>
    means.daysBehind(daysIn(...run), scene),
  ),
  word(
    `(?<=(?:${MONTH} \\d\\d?(?:st|nd|rd|th)?|\\d(?:st|nd|rd|th)) and )${DAY}(?=$|,| (?:at|from|and) )`,
    monthDay,
  ),
  word(`(?<=${MONTH} \\d\\d?(?:st|nd|rd|th)?${THROUGH})${DAY}(?! ?(?:of )?${MONTH})`, monthDay),
  word(
    `${DAY}(?=(?:${THROUGH}| and )(?:the )?${DAY}(?: of)? (${MONTH})${YEAR})`,
    (_, day, _skipped, month, year) => dateOf(month, day, year),
  ),
  word(
    `(?<=in )(20\\d\\d)(?! [a-z]+s\\b)|(20\\d\\d)[/-]?(?= ?(?:\\d\\d?[ /-])?${MONTH})`,
    (_, year, leading) => ({ year: Number(year || leading) }),
  ),
  word(`(last|next)(?= (${MONTH}))`, (scene, which, month) =>
    means.yearOfMonth(monthOf(month), which === 'last', scene),
  ),
  weak('q([1-4])', (_, nth) => means.quarter(Number(nth))),
  word(`(${MONTH})[ /-]?(?:the )?${DAY}${YEAR}`, (_, month, day, year) => dateOf(month, day, year)),
  word(
    `${DAY}(?: day)?(?: of |[ /-]?)(${MONTH})(?<!one \\w+(?= \\d\\d?\\b))${YEAR}`,
    (_, day, month, year) => dateOf(month, day, year),
  ),
  word(`(?<!(?:with|call|meet) )(?!may|mar\\b)(${MONTH})${YEAR}`, (_, month, year) =>
    dateOf(month, '', year),
  ),
  word(`(?<=(?:in|of|by|until|mid|next|last)[ -])may${YEAR}`, (_, year) => dateOf('may', '', year)),
  word(
    `(?<=the )(${ORDINAL})(?! (?!(?:as|at|of|to|and|or|in|instead|from|this|next|with|for|i|its?|is|now|please|ok(?:ay)?|thanks|about|takes?|remind|not|so|but|need|want|will|gonna|should|maybe|like|that'?s)\\b)[a-z])|(?<=due (?:on )?the )(${ORDINAL})(?! (?:week|day|class|${WEEKDAY})\\b)`,
    monthDay,
  ),
  weak(
    `(${ORDINAL})(?! (?:one|round|class|lecture|floor|chapter|draft|time|grade|year|edition))|(?<=day (?:the )?)(\\d\\d)(?= at )`,
    monthDay,
  ),
  word(`(${ORDINAL})(?: day)? of(?= (?:${WHICH} |every |each )month)`, monthDay),
  word(`(?:end|last day) of${A_MONTH}`, { monthDay: -1 }),
  word(`(?:start|beginning|first day) of${A_MONTH}`, { monthDay: 1 }),
  word(`(?:mid|middle of)${A_MONTH}`, { monthDay: 15 }),
  word(`end of(?= (?:the |${WHICH} )?year)(?: (?:the )?year)?`, { month: 12, monthDay: 31 }),
  word('(?:end|last day) of (?:the |this )?(?:term|semester)', means.endOfTerm),
  word(
    `(${ORDINAL}|last) week of(?= (?:the |${WHICH} )?month| ${MONTH})(?: the month)?`,
    (_, nth) => ({ nthWeek: nthOf(nth) }),
  ),
  word(`(${ORDINAL}|last|final) week of (?:the |this )?(?:term|semester)`, (scene, nth) =>
    means.teachingWeeks([numberOf(nth) || scene.term.weeks], scene),
  ),
  word(
    `(?:teaching )?(?:week|wk) ?(${CARDINAL})(?![:.]\\d|${MERIDIEM}| [a-z ]+ due (?:on |by )?${WEEKDAY})`,
    means.listedWeeks,
  ),
  word(
    `(?:teaching )?(?:week|wk)s? ?(?=\\d\\d?[-–]|(?<=s ?))${listOf(CARDINAL)}`,
    means.listedWeeks,
  ),
  weak(`${listOf(ORDINAL)} weeks?`, means.listedWeeks),
  weak('(?:odd|(even)) weeks', means.alternateWeeks),
  word(`eow|end of(?= (?:the |${WHICH} )?week(?!s \\d))(?: (?:the )?week(?! \\d))?`, {
    weekdays: [5],
    or: { weekdays: [7] },
  }),
  word('rest of (?:the|this) week', ({ today }) => ({ date: today, days: 8 - dayOfWeekOf(today) })),
  word(`${WHICH} (?:week|wk)`, (scene, which) => means.weekFromNow(stepsOf(which), scene)),
  word(`week after next|(?<=${WEEKDAY} |weekend )after next`, (scene) =>
    means.weekFromNow(2, scene),
  ),
  word(`(${CARDINAL}) (${WEEKDAY})s from now`, (_, count, day) => ({
    weekdays: weekdaysOf(day),
    ...means.shiftBy([[numberOf(count) - 1, 'week']]),
  })),
  word(`${WHICH} month`, (scene, which) => means.monthFromNow(stepsOf(which), scene)),
  word(`${WHICH} year`, (scene, which) => means.yearFromNow(stepsOf(which), scene)),
  word(`alternate (${WEEKDAY})s`, (_, day) => ({
    weekdays: weekdaysOf(day),
    ...means.every(2, 'week'),
  })),
  word(`(?:for the )?next (${CARDINAL}) (${WEEKDAY})s`, (_, count, day) => ({
    weekdays: weekdaysOf(day),
    count: numberOf(count),
    ...means.every(1, 'week'),
  })),
  word(POSSESSIVE, weekday),
  // In "this weekend, Friday to Sunday" the days say it more exactly.
  word(`weekend(?=[,:]? \\(?(?:from )?(?:fri|sat|sun))`, {}),
  word(`(?!(?:sat|sun|wed)\\b(?![,/]|(?: and| &)? ${WEEKDAY}))${WEEKDAYS}`, (_, days) => ({
    ...means.onWeekdays(weekdaysOf(days), /and|&|or/.test(days)),
    ...(/days|(?:mon|fri|sat|sun)s\b/.test(days) && means.every(1, 'week')),
  })),
  weak('((?:m/?)?(?:tu?/?)?(?:w/?)?(?:(?:th|r)/?)?f?)', (_, codes) => {
    const weekdays = DAY_CODES.flatMap((code, index) => (code.test(codes) ? index + 1 : []));
    return weekdays.length > 1 && codes !== 'wtf' ? { weekdays, isUsual: true } : undefined;
  }),
  word(
    `(${WEEKDAY}|m)${THROUGH}(${WEEKDAY}|f)(?:(?= (?:at |from )?${CARDINAL})|(?<=[-–]\\d\\d?(?:[ap]m)? .{3,22}))`,
    (_, from, to) => means.eachDayThrough(weekdaysOf(from)[0], weekdaysOf(to)[0] ?? 5),
  ),
  word('(?<=(?:on|this|by|every|due|to|until|till?|no) )(sat|sun|wed)', weekday),
  word(`(?<=every )(${WEEKDAY}) ?(?:to|through|-) ?(${WEEKDAY})`, (_, from, to) => ({
    weekdays: range(weekdaysOf(from)[0] ?? 1, weekdaysOf(to)[0] ?? 7),
  })),
  word(
    `(${ORDINAL}|last) (${WEEKDAY})(?= (?:of|in) (?!next week|week))(?: (?:of|in) the month)?`,
    (_, nth, day) => ({ nth: nthOf(nth), weekdays: weekdaysOf(day) }),
  ),
  word(`next(?= (?:${WEEKDAY}s?|weekend)\\b)`, (scene) => ({
    ...means.weekFromNow(1, scene),
    or: means.weekFromNow(0, scene),
  })),
  word(`(?:last|past|previous)(?= (?:${WEEKDAY}|weekend)\\b)`, (scene) =>
    means.weekFromNow(-1, scene),
  ),
  word(
    `(${WEEKDAY}) (after|before)(?= (?:${MONTH}|the ${ORDINAL}|${FESTIVAL_NAMES}|${MOVABLE_FEASTS}))`,
    (_, day, side) => ({ nearestWeekday: (weekdaysOf(day)[0] ?? 0) * (side === 'after' ? 1 : -1) }),
  ),
  word(
    `(?<=on the |${WEEKDAY} the )(\\d\\d?)(?=$|[,.?!](?!\\d)| at )|(${ORDINAL}) of the month`,
    monthDay,
  ),
  weak(`(${WEEKDAY})(?:(s)|(?<=\\b\\w{3})\\.)?`, (_, day, plural) => ({
    weekdays: weekdaysOf(day),
    ...(plural && means.every(1, 'week')),
  })),
  weak('(?<=:\\d\\d )(20\\d\\d)', (_, year) => yearOf(year)),
  word('(?:week-?end|wke?nd)(s| days?)?', (_, plural) =>
    plural === 's' ? { weekdays: [6, 7], ...means.every(1, 'week') } : means.WEEKEND,
  ),
  ...FESTIVALS.map(([, name, day]) =>
    word(`(?:${name})${YEAR}`, (_, year) => ({ ...day, ...yearOf(year) })),
  ),
  word(MOVABLE_FEASTS, { ...means.UNREADABLE, isFestival: true }),
  ...UNCLEAR.map((words) => weak(words, means.UNREADABLE)),
];
