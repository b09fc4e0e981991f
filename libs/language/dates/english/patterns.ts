import { type Meaning, type Role, rule, type WordRule } from '../phrase';

export const word = (role: Role, source: string, meaning?: Meaning): WordRule =>
  rule(role, `(?<![a-z\\d])(?:${source})(?![a-z\\d])`, meaning);

export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|' +
  'sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])\\.?';
export const WEEKDAY =
  '(?:mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|' +
  'sat(?:urday)?|sun(?:day)?)';
export const MERIDIEM = '(?: ?[ap]\\.? ?m\\b\\.?|[ap]\\b)';
export const UNIT =
  '(?:sec(?:ond)?|min(?:ute)?|(?<=\\d)m|h(?:ou)?r|h|day|week|fortnight|month|year)s?(?![a-z])';
