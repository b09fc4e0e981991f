export const WEEK = '(?:周|星期|礼拜)';
export const TO = '[-–—~到至]';
/** Not in the middle of a number. */
export const WHOLE = '(?<![\\d.第零一二两三四五六七八九十百])';
