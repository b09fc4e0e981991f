import { range } from '#collections';
import { note, numbered, placeWithin } from '#contracts/words/import-notes';
import { minuteOfDay } from '#time/span';
import { type Cell, placeIn, type Table, textsOf } from '../files/table';
import { ifReadable } from '../files/unreadable';
import { NOON, parseClockTimes } from '../grammar/clock';
import { type DayColumns, dayColumnsOf } from './grid-header';
import { isShort, type Label, labelsOf, spanning } from './grid-labels';
import { type BellRow, type Findings, NO_FIXED_TIME, type Row } from './reader';

const MAX_GRID_ROWS = 200;
const MIN_LESSONS_TO_JUDGE_BY = 3;
const REMARKS = /^(备注|其[它他]课程|实践课程?|notes?\b|remarks?\b)/i;

/** A cell under a weekday, with what the headings of its rows say. */
export interface GridCell
  extends Cell, Pick<Row, 'where' | 'day' | 'sections' | 'times' | 'doubt'> {
  headings: string[];
}

type HeaderReader = (row: Cell[]) => DayColumns;

export function transposed(table: Table): Table {
  if (table.rows.length > MAX_GRID_ROWS) return { ...table, rows: [] };
  const width = Math.max(0, ...table.rows.map(({ length }) => length));
  const rows = range(0, width - 1).map((column) =>
    table.rows.map((row) => row[column] ?? { text: '' }),
  );
  const titles = table.rows.filter((row) => textsOf(row).length === 1).flatMap(textsOf);
  return {
    name: placeWithin(table.name, note('turned')),
    heading: [table.heading ?? '', ...titles].join('\n'),
    rows,
  };
}

interface Grid {
  cells: GridCell[];
  bells: BellRow[];
  remarks: Row[];
  titles: string[];
}

interface Band {
  index: number;
  row: Cell[];
  headings: string[];
  label: Label;
}

/**
 * The cells of one column, each with the rows that it covers. Where one heading has several rows,
 * as when a sheet gives name, teacher and room a row each, their cells are the lines of one.
 */
function cellsDown(bands: Band[], column: number): { cell: Cell; covered: Band[] }[] {
  const found: { cell: Cell; last: Cell; covered: Band[] }[] = [];
  let opener: Band | undefined;
  bands.forEach((band, at) => {
    const { sections, times } = band.label;
    const isSameTime = opener?.label.sections === sections && opener?.label.times === times;
    if (!isSameTime && ((sections ?? times) || band.headings.length > 0)) opener = band;
    const [cell, open] = [band.row[column], found.at(-1)];
    if (!cell?.text.trim()) return;
    const goesOn = open?.covered.some(({ index }) => index >= (opener?.index ?? Infinity));
    if (open && open.last === cell && open.covered.at(-1) === bands[at - 1])
      open.covered.push(band);
    else if (open && goesOn && !cell.element) {
      open.cell = { text: `${open.cell.text}\n${cell.text}` };
      open.last = cell;
      open.covered.push(band);
    } else
      found.push({
        cell,
        last: cell,
        covered: [...(opener && opener !== band ? [opener] : []), band],
      });
  });
  return found;
}

/** Saved as text, a merged cell keeps only its first row: every lesson is then short, above a blank. */
function hasLostMerges(bands: Band[], columns: number[]): boolean {
  const timed = bands.filter(({ label }) => label.sections ?? label.times);
  const lessons = timed.flatMap(({ row, label }, at) =>
    columns
      .filter((column) => row[column]?.text.trim())
      .map((column) => ({ label, below: timed[at + 1]?.row, column })),
  );
  return (
    lessons.length >= MIN_LESSONS_TO_JUDGE_BY &&
    lessons.every(
      ({ label, below, column }) => isShort(label) && below && !below[column]?.text.trim(),
    )
  );
}

function gridIn(table: Table, headerOf: HeaderReader): Grid | undefined {
  if (table.rows.length > MAX_GRID_ROWS) return undefined;
  const headerIndex = table.rows.findIndex((row) => headerOf(row).size > 0);
  const days = headerOf(table.rows[headerIndex] ?? []);
  if (days.size === 0) return undefined;

  const firstDayColumn = Math.min(...days.keys());
  const isHeading = (_: Cell, column: number): boolean =>
    firstDayColumn > 0 ? column < firstDayColumn : !days.has(column);
  const remarks: Row[] = [];
  const body = table.rows.flatMap((row, index) => {
    if (index <= headerIndex || headerOf(row).size > 0) return [];
    const [heading = '', ...words] = textsOf(row);
    if (!REMARKS.test(heading)) return [{ index, row, headings: textsOf(row.filter(isHeading)) }];
    const name = [heading.replace(REMARKS, ''), ...words].join(' ').replace(/^[\s:：]+/, '');
    if (name) remarks.push({ where: placeIn(table, index), name, fault: NO_FIXED_TIME });
    return [];
  });
  const labels = labelsOf(body.map(({ headings }) => headings));
  const bands = body.map((band, at) => ({ ...band, label: labels[at] ?? {} }));

  const doubt = hasLostMerges(bands, [...days.keys()]) ? note('merges-in-doubt') : undefined;
  const cells = [...days].flatMap(([column, day]) =>
    cellsDown(bands, column).map(({ cell, covered }) => ({
      ...cell,
      where: placeWithin(placeIn(table, covered[0]?.index ?? 0), numbered('column', column)),
      day: String(day),
      doubt,
      headings: covered.flatMap(({ headings }) => headings),
      ...spanning(covered.map(({ label }) => label)),
    })),
  );
  const above = table.rows.slice(0, headerIndex + 1).flatMap(textsOf);
  return {
    cells,
    bells: labels.flatMap(({ sections, times }) =>
      sections && times ? [{ sections, times }] : [],
    ),
    remarks,
    titles: [...(table.heading?.split('\n') ?? []), ...above].map((text) =>
      text.replaceAll('\n', ' '),
    ),
  };
}

/** Reads the tables that have weekdays across the top, if `isOwn` knows one of their cells. */
export function readGrids(
  tables: Table[],
  isOwn: (cell: GridCell) => boolean,
  rowsOf: (cell: GridCell) => Row[],
  headerOf: HeaderReader = dayColumnsOf,
): Findings | undefined {
  const grids = tables
    .flatMap((table) => gridIn(table, headerOf) ?? [])
    .filter(({ cells }) => cells.some(isOwn));
  if (grids.length === 0) return undefined;
  return {
    rows: grids.flatMap(({ cells, remarks }) => [...cells.flatMap(rowsOf), ...remarks]),
    bells: grids.flatMap(({ bells }) => bells),
    titles: grids.flatMap(({ titles }) => titles),
  };
}

/** `6:00-9:00` in the row of 18:00. */
function inHalfOfRow(own: string, ofRow = ''): string {
  const [start, rowStart] = [own, ofRow].map(
    (text) => ifReadable(() => parseClockTimes(text))?.start,
  );
  if (!start || !rowStart) return own;
  return Math.abs(minuteOfDay(start) + NOON - minuteOfDay(rowStart)) <= 60 ? `${own} pm` : own;
}

/** A course in a cell, at the cell's own day and time unless it says otherwise. */
export function rowIn(cell: Omit<GridCell, 'headings'>, found: Omit<Row, 'where'>): Row {
  const { where, day, sections, times, doubt } = cell;
  if (found.times) return { ...found, where, day, times: inHalfOfRow(found.times, times) };
  return { ...found, where, day, ...(found.sections === undefined && { sections, times, doubt }) };
}
