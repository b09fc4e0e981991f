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
  word('to', 'to|until|till|through|(?<=between .{1,30})and'),
  word('glue', 'at|on|in|of|the|this|coming|upcoming|around|about|from|between|starting'),
];
