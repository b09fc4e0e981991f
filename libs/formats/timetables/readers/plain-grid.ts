import type { Wording } from '#contracts/language';
import { scanPhrase } from '../../grammar/time-phrase';
import { guessCourse, linesOf } from '../course-block';
import { type GridCell, readGrids, rowIn, transposed } from '../grid';
import { numberedDayColumnsOf } from '../grid-header';
import { mendedPaste } from '../pasted-grid';
import { GUESSED_FIELDS, type Reader, type Row } from '../reader';

const NO_COURSE =
  /^([-–—/\\×x*.无空\s]+|午休|午餐|晚餐|休息|课间操?|(?:lunch|tea|short|morning)( break)?|break|recess|free( period)?)$/i;
const COLUMN_IN_DOUBT: Wording = {
  en: 'The pasted rows differ in length, so its weekday may be wrong. The saved page would be surer.',
  zh: '粘贴的各行长短不一，星期可能有误。导入保存的网页会更可靠。',
};
const LENGTH_IN_DOUBT: Wording = {
  en: 'The table has no lines, so it is not clear when this lesson starts and ends.',
  zh: '表格没有框线，无法确定这节课的起止时间。',
};
const NUMBERED_DAYS: Wording = {
  en: 'The numbers across the top were taken for weekdays, with Monday as 1.',
  zh: '表头的数字按星期处理，1 为周一。',
};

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
const FIELD_MARK = /[◇@]|(?<![A-Za-z\d])\/(?!周)|\/(?![周A-Za-z\d])|(?<=[)）周节])\//g;

function rowsOf(cell: GridCell): Row[] {
  if (NO_COURSE.test(cell.text.trim())) return [];
  // Sections and times in a heading have been used, but not a 单周 beside them.
  const rota = cell.headings.flatMap((heading) => scanPhrase(heading).weeks ?? []);
  return blocksIn(cell.text).map((lines) => {
    const fields = lines.length > 1 ? lines : linesOf(lines.join().replace(FIELD_MARK, '\n'));
    const row = rowIn(cell, { ...guessCourse(fields), source: [...fields, ...rota] });
    const holdsSeveral = countSaying('weeks', fields) > 1;
    return holdsSeveral ? { ...row, fault: 'Part its courses by a blank line.' } : row;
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
    const doubt = isUneven ? COLUMN_IN_DOUBT : isUnruled ? LENGTH_IN_DOUBT : undefined;
    return {
      ...findings,
      rows: findings.rows.map((row) => ({ ...row, doubt })),
      notes: named ? [GUESSED_FIELDS] : [GUESSED_FIELDS, NUMBERED_DAYS],
    };
  },
};
