import { range } from '#collections';
import { type Columns, columnsOf, isAside } from './columns';
import { type DayColumns, dayColumnsOf } from './grid-header';

export interface Header {
  columns: Columns;
  cells: string[];
  /** In a list that has a column for each weekday. */
  days?: DayColumns;
}

export function headerOf(cells: string[]): Header | undefined {
  const columns = columnsOf(cells);
  if (!columns.has('name') && !columns.has('title')) return undefined;
  const days = dayColumnsOf(cells.map((text) => ({ text })));
  // A grid has a word in its corner too, but no more than that.
  if (days.size > 0)
    return columns.size > 1 || cells.length > days.size + 1 ? { columns, cells, days } : undefined;
  const saysWhen = (['day', 'when', 'dates', 'firstDate'] as const).some((one) => columns.has(one));
  return saysWhen || (columns.has('start') && columns.has('end')) ? { columns, cells } : undefined;
}

/** A header in two rows, such as 上课时间 over 星期 and 节次, that has lost its merged cells. */
export function withSubheadings(header: Header | undefined, cells: string[]): Header | undefined {
  const count = cells.filter(Boolean).length;
  if (!header || count < 2 || columnsOf(cells).size < count) return undefined;
  const width = Math.max(cells.length, header.cells.length);
  const headingAt = (at: number): string => [cells[at], header.cells[at]].find(Boolean) ?? '';
  return headerOf(range(0, width - 1).map(headingAt));
}

/** The positions of the columns that are read. */
export function knownColumnsOf({ columns, days }: Header): Set<number> {
  return new Set([...columns.values(), ...(days?.keys() ?? [])]);
}

/** The cells of a row that no column takes, but for those that are known to be about something else. */
export function otherCells(cells: string[], header: Header): string[] {
  const used = new Set([...knownColumnsOf(header)].map((index) => cells[index]));
  return cells.filter((text, index) => !used.has(text) && !isAside(header.cells[index] ?? ''));
}
