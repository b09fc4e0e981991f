import type { Wording } from '#contracts/language';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { attributeOf, descendantsOf } from '../../files/elements';
import { type Cell, placeIn, type Table, textsOf } from '../../files/table';
import { canRead, ifReadable } from '../../files/unreadable';
import { parseDate } from '../../grammar/dates';
import { withRunUnpacked } from '../../grammar/sections';
import { parseWeeks } from '../../grammar/weeks';
import { columnsOf } from '../columns';
import { dayNamedBy } from '../grid-header';
import { NOT_TAKEN } from '../interpret-row';
import { type Header, headerOf, knownColumnsOf, otherCells, withSubheadings } from '../list-header';
import { type ListValues, rowsOfListValues } from '../list-row';
import type { Findings, Reader, Row } from '../reader';
import { rowsOfLine } from './plain-lines';

const RULE = /^[-=:+_ ]+$/;
const TERM_START =
  /(?:开学|学期开始|第一周|term starts?|semester starts?)\D{0,12}(\d{4}\D\d\d?\D\d\d?)/i;
/** Under a weekday: that the course meets then, or that it does not. */
const [TICK, NO_TICK] = [/^(?:[xy✓✔√●*1]|yes|true|[mtwrfsu]\w?)$/i, /^(?:[-–—n0]|no|false|)$/i];

/** PeopleSoft shows a status as an icon. */
function textOf({ text, element }: Cell): string {
  if (text.trim() !== '' || !element) return text.trim();
  const [icon] = descendantsOf(element, ({ tagName }) => tagName === 'img');
  return attributeOf(icon, 'alt') ?? '';
}

const filledWidth = (cells: string[]): number => cells.findLastIndex(Boolean) + 1;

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

/** Under each weekday stands the time of the meeting, or a tick beside columns that give it. */
function meetingsByDay(values: ListValues, cells: string[], { days }: Header): ListValues[] {
  const hasTime = (values.when ?? values.start ?? values.sections) !== undefined;
  const meetings = [...(days ?? [])].flatMap(([index, day]): ListValues[] => {
    const text = cells[index] ?? '';
    if (NO_TICK.test(text)) return [];
    const when = hasTime && TICK.test(text) ? values.when : withRunUnpacked(text);
    return [{ ...values, day: String(day), when }];
  });
  return meetings.length > 0 ? meetings : [values];
}

/** A lesson of several modules has no module's title, but it has its own code. */
function secondNameIn(cells: string[], header: Header): string | undefined {
  return cells.find((text, at) => text !== '' && columnsOf([header.cells[at] ?? '']).has('name'));
}

/** `shared` is what a title above the row says, such as its weekday. */
export function rowsOfCells(
  where: Wording,
  cells: string[],
  header: Header,
  shared: ListValues = {},
): Row[] {
  const own = [...header.columns].map(([column, index]) => [column, cells[index] ?? ''] as const);
  const filled = own.filter(([column, text]) => text !== '' || !(column in shared));
  const values: ListValues = {
    ...shared,
    ...Object.fromEntries(filled),
    ...(shared.status && { status: shared.status }),
  };
  if (!values.name && !values.title) values.name = secondNameIn(cells, header);
  return meetingsByDay(values, cells, header).flatMap((meeting) =>
    rowsOfListValues(where, meeting, otherCells(cells, header)),
  );
}

/** `Monday` and `My Dropped Courses` speak for the rows below them. */
function sharedUnder(title: string): ListValues | undefined {
  const day = dayNamedBy(title);
  if (day && title.split(/\s+/).length === 1) return { day: String(day) };
  if (!/\b(?:courses|classes|sections)$|课程$/i.test(title)) return undefined;
  return NOT_TAKEN.test(title) ? { status: title } : {};
}

/** What a row says if it is a title: beside its first text, no column that is read holds more than a remark. */
function titleIn(row: Cell[], header: Header | undefined): ListValues | undefined {
  const known = header && knownColumnsOf(header);
  const remarkAt = header?.columns.get('remark');
  const [first = ''] = textsOf(row);
  const others = textsOf(row.filter((_, at) => at !== remarkAt && (known?.has(at) ?? true)));
  return others.every((text) => text === first) ? sharedUnder(first) : undefined;
}

/** Every row under a header. A later header, as on a second printed page, takes over. */
export function rowsOfList(table: Table, fixedHeader?: Header): Row[] {
  const leftEdge = Math.min(
    ...table.rows.map((row) => row.findIndex(textOf)).filter((column) => column >= 0),
  );
  let header = fixedHeader;
  let above: string[] = [];
  let shared = sharedUnder(table.heading ?? '');
  return table.rows.flatMap((row, index) => {
    const [cells, texts] = [row.map(textOf), textsOf(row)];
    const ownHeader = headerOf(cells) ?? withSubheadings(header, cells);
    header = fixedHeader ?? ownHeader ?? header;
    const title = titleIn(row, header);
    // Workday has a second title above some of the columns, which does not end the first.
    if (title && (cells[leftEdge] || title.day || title.status)) shared = title;
    if (!header || ownHeader || title || texts.every((text) => RULE.test(text))) return [];

    const where = placeIn(table, index);
    const isUneven = table.isSpaced === true && cells.length !== header.cells.length;
    if (isUneven || texts.length === 1) return rowsOfLine(where, texts.join(' '));
    above = withBlanksFilled(withWeeksRejoined(cells, header), above, header);
    return rowsOfCells(where, above, header, shared);
  });
}

export function readLists(tables: Table[]): Findings | undefined {
  const headerIndexIn = ({ rows }: Table): number =>
    rows.findIndex((row) => headerOf(row.map(textOf)));
  const lists = tables.filter((table) => headerIndexIn(table) >= 0);
  if (lists.length === 0) return undefined;

  const words = lists.flatMap(({ rows }) => rows.map((row) => textsOf(row).join(' ')));
  const titles = lists.flatMap((table) => [
    table.heading ?? '',
    ...table.rows.slice(0, headerIndexIn(table)).map((row) => textsOf(row).join(' ')),
  ]);
  const startDate = ifReadable(() => parseDate(TERM_START.exec(words.join('\n'))?.[1] ?? ''));
  return { rows: lists.flatMap((table) => rowsOfList(table)), startDate, titles };
}

/** Any table with a row per meeting or course, under Chinese or English headers. Workday's is one. */
export const plainList: Reader = {
  format: 'list',
  read: ({ tables }) => readLists(tables),
};
