import { range } from '#collections';
import { numbered } from '#contracts/words/import-notes';
import { MAX_COLUMNS, MAX_ROWS } from '../../files/table';
import { columnsOf } from '../columns';
import { linesOf } from '../course-block';
import { headerOf } from '../list-header';
import type { Reader, Row } from '../reader';
import { rowsOfCells } from './plain-list';

const MAX_TITLE_LINES = 40;
const MAX_UNKNOWN_HEADERS = 6;

const isHeaderCell = (line: string): boolean => columnsOf([line]).size > 0;

/** Where the header may start and end: on one line with tabs, or on a line for each of its cells. */
function headerSpans(cells: string[]): [start: number, end: number][] {
  const first = cells.slice(0, MAX_TITLE_LINES).findIndex(isHeaderCell);
  const isValue = (cell: string, at: number): boolean => at > first && /\d/.test(cell);
  const last = cells
    .slice(0, Math.min(cells.findIndex(isValue), MAX_COLUMNS))
    .findLastIndex(isHeaderCell);
  if (first < 0 || last <= first) return [];
  return range(0, MAX_UNKNOWN_HEADERS).flatMap((more) =>
    range(Math.max(0, first - MAX_UNKNOWN_HEADERS), first).map((start): [number, number] => [
      start,
      last + 1 + more,
    ]),
  );
}

/** Every row must fill every column, so the right width is the one at which each column holds one kind of thing. */
function isRegular(rows: string[][], header: string[]): boolean {
  const columns = columnsOf(header);
  const all = (column: Parameters<typeof columns.get>[0], looks: RegExp): boolean =>
    rows.every((row) => !columns.has(column) || looks.test(row[columns.get(column) ?? 0] ?? ''));
  const number = /[\d一二三四五六七八九十]|tba/i;
  return (
    all('name', /\p{L}/u) &&
    all('day', /^\D{1,30}$|^\D{0,2}[1-7]$/) &&
    (['when', 'start', 'sections', 'weeks', 'dates'] as const).every((column) =>
      all(column, number),
    )
  );
}

/** A list that was pasted with each cell on a line of its own. */
export const stackedList: Reader = {
  format: 'stacked-list',
  read({ text, json }) {
    const cells = json.length > 0 ? [] : linesOf(text.replaceAll('\t', '\n')).slice(0, MAX_ROWS);
    for (const [start, end] of headerSpans(cells)) {
      const [header, body, width] = [
        headerOf(cells.slice(start, end)),
        cells.slice(end),
        end - start,
      ];
      if (!header || body.length === 0 || body.length % width !== 0) continue;
      const rows = range(0, body.length / width - 1).map((at) =>
        body.slice(at * width, (at + 1) * width),
      );
      if (!isRegular(rows, header.cells)) continue;
      return {
        rows: rows.flatMap((row, at): Row[] => rowsOfCells(numbered('row', at), row, header)),
      };
    }
    return undefined;
  },
};
