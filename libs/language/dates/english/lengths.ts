import * as means from '../meanings';
import { CARDINAL, numberOf, ORDINAL } from '../numbers';
import type { Phrase, WordRule } from '../phrase';
import { MERIDIEM, MONTH, UNIT, weak, WEEKDAY, word } from './patterns';

const AMOUNT = `(?:(?:a )?half(?: an?)? |(?:a )?quarter of an |(?:a )?couple (?:of )?|an? (?:extra )?|another |(?<![a-z\\d] )(?=hour and a half)|\\d{1,4}\\.\\d\\d? ?|${CARDINAL}(?:-?ish)?[ -]?)(?:and a half )?(?:more |extra )?${UNIT}(?: and a half)?`;
export const LENGTH = `(${AMOUNT}(?:(?: and | ?(?!an? ))${AMOUNT}){0,2})`;

const UNITS: means.Unit[] = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'];
function unitOf(text: string): means.Unit {
  if (/\dms?$/.test(text)) return 'minute';
  const name = /(sec|min|h|day|w|month|year)[a-z]*( and a half)?$/.exec(text)?.[1] ?? 'week';
  return text.includes('fortnight')
    ? 'week'
    : (UNITS.find((unit) => unit.startsWith(name)) ?? 'day');
}

function countOf(amount: string): number {
  if (/^(?:a )?half/.test(amount)) return 0.5;
  if (amount.includes('quarter')) return 0.25;
  const count = amount.includes('couple')
    ? 2
    : /^(?:an?|another|hour) /.test(amount)
      ? 1
      : numberOf(amount.replace(new RegExp(`\\b${UNIT}`), ''));
  return (count + (amount.includes('a half') ? 0.5 : 0)) * (amount.includes('fortnight') ? 2 : 1);
}

export function shiftOf(length: string, sign = 1): Phrase {
  const amounts = length.match(new RegExp(AMOUNT, 'g')) ?? [];
  return means.shiftBy(
    amounts.map((amount) => [countOf(amount), unitOf(amount)]),
    sign,
  );
}

const ADVERBS: Record<string, means.Unit> = {
  hourly: 'hour',
  daily: 'day',
  weekly: 'week',
  monthly: 'month',
};

const { ahead, ago, within, lasting } = means.usesOfLength(shiftOf);

export const ENGLISH_LENGTHS: WordRule[] = [
  word(`(?:in|after) (?:about )?${LENGTH}(?:'s?)?(?: time)?`, ahead),
  word('(?<=(?:remind|ping|wake) me (?:up )?)in ([1-5][05]|5)(?= to |$)', (_, minutes) =>
    shiftOf(`${minutes} min`),
  ),
  word(`(?<=(?:alarm|timer|reminder) )for ${LENGTH}(?! before| from)`, ahead),
  weak(`for (?:(?<=(?:every|daily|days) .*)the next )?${LENGTH}(?! before| from)`, lasting),
  word('within the (?:next )?hour|in the next hour', { ...shiftOf('an hour'), before: true }),
  word(`(?:within|in(?= the next \\S+ (?:min|hour))) (?:the next )?${LENGTH}`, within),
  word(`(?:in )?${LENGTH} (?:from now|later)`, ({ today }, length) => ({
    ...shiftOf(length),
    ...(!/\b(sec|min|h)/.test(length.replace(/half|\d/g, ' ')) && { date: today }),
  })),
  word(`${LENGTH} ago`, ago),
  weak(`(?:in )?${LENGTH} (?:from|after)(?!$)`, ahead),
  weak(`(?<!in |for )(a week|a fortnight) (?:on|this)(?= ${WEEKDAY})`, ahead),
  weak(`${LENGTH} before(?= (?:\\d\\d?(?::|${MERIDIEM})|noon|midnight))`, ago),
  weak(`(?<!remind me )((?:an?|${CARDINAL}) (?:day|week|month)s?) before`, (_, length) => ({
    ...shiftOf(length, -1),
    needsDay: true,
  })),
  word('(?<!(?:an?|one) )(day|week) (after|before)', (_, unit, side) => ({
    ...shiftOf(`a ${unit}`, side === 'after' ? 1 : -1),
    needsDay: true,
  })),
  word(`(?:every|each) (other |${CARDINAL} )?(${UNIT})`, (_, count, unit) => {
    const interval = count === 'other ' ? 2 : numberOf(count) || 1;
    return means.every(interval * (unit.startsWith('fort') ? 2 : 1), unitOf(unit));
  }),
  word(`(?:every|each)( other)?(?= (?:${WEEKDAY}s?|weekend)\\b)`, (_, other) =>
    means.every(other ? 2 : 1, 'week'),
  ),
  word('everyday|(?:every|each)(?= (?:morning|afternoon|evening|night))', means.every(1, 'day')),
  word(`every(?= (?:${ORDINAL}|last) ${WEEKDAY} (?:of|in) the month)`, means.every(1, 'month')),
  word(`every(?= ${MONTH} \\w)`, means.every(1, 'year')),
  word('every(?= \\d\\d?(?:st|nd|rd|th)(?! [a-z]+day))', means.every(1, 'month')),
  word(
    `(?<!(?:in|for|half|what|have|take|by|after|within) )(?:once )?(?:an?|per) (day|night|week|month)(?! (?:from|after|before|ago|later|off?|on|this|early|ahead|in|out|trip)\\b)`,
    (_, unit) => means.every(1, unit === 'night' ? 'day' : unitOf(unit)),
  ),
  word(
    `(twice|${CARDINAL}(?= ?x| times| days))(?: ?x| times| days)?(?: a | per |/)(day|week)`,
    (_, count, unit) => (unit === 'week' ? means.timesAWeek(numberOf(count)) : means.UNREADABLE),
  ),
  word('(?:(?:every|each) )?(?:week|work|working|school) ?days?', means.EVERY_WORKDAY),
  weak('(?:during |in |(?<=to ))the (?:work ?)?week(?! \\d| after| of)', means.EVERY_WORKDAY),
  word('(?<!(?:the|my|our) )(hourly|daily|weekly|monthly|yearly|annually)', (_, adverb) =>
    means.every(1, ADVERBS[adverb] ?? 'year'),
  ),
  weak(`(?<=(?:${WEEKDAY}|tomorrow) )week(?=$|[,.]| at )`, shiftOf('a week')),
  word('(?<=the )(?:night|evening) before', {
    ...shiftOf('a day', -1),
    needsDay: true,
    partOfDay: 'evening',
  }),
  word('(?:next|following) day', shiftOf('a day')),
  word('bi-?weekly|fortnightly', means.every(2, 'week')),
  weak(`(${CARDINAL}) times`, (_, count) => ({ count: numberOf(count) })),
];
