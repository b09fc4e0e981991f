import type { RuleOf } from '#contracts/planning/rule';
import type { LocalDate } from '#contracts/values';
import type { Grid } from '../grid';
import { ALL_SECTIONS } from '../sections';
import { dateInWords } from '../wording';
import type { RuleKind } from './rule-kind';

const SHIFTS_IN_DAYS = [1, 2, 3, 4, 7, 14, 28];
const SIZE_PER_DAY = 2;

/** Ever further dates from a day towards a limit, which is the last of them. */
export function shiftedDates(
  grid: Grid,
  day: number,
  limit: number,
): { date: LocalDate; size: number }[] {
  const room = Math.abs(limit - day);
  return [...SHIFTS_IN_DAYS.filter((shift) => shift < room), room]
    .filter((shift) => shift > 0)
    .map((shift) => ({
      date: grid.dateOf(day + Math.sign(limit - day) * shift),
      size: shift * SIZE_PER_DAY,
    }));
}

function daysOf({ from, to }: RuleOf<'between'>, grid: Grid): [number, number] {
  return [from ? grid.dayOn(from) : 0, to ? grid.dayOn(to) : grid.dayCount];
}

/** The item lies within the dates, both included. */
export const between: RuleKind<RuleOf<'between'>> = {
  describe: ({ from, to }) =>
    [from && `from ${dateInWords(from)}`, to && `by ${dateInWords(to)}`].filter(Boolean).join(', '),

  closedTime: (rule, grid) => {
    const [first, last] = daysOf(rule, grid);
    return new Uint16Array(grid.dayCount).map((_, day) =>
      day < first || day > last ? ALL_SECTIONS : 0,
    );
  },

  loosenings: (rule, { grid, misfits, say }) => {
    const [first, last] = daysOf(rule, grid);
    const earliest = Math.min(first, ...misfits.map(({ firstDay }) => firstDay));
    const latest = Math.max(last, ...misfits.map(({ lastDay }) => lastDay));
    return [
      ...shiftedDates(grid, last, latest).map(({ date, size }) => ({
        text: say.finishLater(date),
        rule: { ...rule, to: date },
        size,
      })),
      ...shiftedDates(grid, first, earliest).map(({ date, size }) => ({
        text: say.startEarlier(date),
        rule: { ...rule, from: date },
        size,
      })),
    ];
  },
};
