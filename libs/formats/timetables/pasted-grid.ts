import type { Cell, Table } from '../files/table';
import { ifReadable } from '../files/unreadable';
import { parseClockTimes } from '../grammar/clock';
import { scanPhrase } from '../grammar/time-phrase';
import { dayColumnsOf } from './grid-header';
import { labelsOf } from './grid-labels';

/** `10:00`, `8:00-8:45`, `第3节`, `4`: and no room's number. */
const ROW_LABEL =
  /^(?:\d\d?[:：.]\d\d.*|\d\d? ?[ap]m|第?[-\d,、一二三四五六七八九十]{1,5}大?节.{0,15}|1?\d|[上下]午|晚上)$/i;

const startIn = (times = ''): string | undefined => ifReadable(() => parseClockTimes(times))?.start;
const endOf = ({ text }: Cell): string | undefined =>
  ifReadable(() => parseClockTimes(scanPhrase(text).times ?? ''))?.end;

/** A line goes on with the last cell of the row above, unless that row is full or it opens with a label. */
function withLinesJoined(rows: Cell[][], width: number): Cell[][] {
  const joined: Cell[][] = [];
  for (const [first = { text: '' }, ...rest] of rows) {
    const open = joined.at(-1);
    const last = open?.at(-1);
    const text = first.text.trim();
    const isFull = rest.length > 0 && (open?.length ?? 0) + rest.length > width;
    const isInCell = last?.text.trim() && (open?.length === 1 || scanPhrase(text).times);
    const isLabel = ROW_LABEL.test(text) && (rest.length > 0 || !isInCell) && open?.length !== 1;
    if (!open || !last || isFull || isLabel) joined.push([first, ...rest]);
    else open.splice(-1, 1, { text: `${last.text}\n${text}` }, ...rest);
  }
  return joined;
}

/** A lesson with times of its own has covered the rows until its end, which lack their cell for it. */
function withSpansRestored(rows: Cell[][], width: number): Cell[][] {
  const labels = labelsOf(rows.map(([label]) => [label?.text.trim() ?? '']));
  let above: Cell[] = [];
  return rows.map((row, index) => {
    const start = startIn(labels[index]?.times) ?? '24:00';
    const cells = [...row];
    above.forEach((cell, column) => {
      const isRunning = column > 0 && start < (endOf(cell) ?? '');
      if (isRunning && cells.length < width) cells.splice(column, 0, cell);
    });
    above = cells;
    return cells;
  });
}

/**
 * A grid as it comes from a browser's clipboard: line breaks within cells are not quoted, and merged
 * cells leave gaps. `isUneven` if some lesson's column is still in doubt.
 */
export function mendedPaste(table: Table): { table: Table; isUneven: boolean } {
  const headerIndex = table.rows.findIndex((row) => dayColumnsOf(row).size > 0);
  const width = table.rows[headerIndex]?.length ?? 0;
  const body = table.rows.slice(headerIndex + 1);
  if (!table.isPasted || body.every(({ length }) => length >= width))
    return { table, isUneven: false };

  const rows = withSpansRestored(withLinesJoined(body, width), width);
  const hasLesson = (row: Cell[]): boolean => row.slice(1).some(({ text }) => /\p{L}/u.test(text));
  // Text that was typed has no tabs after its last word, and the last row has lost them anyway.
  const keepsBlanks = rows.some((row) => row.length > 1 && !/\p{L}/u.test(row.at(-1)?.text ?? ''));
  const isUneven =
    keepsBlanks && rows.slice(0, -1).some((row) => row.length < width && hasLesson(row));
  return {
    table: { ...table, rows: [...table.rows.slice(0, headerIndex + 1), ...rows] },
    isUneven,
  };
}
