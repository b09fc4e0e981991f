import { numbered } from '#contracts/words/import-notes';
import { withPlainPunctuation } from '../../grammar/spelling';
import { linesOf } from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import type { Reader, Row } from '../reader';

/** `(1-3 单7-11,东区 理科楼 136)` */
const WEEKS_AND_ROOM =
  /^\(\[?((?:[单双连第]{0,2}\d\d?(?:周?-第?\d\d?)?(?![\d.-])[单双周]{0,2}[ ,]?){1,30})\]?(?:[, ] ?(.*))?\)$/;
/** `地图学(2104011.01) (林岚)`; some schools put the teacher first. */
const COURSE = /^(.+?) ?\([\w.-]*\d{3}[\w.-]*\)(?: ?\((.*)\))?$/;

const isWeeksAndRoom = (line: string): boolean => WEEKS_AND_ROOM.test(withPlainPunctuation(line));

function rowsInCell(cell: GridCell): Row[] {
  let course = '';
  const lines = linesOf(cell.text);
  const rows = lines.flatMap((line, index) => {
    const [, weeks, room = ''] = WEEKS_AND_ROOM.exec(withPlainPunctuation(line)) ?? [];
    if (weeks === undefined) {
      course = index > 0 && !isWeeksAndRoom(lines[index - 1] ?? '') ? `${course} ${line}` : line;
      return [];
    }
    const [, name = course, teacher] = COURSE.exec(course) ?? [];
    const location = room && line.slice(-room.length - 1, -1);
    return [rowIn(cell, { name, teacher, weeks, location, source: [room] })];
  });
  return isWeeksAndRoom(lines.at(-1) ?? '')
    ? rows
    : [...rows, rowIn(cell, { name: course, weeks: '' })];
}

/** 树维's grid, as a page or as the .xls that is one. */
export const eamsGrid: Reader = {
  format: 'eams-grid',
  read({ tables }) {
    const isOwn = ({ text }: GridCell): boolean =>
      linesOf(text).some((line) => COURSE.test(line)) && linesOf(text).some(isWeeksAndRoom);
    return readGrids(tables, isOwn, rowsInCell);
  },
};

const ACTIVITY = 'new TaskActivity(';
/** The last arguments that matter: the course, the room's id, the room, and a digit for each week. */
const ARGUMENTS = /"([^"\n]*)",\s*"[^"\n]*",\s*"([^"\n]*)",\s*"([01]{20,})"/;
const POSITION = /index ?= ?(\d+) ?\* ?unitCount ?\+ ?(\d+)/g;
const MAX_ACTIVITIES = 2000;
const MAX_ACTIVITY_LENGTH = 3000;

function rowsOfActivity(script: string, index: number): Row[] {
  const [, course = '', location, mask = ''] = ARGUMENTS.exec(script) ?? [];
  const name = COURSE.exec(course)?.[1] ?? course;
  const positions = [...script.matchAll(POSITION)].map(
    ([, day, unit]) => [Number(day), Number(unit)] as const,
  );
  return [...new Set(positions.map(([day]) => day))].map((day) => ({
    where: numbered('entry', index),
    name,
    location,
    // Days and sections count from 0, and so do the digits of the weeks.
    day: String(day + 1),
    sections: positions.flatMap(([own, unit]) => (own === day ? [unit + 1] : [])).join(),
    weeks: mask.slice(1),
  }));
}

/** Its page before the script in it has filled the grid, as "view source" and some browsers save it. */
export const eamsScript: Reader = {
  format: 'eams-script',
  read({ text, markup = text }) {
    const [, ...activities] = markup.split(ACTIVITY, MAX_ACTIVITIES);
    const rows = activities
      .map((script) => script.slice(0, MAX_ACTIVITY_LENGTH))
      .flatMap(rowsOfActivity);
    return rows.length > 0 ? { rows } : undefined;
  },
};
