import { rule, type WordRule, weak } from '../phrase';
import { DAY_WORDS } from './days';
import { LENGTH_WORDS } from './lengths';
import { TIME_WORDS } from './times';

export const CHINESE: WordRule[] = [
  ...DAY_WORDS,
  ...TIME_WORDS,
  ...LENGTH_WORDS,
  weak(
    '[之以]前|(?<![提往目])前(?![半往去来台端面进])|截止到|截至|最晚|最迟|不晚于|结束前|[之以]内|内(?![容部科存])',
    { before: true },
  ),
  rule('since', '(?:开始|起)(?=[, ]*(?:每|天天))'),
  rule('to', '到|至'),
  rule('to', '一?直到|(?:坚持|持续)到', { edge: 'end' }),
  rule('glue', '从现在(?:开始|起)|从', { edge: 'start' }),
  rule(
    'glue',
    '的|在|开始|起(?![床来飞草])|(?<=[到至])(?:第二天|[次翌]日)|大约|大概|左右|那天|当天',
  ),
];
