import type { RuleOf } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import { addDays, daysBetween } from '#time/dates';
import { DAY_MINUTES, dateOfMinute, minuteOn } from '#time/span';
import { without } from '#time/span-sets';
import { wholeCalendar } from '../calendar';
import type { Loosening, RuleKind } from '../kind';
import * as zh from '../words/chinese';
import * as en from '../words/english';

const SHIFTS_IN_DAYS = [1, 2, 3, 4, 7, 14, 28];
export const SIZE_PER_DAY = 2;

/** Ever further dates from one date towards a limit, which is the last of them. */
export function shiftedDates(
  from: LocalDate,
  limit: LocalDate,
  direction: 1 | -1,
): { date: LocalDate; size: number }[] {
  const room = direction * daysBetween(from, limit);
  return [...SHIFTS_IN_DAYS.filter((shift) => shift < room), room]
    .filter((shift) => shift > 0)
    .map((shift) => ({ date: addDays(from, direction * shift), size: shift * SIZE_PER_DAY }));
}

/** The item lies within the dates, both included. */
export const between: RuleKind<RuleOf<'between'>> = {
  describe: ({ from, to }) => ({
    en: [from && `from ${en.date(from)}`, to && `by ${en.date(to)}`].filter(Boolean).join(', '),
    zh: [from && `最早${zh.date(from)}开始`, to && `最晚${zh.date(to)}完成`]
      .filter(Boolean)
      .join('、'),
  }),

  closedTime: ({ from, to }, calendar) => {
    const start = from ? minuteOn(from) : -Infinity;
    const end = to ? minuteOn(to) + DAY_MINUTES : Infinity;
    return without([wholeCalendar(calendar)], [{ start, end }]);
  },

  replaces: ({ from, to }, earlier) => Boolean((from ?? !earlier.from) && (to ?? !earlier.to)),

  isLooser: ({ from, to }, earlier) =>
    Boolean(to && earlier.to && to > earlier.to) ||
    Boolean(from && earlier.from && from < earlier.from),

  loosenings: (rule, { unfit }): Loosening[] => {
    const earliest = dateOfMinute(Math.min(...unfit.map(({ window }) => window.start)));
    const latest = dateOfMinute(Math.max(...unfit.map(({ window }) => window.end)) - 1);
    const later = rule.to ? shiftedDates(rule.to, latest, 1) : [];
    const earlier = rule.from ? shiftedDates(rule.from, earliest, -1) : [];
    return [
      ...later.map(({ date, size }) => ({
        words: {
          en: `move the deadline to ${en.date(date)}`,
          zh: `把截止日期推迟到${zh.date(date)}`,
        },
        rule: { ...rule, to: date },
        size,
      })),
      ...earlier.map(({ date, size }) => ({
        words: { en: `start from ${en.date(date)}`, zh: `提前到${zh.date(date)}开始` },
        rule: { ...rule, from: date },
        size,
      })),
    ];
  },
};
