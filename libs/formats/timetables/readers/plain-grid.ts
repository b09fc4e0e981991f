import { scanPhrase } from '../../grammar/time-phrase';
import { guessCourse, linesOf } from '../course-block';
import { type GridCell, readGrids, rowIn, transposed } from '../grid';
import type { Reader, Row } from '../reader';

const NO_COURSE = /^([-–—/\\×x无空]+|午休|午餐|晚餐|休息|课间操?|lunch( break)?|break|free)$/i;
const NOTE = 'The layout is no known school system’s. Check the names and rooms.';

/** Courses are parted by a blank line or a rule. Without one, each mention of weeks is a course. */
function blocksIn(text: string): string[][] {
  return text.split(/\n\s*\n|-{4,}/).flatMap((block) => {
    const lines = linesOf(block);
    const count = lines.filter((line) => scanPhrase(line).weeks).length;
    if (count < 2 || lines.length % count !== 0) return lines.length > 0 ? [lines] : [];
    const size = lines.length / count;
    return Array.from({ length: count }, (_, at) => lines.slice(at * size, (at + 1) * size));
  });
}

function rowsOf(cell: GridCell): Row[] {
  if (NO_COURSE.test(cell.text.trim())) return [];
  return blocksIn(cell.text).map((lines) => {
    const fields = lines.length > 1 ? lines : linesOf(lines.join().replace(/[◇@]|\/(?!周)/g, '\n'));
    const row = rowIn(cell, guessCourse(fields));
    const holdsSeveral = fields.filter((line) => scanPhrase(line).weeks).length > 1;
    return holdsSeveral ? { ...row, fault: 'Part its courses by a blank line.' } : row;
  });
}

/** Any table with weekdays along one edge and sections or times along the other. */
export const plainGrid: Reader = {
  format: 'grid',
  read({ tables }) {
    const isTimed = ({ sections, times }: GridCell): boolean => (sections ?? times) !== undefined;
    const findings =
      readGrids(tables, isTimed, rowsOf) ?? readGrids(tables.map(transposed), isTimed, rowsOf);
    return findings && { ...findings, notes: [NOTE] };
  },
};
