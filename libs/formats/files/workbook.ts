import { type CellObject, read, SSF, type WorkSheet } from '@e965/xlsx';
import { zipSync } from 'fflate';
import { note } from '#contracts/words/import-notes';
import { clockTimeOf, DAY_MINUTES } from '#time/span';
import { unpacked } from './archive';
import { fileKindOf } from './file-kind';
import { type Cell, CellLayout, MAX_COLUMNS, MAX_ROWS, type Table, withoutHoles } from './table';
import { parsing } from './unreadable';

const WORKBOOK_PART = /(\.xml|\.rels|\.bin|^mimetype)$/i;

const numberFormats = SSF as {
  is_date(format: string): boolean;
  format(format: string, serial: number, options: { date1904: boolean }): string;
};

/** Dates and times are spelled one way, whatever the locale of the program that saved them. */
function textOf({ t: type, v: value, z: format, w: shown }: CellObject, date1904: boolean): string {
  if (type === 'e') return shown ?? '';
  if (typeof value !== 'number' || !numberFormats.is_date(String(format ?? ''))) {
    return String(value ?? '').replace(/\r\n?/g, '\n');
  }
  const fields = String(format).replace(/\[\$[^\]]*\]|"[^"]*"/g, '');
  const clock = clockTimeOf(Math.round((Math.abs(value) % 1) * DAY_MINUTES));
  if (value < 1 || !/[dy]/i.test(fields)) return clock;
  const date = numberFormats.format(/d/i.test(fields) ? 'yyyy-mm-dd' : 'mmm-yy', value, {
    date1904,
  });
  return /h/i.test(fields) && value % 1 > 0 ? `${date} ${clock}` : date;
}

function rowsOf(sheet: WorkSheet, layout: CellLayout, date1904: boolean): Cell[][] {
  const rows: Cell[][] = [];
  const data = sheet['!data'] ?? [];
  data.forEach((cells, row) =>
    cells.slice(0, MAX_COLUMNS).forEach((cell, column) => {
      layout.put(rows, { text: textOf(cell, date1904) }, { row, column, height: 1, width: 1 });
    }),
  );
  for (const { s: first, e: last } of sheet['!merges'] ?? []) {
    const cell = rows[first.r]?.[first.c];
    const size = { height: last.r - first.r + 1, width: last.c - first.c + 1 };
    if (cell) layout.put(rows, cell, { row: first.r, column: first.c, ...size });
  }
  return withoutHoles(rows);
}

/** The visible sheets of an .xlsx, .xls or .ods file, or of Excel's XML format. */
export function tablesInWorkbook(bytes: Uint8Array): Table[] {
  return parsing('a spreadsheet', () => {
    // The library sees only bytes that have been counted.
    const isPacked = fileKindOf(bytes) === 'zip';
    const data = isPacked ? zipSync(unpacked(bytes, WORKBOOK_PART), { level: 0 }) : bytes;
    const { SheetNames, Sheets, Workbook } = read(Buffer.from(data), {
      dense: true,
      cellNF: true,
      cellFormula: false,
      cellHTML: false,
      sheetRows: MAX_ROWS + 1,
    });
    const layout = new CellLayout();
    const visible = SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden);
    return visible.map((name) => ({
      name: visible.length > 1 ? note('sheet', { name: `"${name}"` }) : undefined,
      heading: name,
      rows: rowsOf(Sheets[name] ?? {}, layout, Workbook?.WBProps?.date1904 ?? false),
    }));
  });
}
