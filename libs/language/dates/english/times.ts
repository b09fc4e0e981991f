import * as means from '../meanings';
import { CARDINAL, numberOf, HOUR_WORD, MINUTE_WORDS, numbersOf, ORDINAL } from '../numbers';
import { type PartOfDay, type Phrase, type WordRule } from '../phrase';
import { NOT_AFTER_LABEL } from '../written';
import { listOf, MERIDIEM, MONTH, THROUGH, UNIT, WEEKDAY, word } from './patterns';

const HOUR = `(\\d\\d?|${HOUR_WORD})`;
const CLOCK = `${HOUR}(?:(?:[:.]| ?(?=\\d\\d${MERIDIEM}))(\\d\\d)(?::(\\d\\d))?|[ -](${MINUTE_WORDS}))?`;
/** A number that counts something, as in "at 5 places", is no hour. */
const NO_NOUN = `(?! ?(?:%|${UNIT}|(?:places|points|pages|people|percent|times|tasks?|things?|items?|sessions?|a day|per|each)\\b|${MONTH})|[:./]\\d)`;
const TO_AN_HOUR = `${THROUGH}(?:\\d\\d?|${HOUR_WORD})`;
/** In "parents evening on the 30th" the evening is the occasion, not its time. */
const NOT_AN_OCCASION = `(?!(?<=\\w (?:evening|night))(?<!(?:${WEEKDAY}|tomorrow|every|this|the|late|early|at) \\w+) on )`;
const SECTION = '(?:section|period|slot)s?';
const DAY = `(?:${WEEKDAY}s?|today|tonight|tomorrow|tmrw?|weekdays|mwf|tu?th|\\d\\d?(?:st|nd|rd|th)|${MONTH} \\d\\d?)`;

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
  ['early (?:morning|start)|first thing(?: in the morning)?', 'early'],
  ['(?:late )?morning|before lunch|(?<=no )am(?= sess| stud)', 'morning'],
  ['lunch ?time|at lunch', 'noon'],
  ['(?:early |late )?(?:afternoon|arvo)', 'afternoon'],
  ['after lunch', 'after-lunch'],
  ['(?:early )?eve(?:ning)?|after (?:dinner|dark)|dinner ?time', 'evening'],
  ['(?<!(?:movie|game|date|trivia|quiz|mic|karaoke|pizza) )night(?:[ -]?time)?|bed ?time', 'night'],
  ['late[ -](?:at |in the )?(?:night|evening)', 'late'],
  ['day[ -]?time|(?:during|in) the day|before dinner', 'daytime'],
  ['(?:all|whole)[ -]day', 'all-day'],
];

const listedSections: WordRule['read'] = ([list = ''], scene) =>
  means.inSections(numbersOf(list, scene.term.sections.length), scene);

export const TIME_WORDS: WordRule[] = [
  word('word', `${CLOCK}(?: ?o'? ?clock)?(${MERIDIEM}| ?[ap]ms)`, clockOf),
  word('word', `${CLOCK}(?: ?o'? ?clock|-?ish)`, clockOf),
  word(
    'word',
    `(?<=\\bat )([01]\\d|2[0-3])([0-5]\\d)(?! [a-z]+ (?:st|street|ave|avenue|road)\\b)`,
    ([hour, minute]) => means.clock(Number(hour), Number(minute), 0, false),
  ),
  word('word', `(?<=(?:alarm|reminder|meeting|appointment|event) for )${CLOCK}${NO_NOUN}`, clockOf),
  word('word', `(?<=\\b(?:${DAY}|morning|afternoon|evening|night) )${CLOCK}$`, clockOf),
  // With no am or pm, two numbers are hours only beside a day or in place of other hours.
  word(
    'word',
    `(?<=\\b${DAY},? |\\b(?:is|now|to) |^)${CLOCK}(?=${TO_AN_HOUR}\\b${NO_NOUN})`,
    clockOf,
  ),
  word(
    'word',
    `${NOT_AFTER_LABEL}${CLOCK}(?=${TO_AN_HOUR},? (?:on |this |next |every )?${DAY}\\b)`,
    clockOf,
  ),
  word(
    'word',
    '^(?:right )?now$|now(?= (?:to|until|till) )|(?<=between )now',
    (_groups, scene) => ({
      ...means.thisTime(scene),
      date: scene.today,
    }),
  ),
  word(
    'weak',
    `(?<!(?:chapter|section|exercise|problem) )(?=\\d\\d?\\.[0-5][05] (?:today|tomorrow))${CLOCK}`,
    clockOf,
  ),
  word('word', 'cob|close of business', means.clock(17)),
  word(
    'word',
    `(?<=\\b(?:at|at like|around|about|by|until|till?|before|after|past|(?:later|earlier) than) |@ ?)${CLOCK}${NO_NOUN}`,
    clockOf,
  ),
  word(
    'word',
    `${CLOCK}(?= (?:in the|this) (?:morning|afternoon|evening|night)| at night| tonight)`,
    clockOf,
  ),
  word(
    'word',
    `${CLOCK}(?= ?(?:[-–]|to|and|until|till?) ?(?:\\d\\d?:\\d\\d|(?:\\d\\d?|${HOUR_WORD})(?:${MERIDIEM}| ?o'? ?clock)|noon|midnight))`,
    clockOf,
  ),
  word(
    'weak',
    `(?<=(?:from|between) |(?:\\d|[ap]m|noon|${HOUR_WORD}) ?(?:[-–]|to|and) ?)${CLOCK}${NO_NOUN}`,
    clockOf,
  ),
  word('weak', `(?=${HOUR_WORD}[ -]${MINUTE_WORDS})${CLOCK}`, clockOf),
  word(
    'word',
    `(half|(?:a )?quarter|(?<=at |^)(?:five|ten|twenty(?:[ -]five)?)|${CARDINAL}(?= min(?:ute)?s (?:past|to)| past))(?: min(?:ute)?s)? (past|to) ${HOUR}(${MERIDIEM})?`,
    ([part = '', side, hour = '', meridiem = '']) => {
      const minutes = part === 'half' ? 30 : part.endsWith('quarter') ? 15 : numberOf(part);
      return clockOf([hour, String(side === 'to' ? -minutes : minutes), '', '', meridiem]);
    },
  ),
  word('word', '(?:12 ?|twelve )?(?:noon(?:ish)?|mid[ -]?day)', means.clock(12, 0, 0, false)),
  word('word', '(?:12 ?|twelve )?mid[ -]?night', means.MIDNIGHT),
  word('word', 'eod|end of (?:the )?day', means.END_OF_DAY),
  word('weak', 'end of', means.END_OF_DAY),
  word('weak', '(?:this|same) time', (_groups, scene) => means.thisTime(scene)),
  word('weak', `${SECTION} ${listOf(CARDINAL)}`, listedSections),
  word('weak', `${listOf(ORDINAL)} ${SECTION}`, listedSections),
  word('weak', `(first|last) (?:(${CARDINAL}) )?${SECTION}`, ([end, count], scene) =>
    means.outerSections((numberOf(count) || 1) * (end === 'last' ? -1 : 1), scene),
  ),
  ...PARTS_OF_DAY.flatMap(([name, partOfDay]) => [
    word(
      'word',
      `(?:(?<=in the |at )|(?=after (?:lunch|dinner)))(?:${name})|(?<=the )(?:${name})(?= of)`,
      { partOfDay },
    ),
    word('weak', `(?:${name})(s)?${NOT_AN_OCCASION}`, ([plural]) => ({
      partOfDay,
      ...(plural && { isUsual: true }),
    })),
  ]),
];
