import { note } from '#contracts/words/import-notes';
import { scanPhrase } from '../../grammar/time-phrase';
import { guessCourse, linesOf } from '../course-block';
import { type GridCell, readGrids, rowIn, transposed } from '../grid';
import { numberedDayColumnsOf } from '../grid-header';
import { mendedPaste } from '../pasted-grid';
import type { Reader, Row } from '../reader';

const NO_COURSE =
  /^([-–—/\\×x*.无空\s]+|午休|午餐|晚餐|休息|课间操?|(?:lunch|tea|short|morning)( break)?|break|recess|free( period)?)$/i;

const countSaying = (part: 'weeks' | 'times', lines: string[]): number =>
  lines.filter((line) => scanPhrase(line)[part]).length;

/** Courses are parted by a blank line or a rule. Without one, each mention of weeks or times is a course. */
function blocksIn(text: string): string[][] {
  return text.split(/\n\s*\n|-{4,}/).flatMap((block) => {
    const lines = linesOf(block);
    const count = countSaying('weeks', lines) || countSaying('times', lines);
    if (count < 2 || lines.length % count !== 0) return lines.length > 0 ? [lines] : [];
    const size = lines.length / count;
    return Array.from({ length: count }, (_, at) => lines.slice(at * size, (at + 1) * size));
  });
}

/** Slashes part the fields of a one-line cell, but not a date or the codes of `ART101/102`. */
const FIELD_MARK = /[◇@]|(?<![A-Za-z\d<])\/(?!周)|\/(?![周A-Za-z\d])|(?<=[)）周节])\//g;

function rowsOf(cell: GridCell): Row[] {
  if (NO_COURSE.test(cell.text.trim())) return [];
  // Sections and times in a heading have been used, but not a 单周 beside them.
  const rota = cell.headings.flatMap((heading) => scanPhrase(heading).weeks ?? []);
  return blocksIn(cell.text).map((lines) => {
    const fields = lines.length > 1 ? lines : linesOf(lines.join().replace(FIELD_MARK, '\n'));
    const row = rowIn(cell, { ...guessCourse(fields), source: [...fields, ...rota] });
    const holdsSeveral = countSaying('weeks', fields) > 1;
    return holdsSeveral ? { ...row, fault: note('courses-not-parted') } : row;
  });
}

const isTimed = ({ sections, times }: GridCell): boolean => (sections ?? times) !== undefined;
const saysItsTime = (cell: GridCell): boolean =>
  isTimed(cell) || Boolean(scanPhrase(cell.text).times);

/** Any table with weekdays along one edge and sections or times along the other. */
export const plainGrid: Reader = {
  format: 'grid',
  read(file) {
    const mended = file.tables.map(mendedPaste);
    const tables = mended.map(({ table }) => table);
    const named =
      readGrids(tables, saysItsTime, rowsOf) ?? readGrids(tables.map(transposed), isTimed, rowsOf);
    const findings = named ?? readGrids(tables, isTimed, rowsOf, numberedDayColumnsOf);
    if (!findings) return undefined;

    const isUneven = mended.some((one) => one.isUneven);
    const isUnruled = tables.some((table) => table.isUnruled);
    const doubt = isUneven
      ? note('column-in-doubt')
      : isUnruled
        ? note('length-in-doubt')
        : undefined;
    return {
      ...findings,
      rows: findings.rows.map((row) => ({ ...row, doubt: doubt ?? row.doubt })),
      notes: [note('guessed-fields'), ...(named ? [] : [note('numbered-days')])],
    };
  },
};
