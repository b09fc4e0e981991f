import { folded } from '../grammar/spelling';
import type { Row } from './reader';

const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/;
const LAST_MONTH = 12;

const partsOf = (date = ''): string[] => YEAR_LAST.exec(folded(date).trim())?.slice(1) ?? [];

/** `5/10/2026` says nothing alone, but a `23/9/2026` elsewhere in the file does, and so do dots. */
export function withDatesInOneOrder(rows: Row[]): Row[] {
  const dates = rows.flatMap(({ date, lastDate }) => [partsOf(date), partsOf(lastDate)]);
  const isDayFirst = dates.some(([first, mark]) => Number(first) > LAST_MONTH || mark === '.');
  const isMonthFirst = dates.some(([, , second]) => Number(second) > LAST_MONTH);
  if (isDayFirst === isMonthFirst) return rows;

  const yearFirst = (date: string | undefined): string | undefined => {
    const [first, , second, year] = partsOf(date);
    if (year === undefined) return date;
    return (isDayFirst ? [year, second, first] : [year, first, second]).join('-');
  };
  return rows.map((row) => ({
    ...row,
    date: yearFirst(row.date),
    lastDate: yearFirst(row.lastDate),
  }));
}
