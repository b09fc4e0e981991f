import * as means from '../meanings';
import { CARDINAL, englishNumber as numberOf, HOUR_WORD, MINUTE_WORDS } from '../numbers';
import { type PartOfDay, type Phrase, type WordRule } from '../phrase';
import { MERIDIEM, MONTH, UNIT, word } from './patterns';

const HOUR = `(\\d\\d?|${HOUR_WORD})`;
const CLOCK = `${HOUR}(?:(?:[:.]| ?(?=\\d\\d${MERIDIEM}))(\\d\\d)(?::(\\d\\d))?|[ -](${MINUTE_WORDS}))?`;
/** A number that counts something, as in "at 5 places", is no hour. */
const NO_NOUN = `(?! ?(?:%|${UNIT}|(?:places|points|pages|people|percent|times)\\b|${MONTH})|[:./]\\d)`;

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
  ['morning|first thing(?! in)', 'morning'],
  ['lunch ?time|at lunch', 'noon'],
  ['afternoon|after lunch', 'afternoon'],
  ['evening|after dinner|dinner ?time', 'evening'],
  ['night|bed ?time', 'night'],
];

export const TIME_WORDS: WordRule[] = [
  word('word', `${CLOCK}(?: ?o'? ?clock)?(${MERIDIEM})`, clockOf),
  word('word', `${CLOCK}(?: ?o'? ?clock|-?ish)`, clockOf),
  word(
    'word',
    `(?<=\\bat )([01]\\d|2[0-3])([0-5]\\d)(?! [a-z]+ (?:st|street|ave|avenue|road)\\b)`,
    ([hour, minute]) => means.clock(Number(hour), Number(minute), 0, false),
  ),
  word('word', `(?<=(?:alarm|reminder) for )${CLOCK}${NO_NOUN}`, clockOf),
  word('word', `(?<=(?:today|tomorrow|tonight|morning|afternoon|evening) )${CLOCK}$`, clockOf),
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
  word('word', `(?<=\\b(?:at|around|about|by|until|till|before) )${CLOCK}${NO_NOUN}`, clockOf),
  word(
    'word',
    `${CLOCK}(?= (?:in the|this) (?:morning|afternoon|evening|night)| at night| tonight)`,
    clockOf,
  ),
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
    `(half|(?:a )?quarter|(?<=at |^)(?:five|ten|twenty(?:[ -]five)?)|${CARDINAL}(?= min(?:ute)?s (?:past|to)| past))(?: min(?:ute)?s)? (past|to) ${HOUR}(${MERIDIEM})?`,
    ([part = '', side, hour = '', meridiem = '']) => {
      const minutes = part === 'half' ? 30 : part.endsWith('quarter') ? 15 : numberOf(part);
      return clockOf([hour, String(side === 'to' ? -minutes : minutes), '', '', meridiem]);
    },
  ),
  word('word', '(?:12 ?)?(?:noon(?:ish)?|mid[ -]?day)', means.clock(12, 0, 0, false)),
  word('word', '(?:12 ?)?mid[ -]?night', means.MIDNIGHT),
  word('word', 'eod|end of (?:the )?day', means.END_OF_DAY),
  word('weak', 'end of', means.END_OF_DAY),
  word('weak', '(?:this|same) time', (_groups, scene) => means.thisTime(scene)),
  word(
    'weak',
    `(?:sections?|periods?) (\\d\\d?)(?: ?(?:[-–]|to|and) ?(\\d\\d?))?`,
    ([first, last], scene) => means.sections(Number(first), Number(last || first), scene),
  ),
  ...PARTS_OF_DAY.flatMap(([name, partOfDay]) => [
    word('weak', `(?:early |late )?(?:${name})s?`, { partOfDay }),
    word('word', `(?<=in the |at )(?:${name})`, { partOfDay }),
  ]),
];
