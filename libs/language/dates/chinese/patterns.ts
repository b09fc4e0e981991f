import { CHINESE_NUMBER as N } from '../numbers';
import { rule, weak, type WordRule } from '../phrase';

export const WEEK = '(?:周|星期|礼拜)';
export const TO = '[-–—~到至]';
/** As in 3-4, 14、15和17 or 一三五. */
export const LIST = `(${N}(?:[二三四五六七八九]{1,4}十?|十二)?(?:[-–~到至、,/和与及]第?${N}){0,15})`;
/** Not in the middle of a number. */
export const WHOLE = '(?<![\\d.第])(?:(?=\\d)|(?<![零一二两三四五六七八九十百]))';

export const CHINESE_JOINTS: WordRule[] = [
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
