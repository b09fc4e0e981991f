import { rule, type WordRule } from '../phrase';
import { joint, weak } from './patterns';
import { DAY_WORDS } from './days';
import { LENGTH_WORDS } from './lengths';
import { TIME_WORDS } from './times';

export const ENGLISH: WordRule[] = [
  ...DAY_WORDS,
  ...TIME_WORDS,
  ...LENGTH_WORDS,
  weak('before|by|no later than', { before: true }),
  rule('glue', '(?<=\\bmid)-'),
  joint('to', 'to|(?<=between .{1,30})and'),
  joint('to', "until|'?till?|through|thru", { edge: 'end' }),
  joint('glue', 'from|starting|beginning', { edge: 'start' }),
  joint('glue', 'at|on|in|of|the|this|coming|upcoming|around|about|between|(?<=at )like'),
];
