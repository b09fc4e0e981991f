import type { Wording } from '#contracts/language';
import { numbered, placeWithin } from '#contracts/words/import-notes';
import type { PageElement } from './elements';
import { tooMuch } from './unreadable';

export const MAX_ROWS = 5000;
export const MAX_COLUMNS = 100;
const MAX_CELLS = 200_000;

/** A merged cell is the same object at every position that it covers. */
export interface Cell {
  text: string;
  /** Where the table comes from a page. */
  element?: PageElement;
}

/** A sheet, an HTML table or delimited text: all that the readers know of any of them. */
export interface Table {
  /** Such as `sheet "Spring"`; absent where the file has only one table. */
  name?: Wording;
  /** What stands above it. */
  heading?: string;
  rows: Cell[][];
  /** Only spaces part its cells, so an empty cell leaves no trace. */
  isSpaced?: boolean;
  /** Tabs part its cells, as when a page's table is pasted, which loses its merged cells. */
  isPasted?: boolean;
  /** It has no lines, so nothing shows how many rows a cell covers. */
  isUnruled?: boolean;
}

export function placeIn({ name }: Table, rowIndex: number): Wording {
  return placeWithin(name, numbered('row', rowIndex));
}

export function textsOf(row: Cell[]): string[] {
  return [...new Set(row)].map(({ text }) => text.trim()).filter(Boolean);
}

export interface Area {
  row: number;
  column: number;
  height: number;
  width: number;
}

/** Lays out the cells of one file's tables, within one budget for them all. */
export class CellLayout {
  private cellsLeft = MAX_CELLS;

  put(rows: Cell[][], cell: Cell, { row, column, height, width }: Area): void {
    if (row >= MAX_ROWS) throw tooMuch('rows in a table', MAX_ROWS);
    const lastColumn = Math.min(column + width, MAX_COLUMNS);
    for (let down = row; down < Math.min(row + height, MAX_ROWS); down++) {
      this.cellsLeft -= Math.max(1, lastColumn - column);
      if (this.cellsLeft < 0) throw tooMuch('cells', MAX_CELLS);
      for (let across = column; across < lastColumn; across++) (rows[down] ??= [])[across] = cell;
    }
  }
}

/** Fills the holes that a layout leaves. */
export function withoutHoles(rows: (Cell | undefined)[][]): Cell[][] {
  return Array.from(rows, (row: (Cell | undefined)[] | undefined) =>
    Array.from(row ?? [], (cell) => cell ?? { text: '' }),
  );
}
