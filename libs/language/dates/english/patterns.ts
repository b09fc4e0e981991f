import { type Meaning, type Role, rule, type WordRule } from '../phrase';

const joint = (role: Role, source: string, meaning?: Meaning): WordRule =>
  rule(role, `(?<![a-z\\d])(?:${source})(?:'s)?(?![a-z\\d])`, meaning);
export const word = (source: string, meaning: Meaning): WordRule => joint('word', source, meaning);
export const weak = (source: string, meaning: Meaning): WordRule => joint('weak', source, meaning);

export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|' +
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\\.?';
export const WEEKDAY =
  '(?:mon(?:day)?|tue(?:s|sday)?|wed(?:s|n?e?n?sday)?|thu(?:rs?|rsday)?|fri(?:day)?|' +
  'sat(?:[ue]rday)?|sun(?:day)?)';
export const MERIDIEM = '(?: ?[ap]\\.? ?m\\b(?:(?<=\\. ?m)\\.)?|(?:a| ?p)\\b(?!\\.? ?\\d|-))';
export const THROUGH = ' ?(?:[-–]|to|until|till?|through|thru) ?';
/** As in "3-4" and "14, 15 and 17". */
export const listOf = (number: string): string =>
  `(${number}(?:(?: ?[-–,&/] ?|,? (?:and|or|to|through|thru) )${number}(?![:.]\\d|${MERIDIEM}))*)(?![:.]\\d|${MERIDIEM})`;
export const UNIT =
  '(?:sec(?:ond)?|min(?:ute)?|(?<=\\d)m|h(?:ou)?r|h|day|week|wk|fortnight|month|year)s?(?![a-z])';

export const ENGLISH_JOINTS: WordRule[] = [
  weak('before|by|no later than', { before: true }),
  rule('glue', '(?<=\\bmid)-'),
  joint('to', 'to|(?<=between .{1,30})and'),
  joint('to', "until|'?till?|through|thru", { edge: 'end' }),
  joint('glue', 'from|starting|beginning', { edge: 'start' }),
  joint('glue', 'at|on|in|of|the|this|coming|upcoming|around|about|between|(?<=at )like'),
];
