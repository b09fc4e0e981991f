import { scanPhrase } from '../../grammar/time-phrase';
import { guessCourse, indexesWhere, linesOf } from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import type { Reader, Row } from '../reader';

/** `周一第1,2节{第6-8周}`, or only `{第1-15周|2节/周}`. */
const WORDED_TIME = /^[周星期一二三四五六日天第节\d,，\- ]{0,40}([{｛]第?\d[^{}｛｝]{0,80}[}｝])/;
/** `1-15单(1,2)` */
const TERSE_TIME = /^(\d[\d,-]{0,80}[单双]?)\((\d[\d,-]{0,40})\)$/;
const LINES_FROM_TIME = 3;

function timeIn(line: string): Pick<Row, 'weeks' | 'sections'> | undefined {
  const [, weeks, sections = scanPhrase(line).sections] =
    WORDED_TIME.exec(line) ?? TERSE_TIME.exec(line) ?? [];
  return weeks === undefined ? undefined : { weeks, sections };
}

const isTime = (line: string): boolean => WORDED_TIME.test(line) || TERSE_TIME.test(line);

/** Lines: name, an optional kind, time, teacher, room. A blank line parts the courses. */
function rowsInCell(cell: GridCell): Row[] {
  const lines = cell.text.split('\n').map((line) => line.trim());
  const timeLines = indexesWhere(lines, isTime);
  if (timeLines.length === 0) {
    const course = guessCourse(linesOf(cell.text));
    return [rowIn(cell, { ...course, weeks: course.weeks ?? '' })];
  }

  return timeLines.map((at, index) => {
    const previousEnd = index === 0 ? 0 : (timeLines[index - 1] ?? 0) + LINES_FROM_TIME;
    const start = Math.max(lines.lastIndexOf('', at) + 1, Math.min(previousEnd, at - 1), at - 2);
    return rowIn(cell, {
      name: lines[start] ?? '',
      ...timeIn(lines[at] ?? ''),
      teacher: lines[at + 1],
      location: lines[at + 2],
    });
  });
}

/** The grid of 正方's older, ASP.NET version. */
export const zfsoftOldPage: Reader = {
  format: 'zfsoft-old-page',
  read: ({ tables }) => readGrids(tables, ({ text }) => linesOf(text).some(isTime), rowsInCell),
};
