import { range } from '#collections';
import { type Cell, placeIn, type Table, textsOf } from '../files/table';
import { orElse } from '../files/unreadable';
import { parseDays } from '../grammar/days';
import { folded } from '../grammar/spelling';
import { labelsOf, spanning } from './grid-labels';
import { type BellRow, type Findings, NO_FIXED_TIME, type Row } from './reader';

const MIN_DAYS_IN_HEADER = 3;
const MAX_GRID_ROWS = 200;
const MAX_HEADING_LENGTH = 30;
const DAY_HEADING =
  /^(?:(?:星期|礼拜|[周週]) ?[一二三四五六日天七1-7]|[一二三四五六日]$|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b)/i;
const REMARKS = /^(备注|其[它他]课程|实践课程?|notes?\b|remarks?\b)/i;

/** A cell under a weekday, with what the headings of its rows say. */
export interface GridCell extends Cell, Pick<Row, 'where' | 'day' | 'sections' | 'times'> {}

export function dayNamedBy(heading: string): number | undefined {
  if (heading.length > MAX_HEADING_LENGTH) return undefined;
  const name = DAY_HEADING.exec(folded(heading).trim())?.[0];
  if (name === undefined) return undefined;
  return orElse(
    () => parseDays(name)[0],
    () => undefined,
  );
}

function daysByColumn(row: Cell[]): Map<number, number> {
  const days = row.flatMap(({ text }, column) => {
    const day = dayNamedBy(text);
    return day === undefined ? [] : [[column, day] as const];
  });
  return new Set(days.map(([, day]) => day)).size >= MIN_DAYS_IN_HEADER
    ? new Map(days)
    : new Map<number, number>();
}

export function transposed(table: Table): Table {
  if (table.rows.length > MAX_GRID_ROWS) return { ...table, rows: [] };
  const width = Math.max(0, ...table.rows.map(({ length }) => length));
  const rows = range(0, width - 1).map((column) =>
    table.rows.map((row) => row[column] ?? { text: '' }),
  );
  return { name: [table.name, 'turned on its side'].filter(Boolean).join(' '), rows };
}

interface Grid {
  cells: GridCell[];
  bells: BellRow[];
  remarks: Row[];
}

function gridIn(table: Table): Grid | undefined {
  if (table.rows.length > MAX_GRID_ROWS) return undefined;
  const headerIndex = table.rows.findIndex((row) => daysByColumn(row).size > 0);
  const days = daysByColumn(table.rows[headerIndex] ?? []);
  if (days.size === 0) return undefined;

  const firstDayColumn = Math.min(...days.keys());
  const isHeading = (_: Cell, column: number): boolean =>
    firstDayColumn > 0 ? column < firstDayColumn : !days.has(column);
  const labels = labelsOf(table.rows.map((row) => textsOf(row.filter(isHeading))));
  const grid: Grid = { cells: [], bells: [], remarks: [] };
  table.rows.forEach((row, index) => {
    if (index <= headerIndex || daysByColumn(row).size > 0) return;
    const [heading = '', ...words] = textsOf(row);
    if (REMARKS.test(heading)) {
      const name = [heading.replace(REMARKS, ''), ...words].join(' ').replace(/^[\s:：]+/, '');
      if (name) grid.remarks.push({ where: placeIn(table, index), name, fault: NO_FIXED_TIME });
      return;
    }
    const { sections, times } = labels[index] ?? {};
    if (sections && times) grid.bells.push({ sections, times });
    for (const [column, day] of days) {
      const cell = row[column];
      if (!cell?.text.trim() || table.rows[index - 1]?.[column] === cell) continue;
      let end = index + 1;
      while (table.rows[end]?.[column] === cell) end += 1;
      const covered = labels.slice(index, end);
      const where = placeIn(table, index, `column ${column + 1}`);
      grid.cells.push({ ...cell, where, day: String(day), ...spanning(covered) });
    }
  });
  return grid;
}

/** Reads the tables that have weekdays across the top, if `isOwn` knows one of their cells. */
export function readGrids(
  tables: Table[],
  isOwn: (cell: GridCell) => boolean,
  rowsOf: (cell: GridCell) => Row[],
): Findings | undefined {
  const grids = tables
    .flatMap((table) => gridIn(table) ?? [])
    .filter(({ cells }) => cells.some(isOwn));
  if (grids.length === 0) return undefined;
  return {
    rows: grids.flatMap(({ cells, remarks }) => [...cells.flatMap(rowsOf), ...remarks]),
    bells: grids.flatMap(({ bells }) => bells),
  };
}

/** A course in a cell, at the cell's own day and time unless it says otherwise. */
export function rowIn(cell: GridCell, found: Omit<Row, 'where'>): Row {
  const { where, day, sections, times } = cell;
  const hasOwnTime = (found.sections ?? found.times) !== undefined;
  return { ...found, where, day, ...(!hasOwnTime && { sections, times }) };
}
