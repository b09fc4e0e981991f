import { addDays, mondayOf } from '#time/dates';
import { withClass } from '../../files/elements';
import { ifReadable } from '../../files/unreadable';
import { parseDates } from '../../grammar/dates';
import { scanPhrase } from '../../grammar/time-phrase';
import { KIND_OF_LESSON, linesOf, looksLikeRoom, PERSON, timeIn } from '../course-block';
import { type GridCell, readGrids, rowIn, transposed } from '../grid';
import type { Findings, Reader, Row } from '../reader';
import { readLists } from './plain-list';

const BARE_WEEKS = /^[1-5]?\d(?:[-–, ]+[1-5]?\d)*$/;
/** `GEO08101.P1`, `MA1001/L1/01` */
const ACTIVITY_CODE = /^[A-Z]{2}\S*\d{3}\S*$/;
/** `Weeks: 26-37 (19 Jan 2026-12 Apr 2026)` */
const REPORTED_WEEKS = /Weeks?[^\d(]{0,30}(\d\d?)[-\d,\s]{0,60}\(([^()]{8,60})\)/;
const SURNAME_FIRST = /^[\p{L}' -]+, ?\p{L}/u;

const isActivity = ({ element }: GridCell): boolean =>
  withClass(element, 'object-cell-args').length > 0;

/** Each school orders the fields of a cell in its own way, so they are told by their looks. */
function rowOf(cell: GridCell): Row {
  const lines = linesOf(cell.text);
  const stated = timeIn(lines);
  const weeks = stated.weeks ?? lines.findLast((line) => BARE_WEEKS.test(line));
  const fields = lines.filter((line) => line !== weeks && scanPhrase(line).leftovers.length > 0);
  const teacher = fields.slice(1).find((line) => PERSON.test(line) || SURNAME_FIRST.test(line));
  const [first = '', ...rest] = fields.filter(
    (line) => line !== teacher && !KIND_OF_LESSON.test(line),
  );
  const location = rest.findLast(looksLikeRoom);
  const [title] = rest.filter((line) => line !== location).sort((a, b) => b.length - a.length);
  const name =
    title && ACTIVITY_CODE.test(first) ? `${first.replace(/[./].*/, '')} ${title}` : first;
  return rowIn(cell, { ...stated, name, weeks, location, teacher, source: fields });
}

/** Weeks are numbered through the year, and the report's title gives the dates of those that it shows. */
function weekOneIn(text: string): Findings['weekOne'] {
  const [, week, dates = ''] = REPORTED_WEEKS.exec(text) ?? [];
  const first = ifReadable(() => parseDates(dates, { order: 'dmy' }))?.[0]?.[0];
  return first && addDays(mondayOf(first), (1 - Number(week)) * 7);
}

/** Scientia's Syllabus Plus, as a grid with the days along either edge, or as a list for each day. */
export const syllabusPlus: Reader = {
  format: 'syllabus-plus',
  read({ tables, text, markup = '' }) {
    if (!/object-cell-args|columnTitles/.test(markup)) return undefined;
    const rowsOf = (cell: GridCell): Row[] => (isActivity(cell) ? [rowOf(cell)] : []);
    const findings =
      readGrids(tables.map(transposed), isActivity, rowsOf) ??
      readGrids(tables, isActivity, rowsOf) ??
      readLists(tables);
    return findings && { ...findings, weekOne: weekOneIn(text) };
  },
};
