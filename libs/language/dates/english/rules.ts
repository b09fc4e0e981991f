import { rule, type WordRule } from '../phrase';
import { word } from './patterns';
import { DAY_WORDS } from './days';
import { LENGTH_WORDS } from './lengths';
import { TIME_WORDS } from './times';

export const ENGLISH: WordRule[] = [
  ...DAY_WORDS,
  ...TIME_WORDS,
  ...LENGTH_WORDS,
  word('weak', 'before|by|no later than', { before: true }),
  rule('glue', '(?<=\\bmid)-'),
  word('to', 'to|(?<=between .{1,30})and'),
  word('to', "until|'?till?|through|thru", { edge: 'end' }),
  word('glue', 'from|starting|beginning', { edge: 'start' }),
  word('glue', 'at|on|in|of|the|this|coming|upcoming|around|about|between|(?<=at )like'),
];
