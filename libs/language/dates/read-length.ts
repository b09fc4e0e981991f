import { DAY_MINUTES } from '#time/span';
import type { TextSpan } from '../patterns';
import { folded } from '../spelling';
import * as chinese from './chinese/lengths';
import * as english from './english/lengths';
import { MONTH } from './english/patterns';
import { CARDINAL } from './numbers';
import { NOT_AFTER_LABEL } from './written';

export interface Length extends TextSpan {
  minutes: number;
  /** It is in days or weeks, and so is no amount of work. */
  isInDays: boolean;
}

/** Of "2-3 hours" and 两三个小时 the longer counts, since work more often overruns. */
const OR_LESS = `(?:(?<!/|${MONTH} )${NOT_AFTER_LABEL}(?:${CARDINAL}|[一两三四五六七八])(?: ?[-~到至] ?| (?:to|or) )|[一两三四五六七八](?=[两三四五六七八九]))?`;
const LENGTHS = [
  { source: `(?<![a-z\\d.:])${OR_LESS}(\\d\\d?h\\d\\d\\b|${english.LENGTH})`, ...english },
  {
    source: `(?<![\\d.点:十月第])${OR_LESS}${chinese.AMOUNTS}(?<![^时]{3}分|^.{0,2}分)`,
    ...chinese,
  },
].map(({ source, shiftOf }) => ({ pattern: new RegExp(source, 'g'), shiftOf }));

/** Each length of time in a text, such as "an hour and a half" or 三天, in order. */
export function lengthsIn(text: string): Length[] {
  const found = LENGTHS.flatMap(({ pattern, shiftOf }) =>
    [...folded(text).matchAll(pattern)].flatMap(({ 0: all, 1: words = '', index }) => {
      const { shift } = shiftOf(words.replace(/(?<=\dh\d\d)$/, 'm'));
      const minutes = shift && !shift.months ? shift.days * DAY_MINUTES + shift.seconds / 60 : 0;
      const span = { start: index, end: index + all.length };
      if (minutes < 1) return [];
      return {
        ...span,
        minutes: Math.round(minutes),
        isInDays: Boolean(shift?.days) || /天|day/.test(words),
      };
    }),
  ).sort((a, b) => a.start - b.start || b.end - a.end);
  return found.filter((one, index) => found.slice(0, index).every(({ end }) => end <= one.start));
}
