import type { ColumnName, TableSample } from '#contracts/schedule/timetable';
import { type Table, textsOf } from '../../files/table';
import { clipped } from '../../files/unreadable';
import { type Column, columnsOf } from '../columns';
import type { Reader } from '../reader';
import { rowsOfList } from './plain-list';

const SAMPLE_ROWS = 6;
const SAMPLE_CHARACTERS = 80;
const MIN_COLUMNS = 2;

const COLUMNS: Record<ColumnName, Column> = {
  name: 'name',
  day: 'day',
  time: 'when',
  start: 'start',
  end: 'end',
  sections: 'sections',
  weeks: 'weeks',
  dates: 'dates',
  first_date: 'firstDate',
  last_date: 'lastDate',
  location: 'location',
  teacher: 'teacher',
  status: 'status',
};

const fullRowsOf = ({ rows }: Table): Table['rows'] =>
  rows.filter((row) => textsOf(row).length >= MIN_COLUMNS);

function largest(tables: Table[]): Table | undefined {
  const sizeOf = (table: Table): number => fullRowsOf(table).flatMap(textsOf).length;
  return tables.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/** The first rows of the table that `namedColumns` would read. */
export function sampleOf(tables: Table[]): TableSample | undefined {
  const table = largest(tables);
  const rows = (table ? fullRowsOf(table) : [])
    .slice(0, SAMPLE_ROWS)
    .map((row) => row.map(({ text }) => clipped(text.trim(), SAMPLE_CHARACTERS)));
  if (rows.length === 0) return undefined;

  const [known] = rows.map(columnsOf).sort((a, b) => b.size - a.size);
  const names = Object.keys(COLUMNS) as ColumnName[];
  const width = Math.max(...rows.map((row) => row.findLastIndex(Boolean) + 1));
  const columns = Array.from(
    { length: width },
    (_, at) => names.find((name) => known?.get(COLUMNS[name]) === at) ?? '',
  );
  return { rows, columns };
}

/** A list whose columns the student has named, in order. Those left blank are not looked at. */
export function namedColumns(names: (ColumnName | '')[]): Reader {
  const columns = new Map(
    names.flatMap((name, at) => (name ? [[COLUMNS[name], at] as const] : [])),
  );
  return {
    format: 'named-columns',
    read({ tables }) {
      const table = largest(tables);
      if (!table) return undefined;
      // The rows above the first one with a number in its time are titles and headers.
      const times = [...columns].filter(([column]) => /when|start|sections/.test(column));
      const first = table.rows.findIndex((row) =>
        times.some(([, at]) => /[\d一二三四五六七八九十]/.test(row[at]?.text ?? '')),
      );
      const rows = table.rows.map((row, index) =>
        index < first ? [] : row.map((cell, at) => (names[at] ? cell : { text: '' })),
      );
      return { rows: rowsOfList({ ...table, rows }, { columns, cells: names }) };
    },
  };
}
