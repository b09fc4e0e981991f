import { CHINESE_NUMBER as N } from '../numbers';

export const WEEK = '(?:周|星期|礼拜)';
export const TO = '[-–—~到至]';
/** As in 3-4, 14、15和17 or 一三五. */
export const LIST = `(${N}(?:[二三四五六七八九]{1,4}十?|十二)?(?:[-–~到至、,/和与及]第?${N}){0,15})`;
/** Not in the middle of a number. */
export const WHOLE = '(?<![\\d.第])(?:(?=\\d)|(?<![零一二两三四五六七八九十百]))';
