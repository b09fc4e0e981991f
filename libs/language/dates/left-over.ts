import { blanked, type TextSpan } from '../patterns';
import { folded } from '../spelling';
import { WEEK } from './chinese/patterns';
import { CARDINAL, CHINESE_NUMBER as N, ORDINAL } from './numbers';

// A word about time that no rule took means that the reading is wrong, however good the rest looks.

const TIME_WORD = [
  '\\b(?:every(?! ?(?:one|body|thing))\\w*|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|tomorrow)\\b',
  '\\b(?:o.?clock|[ap]\\.m|(?<!i )[ap]m|noon|midnight|thousand (?:and|twenty|\\w+teen)|two thousand|recurring|repeat(?:s|ing|ed)|biweekly|at \\w+teen|whole (?:week|month))\\b',
  `\\b(?:${CARDINAL}|${ORDINAL}|next|last|each|few|couple(?: of)?) ?(?:min(?:ute)?|h(?:ou)?r|day|week|month)s?\\b`,
  `\\d:\\d\\d|每[个隔]?(?:${N}|[天日周月年晚早]|星期)|${WEEK}[一二三四五六日]|(?!一点)${N}点(?!建议|要求)|[几]个?(?:天|周|小时)`,
].join('|');
const ANYWHERE = new RegExp(TIME_WORD);

const GLUE = '(?:[ ,]|\\b(?:of|the|in|on|at|from|after|before)\\b|的)*';
const JUST_BEFORE = new RegExp(
  `(?:${TIME_WORD}|\\b(?:${ORDINAL}(?: \\w+day)? of|(?:day|week|month)s? (?:of|from|after)|except)|除了)${GLUE}$`,
);
const JUST_AFTER = new RegExp(
  `^${GLUE}(?:${TIME_WORD}|except|(?:after|before) (?:next|last)\\b|[除以之]外|(?:month|week)\\b(?<=(?:of|in) the \\w+))`,
);

export const hasTimeWord = (foldedText: string): boolean => ANYWHERE.test(foldedText);

/** Whether such a word stands right beside these spans. `read` is all that rules took. */
export function touchesTimeWord(text: string, spans: TextSpan[], read: TextSpan[]): boolean {
  const rest = blanked(folded(text), read, '#');
  return spans.some(
    ({ start, end }) => JUST_BEFORE.test(rest.slice(0, start)) || JUST_AFTER.test(rest.slice(end)),
  );
}
