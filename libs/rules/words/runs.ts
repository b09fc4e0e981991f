import type { LocalDate } from '#contracts/values';
import { addDays } from '#time/dates';

export type Run<Value> = [first: Value, last: Value];

function runsOf<Value extends number | string>(
  values: readonly Value[],
  next: (value: Value) => Value,
): Run<Value>[] {
  const runs: Run<Value>[] = [];
  for (const value of [...new Set(values)].sort((a, b) => (a < b ? -1 : 1))) {
    const run = runs.at(-1);
    if (run && next(run[1]) === value) run[1] = value;
    else runs.push([value, value]);
  }
  return runs;
}

export const runsOfNumbers = (numbers: readonly number[]): Run<number>[] =>
  runsOf(numbers, (number) => number + 1);

export const runsOfDates = (dates: readonly LocalDate[]): Run<LocalDate>[] =>
  runsOf(dates, (date) => addDays(date, 1));

/** Such as "1-4" and "7". */
export function numberRanges(numbers: readonly number[]): string[] {
  return runsOfNumbers(numbers).map((run) => [...new Set(run)].join('-'));
}
