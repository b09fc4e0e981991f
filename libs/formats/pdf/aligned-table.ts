import type { Cell } from '../files/table';
import { heightOf, type TextRun } from './layout';

const MIN_COLUMNS = 3;
/** In heights of the text: the lines of one cell are closer than two rows. */
const WRAP_GAP = 0.6;

function columnOf(piece: TextRun, header: TextRun[]): number {
  const overlaps = header.map(
    ({ left, right }) => Math.min(right, piece.right) - Math.max(left, piece.left),
  );
  // A long text that starts under one header may reach under the next.
  const flush = header.findIndex(({ left }) => Math.abs(left - piece.left) < heightOf(piece) / 2);
  return flush >= 0 ? flush : overlaps.indexOf(Math.max(...overlaps));
}

/** Lines of text as a table without rules, whose columns are those of its header. */
export function alignedRows(lines: TextRun[][]): Cell[][] {
  const widest = lines.reduce((most, { length }) => Math.max(most, length), MIN_COLUMNS);
  const headerIndex = lines.findIndex(({ length }) => length >= Math.max(MIN_COLUMNS, widest - 1));
  const header = lines[headerIndex] ?? [];
  const rows: string[][] = [];
  lines.forEach((line, index) => {
    if (index < headerIndex || headerIndex < 0) {
      rows.push([line.map(({ text }) => text).join(' ')]);
      return;
    }
    const [first, above] = [line[0], lines[index - 1]?.[0]];
    const gap = first && above ? (first.top - above.bottom) / heightOf(first) : Infinity;
    const isWrapped =
      index > headerIndex && gap > -1 && gap < WRAP_GAP && line.length * 2 <= header.length;
    const row = (isWrapped ? rows.pop() : undefined) ?? header.map(() => '');
    for (const piece of line) {
      const column = columnOf(piece, header);
      row[column] = `${row[column] ?? ''} ${piece.text}`.trim();
    }
    rows.push(row);
  });
  return rows.map((row) => row.map((text) => ({ text })));
}
