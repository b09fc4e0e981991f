import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { range } from '#collections';
import { asText, findList } from '../../files/json';
import { type Cell, placeIn, type Table, textsOf } from '../../files/table';
import { checkAmountOfText } from '../../files/text-limit';
import { canRead, orElse } from '../../files/unreadable';
import { parseDate } from '../../grammar/clock';
import { parseWeeks } from '../../grammar/weeks';
import { type Columns, columnsOf, isListHeader } from '../columns';
import { type ListValues, rowsOfListValues } from '../list-row';
import type { Findings, Reader, Row } from '../reader';
import { rowsOfLine } from './plain-lines';

const RULE = /^[-=:+_ ]+$/;
const TERM_START =
  /(?:开学|学期开始|第一周|term starts?|semester starts?)\D{0,12}(\d{4}\D\d\d?\D\d\d?)/i;

export interface Header {
  columns: Columns;
  cells: string[];
}

const cellTexts = (row: Cell[]): string[] => row.map(({ text }) => text.trim());
const filledWidth = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

export function headerOf(cells: string[]): Header | undefined {
  const columns = columnsOf(cells);
  return isListHeader(columns) ? { columns, cells } : undefined;
}

/** A header in two rows, such as 上课时间 over 星期 and 节次, that has lost its merged cells. */
function withSubheadings(header: Header | undefined, cells: string[]): Header | undefined {
  const count = cells.filter(Boolean).length;
  if (!header || count < 2 || columnsOf(cells).size < count) return undefined;
  const width = Math.max(cells.length, header.cells.length);
  const headingAt = (at: number): string => [cells[at], header.cells[at]].find(Boolean) ?? '';
  return headerOf(range(0, width - 1).map(headingAt));
}

/** `1-4,7-9周` typed without quotes spills into the next cells, and pushes the rest along. */
function withWeeksRejoined(cells: string[], header: Header): string[] {
  const at = header.columns.get('weeks');
  if (at === undefined) return cells;
  const surplus = Math.max(
    cells.length - header.cells.length,
    filledWidth(cells) - filledWidth(header.cells),
  );
  const isWeeks = (cell = ''): boolean => canRead(() => parseWeeks(cell, MAX_WEEKS_PER_TERM));
  let end = at + 1;
  while (end <= at + surplus && isWeeks(cells[end])) end += 1;
  return [...cells.slice(0, at), cells.slice(at, end).join(), ...cells.slice(end)];
}

function valuesOf(cells: string[], { columns }: Header): ListValues {
  return Object.fromEntries([...columns].map(([column, index]) => [column, cells[index] ?? '']));
}

/**
 * Merged cells saved as text leave blanks at the start of a row, which repeat the row above.
 * A name that is missing all by itself is more likely a slip.
 */
function withBlanksFilled(cells: string[], above: string[], { columns }: Header): string[] {
  const firstFilled = cells.findIndex(Boolean);
  const repeated = above.slice(0, firstFilled);
  const lacksOnlyName = repeated.every((text, at) => text === '' || at === columns.get('name'));
  return lacksOnlyName ? cells : [...repeated, ...cells.slice(repeated.length)];
}

/** Every row under a header. A later header, as on a second printed page, takes over. */
export function rowsOfList(table: Table, firstHeader?: Header): Row[] {
  let header = firstHeader;
  let above: string[] = [];
  return table.rows.flatMap((row, index) => {
    const cells = cellTexts(row);
    const ownHeader = headerOf(cells) ?? withSubheadings(header, cells);
    header = ownHeader ?? header;
    if (!header || ownHeader || textsOf(row).every((text) => RULE.test(text))) return [];

    const where = placeIn(table, index);
    const isUneven = table.isSpaced === true && cells.length !== header.cells.length;
    if (isUneven || textsOf(row).length === 1) return rowsOfLine(where, textsOf(row).join(' '));
    above = withBlanksFilled(withWeeksRejoined(cells, header), above, header);
    return rowsOfListValues(where, valuesOf(above, header));
  });
}

export function readLists(tables: Table[]): Findings | undefined {
  const lists = tables.filter(({ rows }) => rows.some((row) => headerOf(cellTexts(row))));
  if (lists.length === 0) return undefined;

  const words = lists.flatMap(({ rows }) => rows.map((row) => textsOf(row).join(' ')));
  const startDate = orElse(
    () => parseDate(TERM_START.exec(words.join('\n'))?.[1] ?? ''),
    () => undefined,
  );
  return { rows: lists.flatMap((table) => rowsOfList(table)), startDate };
}

/** Any table with a row per meeting, under Chinese or English headers. Nanjing University's is one. */
export const plainList: Reader = {
  format: 'list',
  read: ({ tables }) => readLists(tables),
};

/** Records whose keys are such headers, like the `courses` of an import's own reply. */
export const jsonList: Reader = {
  format: 'json-list',
  read({ json }) {
    const records = findList(json[0], (record) => headerOf(Object.keys(record)) !== undefined);
    if (!records) return undefined;
    checkAmountOfText(records.flatMap((record) => Object.values(record).map(asText)));
    const rows = records.flatMap((record, index) => {
      const keys = Object.keys(record);
      const cells = Object.values(record).map(asText);
      const values = valuesOf(cells, { columns: columnsOf(keys), cells: keys });
      return rowsOfListValues(`entry ${index + 1}`, values);
    });
    return { rows };
  },
};
