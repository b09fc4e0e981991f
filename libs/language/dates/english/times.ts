import * as means from '../meanings';
import { CARDINAL, HOUR_WORD, MINUTE_WORDS, numberOf, numbersOf, ORDINAL } from '../numbers';
import type { PartOfDay, Phrase, Scene, WordRule } from '../phrase';
import { NOT_AFTER_LABEL } from '../written';
import { listOf, MERIDIEM, MONTH, THROUGH, UNIT, weak, WEEKDAY, word } from './patterns';

const HOUR = `(\\d\\d?|${HOUR_WORD})`;
/** A number that counts something, as in "at 5 places", is no hour. */
const NO_NOUN = `(?! ?(?:[%题章页]|${UNIT}|(?:places|points|pages|people|percent|times|tasks?|things?|items?|sessions?|a day|per|each)\\b|${MONTH})|[:./]\\d)`;
const CLOCK = `${HOUR}(?:(?:[:.]| ?(?=\\d\\d${MERIDIEM})| (?=[0-5][05]\\b${NO_NOUN}))(\\d\\d)(?::(\\d\\d))?|[ -](${MINUTE_WORDS})| hundred(?=${MERIDIEM}))?`;
const TO_AN_HOUR = `${THROUGH}(?:\\d\\d?|${HOUR_WORD})`;
const SECTION = '(?:section|period|slot)s?';
const DAY = `(?:${WEEKDAY}s?|today|tonight|tomorrow|tmrw?|weekdays|mwf|tu?th|\\d\\d?(?:st|nd|rd|th)|${MONTH} \\d\\d?|\\d\\d?/\\d\\d?)`;
/** A part of a day follows its day. In "film night on Friday" it is the occasion, not its time. */
const NOT_AN_OCCASION = `(?!(?<=[a-z] (?:morning|evening|night))(?<!(?:${DAY}|\\b(?:every|each|this|the|late|early|at|on|of|and|or|no|today|weekday|weekend)) \\w+),? (?:on |this |next |every |is |${DAY}|${MONTH}|(?<=night )(?:at )?\\d))`;

function clockOf(_: Scene, ...[hour = '', minute, second, spelt, meridiem]: string[]): Phrase {
  const [hours, minutes] = [numberOf(hour), Number(minute) || numberOf(spelt)];
  if (!meridiem || hours > 12)
    return means.clock(hours, minutes, numberOf(second), !hour.startsWith('0'));
  const ofDay = (hours % 12) + (meridiem.includes('p') ? 12 : 0);
  return means.clock(ofDay, minutes, numberOf(second), false);
}

const PARTS_OF_DAY: [string, PartOfDay][] = [
  ['early (?:morning|start)|first thing(?: in the morning)?', 'early'],
  ['(?:late )?morning|before lunch|(?<=no )am(?= sess| stud)', 'morning'],
  ['lunch ?time|(?:at|during) lunch', 'noon'],
  ['(?:early |late )?(?:afternoon|arvo)', 'afternoon'],
  ['after lunch', 'after-lunch'],
  ['(?:early )?eve(?:ning)?|after (?:dinner|dark|work)|dinner ?time', 'evening'],
  ['(?<!(?:movie|game|date|trivia|quiz) )night(?:[ -]?time)?|bed ?time', 'night'],
  ['late[ -](?:at |in the )?(?:night|evening)', 'late'],
  ['day[ -]?time|(?:during|in) the day|before dinner', 'daytime'],
  ['(?:all|whole)[ -]day', 'all-day'],
];

const listedSections: WordRule['read'] = (scene, list) =>
  means.inSections(numbersOf(list, scene.term.sections.length), scene);

