import { CARDINAL, CHINESE_NUMBER as N, numberOf } from '../../dates/numbers';
import { entry, type Entry } from './token';

const EN_AMOUNT = `(${CARDINAL}|a)`;

function amount(kind: 'count' | 'gap', source: string, valueOf = (said: number) => said): Entry {
  return entry(source, ([word = '1']) => {
    const value = valueOf(word === 'a' ? 1 : numberOf(word));
    return value > 0 ? { kind, value } : undefined;
  });
}

const withDaysBetween = (freeDays: number): number => freeDays + 1;

/** A gap is the least difference of dates: 2 is "every other day". */
export const AMOUNTS: Entry[] = [
  amount('count', `(${N})[个项次条件场门科样]课?`),
  amount('count', '([俩仨])'),
  amount('count', `(${CARDINAL})(?: times)?`),
  amount('count', 'once|single'),
  amount('count', 'twice', () => 2),

  amount('gap', '每?[间相]?隔开?(?:至少)?[一1]?天(?:[学排来看做]?一[次个])?', withDaysBetween),
  amount('gap', `(?:间隔|相隔|相差|隔开|(?<!每)隔)(?:至少|不少于)?(${N})天(?:以上)?`, (days) =>
    Math.max(days, 2),
  ),
  amount('gap', `(?:中间|之间)(?:至少|要)*(?:空出?|留出?|休息)(${N})天`, withDaysBetween),
  amount('gap', `每?(?![一1]天)(${N})天(?:最多)?(?:学|排|复习)?一[次个]`),
  amount('gap', 'every (?:other|second) day|alternate days', withDaysBetween),
  amount('gap', `(?:once )?every (${CARDINAL}) days`),
  amount('gap', `${EN_AMOUNT}(?: or more|\\+)? days? apart`),
  amount(
    'gap',
    `${EN_AMOUNT} (?:(?:free|rest|clear|full) days?|days? off) (?:in )?between`,
    withDaysBetween,
  ),
  amount('gap', '(?:a|one|1)[ -]day (?:gap |break |rest |off )?(?:in )?between', withDaysBetween),
  amount('gap', `(?:gap of (?:at least )?)(${CARDINAL}) days(?: between)?`),
  amount('gap', `(${CARDINAL})[ -]day gap(?: between)?`),
];