/** A number is an hour in these places. */
const CLOCKS = [
  `${CLOCK}(?: ?o'? ?clock)?(${MERIDIEM}| ?[ap]ms)`,
  `${CLOCK}(?: ?o'? ?clock|-?ish)`,
  `(?<=(?:alarm|reminder|meeting|appointment|event) for )${CLOCK}${NO_NOUN}`,
  `(?<=\\bfor )${CLOCK}(?= (?:on |this |next )?${DAY}\\b)${NO_NOUN}`,
  `(?<=\\b(?:${DAY}|morning|afternoon|eve(?:ning)?|night) )(?!(?:1[3-9]|2\\d)$)${CLOCK}$`,
  `(?<=\\b(?:at|at like|around|about|by|until|till?|before|after|past|(?:later|earlier) than) |@ ?)${CLOCK}${NO_NOUN}`,
  `${NOT_AFTER_LABEL}${CLOCK}(?= (?:in the|this) (?:morning|afternoon|evening|night)| at night| tonight)`,
  `${CLOCK}(?= ?(?:[-–]|to|and|until|till?) ?(?:\\d\\d?:\\d\\d|(?:\\d\\d?|${HOUR_WORD})(?:${MERIDIEM}| hundred| ?o'? ?clock)|noon|midnight))`,
  // With no am or pm, two numbers are hours only beside a day or in place of other hours.
  `(?<=\\b${DAY}(?: morning| afternoon| evening| night)?,? |\\b(?:is|now|to) |^)${CLOCK}(?=${TO_AN_HOUR}\\b${NO_NOUN})`,
  `${NOT_AFTER_LABEL}${CLOCK}(?=${TO_AN_HOUR},? (?:on |this |next |every )?${DAY}\\b)`,
  // "At 930", "tomorrow 0900" and "2359 Sunday", but not a year or a house number.
  `(?<=\\bat )([01]?\\d|2[0-3])([0-5]\\d)(?! [a-z]+ (?:st|street|ave|avenue|road)\\b| room)`,
  `(?<=(?:${WEEKDAY}|today|tomorrow) )(?!20[23][1-9])([01]\\d|2[0-3]|\\d(?=h))h?([0-5][05]|59)`,
  `(?<![a-z] )(?!20[23][1-9])([01]\\d|2[0-3]|\\d(?=h))h?([0-5][05]|59)(?= (?:${WEEKDAY}|today|tomorrow)\\b)`,
];
const WEAK_CLOCKS = [
  `(?<!(?:chapter|section|exercise|problem) )(?=\\d\\d?\\.[0-5][05] (?:today|tomorrow))${CLOCK}`,
  `(?<=(?:from|between) |(?:\\d|[ap]m|noon|${HOUR_WORD}) ?(?:[-–]|to|and) ?)${CLOCK}${NO_NOUN}`,
  `(?=${HOUR_WORD}[ -]${MINUTE_WORDS})${CLOCK}`,
];

export const ENGLISH_TIMES: WordRule[] = [
  ...CLOCKS.map((source) => word(source, clockOf)),
  ...WEAK_CLOCKS.map((source) => weak(source, clockOf)),
  word('^(?:right )?now$|now(?= (?:to|until|till) )|(?<=between )now', (scene) => ({
    ...means.thisTime(scene),
    date: scene.today,
  })),
  word('cob|close of business', means.clock(17)),
  weak(`half ${HOUR}${NO_NOUN}`, (scene, hour) => clockOf(scene, hour, '30')),
  word(
    `(half|(?:a )?quarter|(?<=at |^)(?:five|ten|twenty(?:[ -]five)?)|${CARDINAL}(?= min(?:ute)?s (?:past|to)| past))(?: min(?:ute)?s)? (past|to|(?<=quarter )after) ${HOUR}(${MERIDIEM})?`,
    (scene, part, side, hour, meridiem) => {
      const minutes = part === 'half' ? 30 : part.endsWith('quarter') ? 15 : numberOf(part);
      return clockOf(scene, hour, String(side === 'to' ? -minutes : minutes), '', '', meridiem);
    },
  ),
  word('(?:12 ?|twelve )?(?:noon(?:ish)?|mid[ -]?day)', means.clock(12, 0, 0, false)),
  word('(?:12 ?|twelve )?mid[ -]?night', means.MIDNIGHT),
  word('eod|end of (?:the )?day', means.END_OF_DAY),
  weak('end of', means.END_OF_DAY),
  weak('(?:this|same) time', means.thisTime),
  weak(`${SECTION} ${listOf(CARDINAL)}`, listedSections),
  weak(`${listOf(ORDINAL)} ${SECTION}`, listedSections),
  weak(`(first|last) (?:(${CARDINAL}) )?${SECTION}`, (scene, end, count) =>
    means.inSections(
      means.outer(means.sectionsOfPart(-1, scene), numberOf(count) || 1, end === 'last'),
      scene,
    ),
  ),
  ...PARTS_OF_DAY.flatMap(([name, partOfDay]) => [
    word(`(?:(?<=in the |at )|(?=after (?:lunch|dinner)))(?:${name})|(?<=the )(?:${name})(?= of)`, {
      partOfDay,
    }),
    weak(`(?:${name})(s)?${NOT_AN_OCCASION}`, (_, plural) => ({
      partOfDay,
      ...(plural && { isUsual: true }),
    })),
  ]),
];
