import { groupBy, range } from '#collections';
import { numbered, placeWithin } from '#contracts/words/import-notes';
import { attributeOf, type PageElement, shownText, withClass } from '../../files/elements';
import { asText, type Fields, findList, findRecord, having, recordsIn } from '../../files/json';
import { type Cell, placeIn, type Table } from '../../files/table';
import { guessCourse, labelledFields, linesOf, timeIn, valueAfter } from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import { NO_FIXED_TIME, type Reader, type Row } from '../reader';

const TIME_LABEL = /^(?:节\/周|周数) ?[:：]/;
const LIST_LABELS =
  /(?:周数|校区|上课地点|教师|教学班组成|教学班|考核方式|选课备注|课程学时组成|周学时|总学时|学分) ?[:：]/g;
/** `3-5` in the grid and `jc_3-5-6` in the list: the day, and then the sections. */
const CELL_ID = /^(?:jc_)?(\d)-(\d+(?:-\d+)?)$/;

function rowOfRecord(record: Fields, index: number): Row {
  return {
    where: placeWithin('kbList', numbered('entry', index)),
    name: asText(record.kcmc),
    day: asText(record.xqj ?? record.xqjmc),
    sections: asText(record.jcs ?? record.jcor ?? record.jc),
    weeks: asText(record.zcd),
    location: asText(record.cdmc),
    teacher: asText(record.xm),
  };
}

/** 正方's reply to the timetable query. */
export const zfsoftJson: Reader = {
  format: 'zfsoft-json',
  read({ json }) {
    const reply = findRecord(json, 'kbList');
    const records = reply ? recordsIn(reply.kbList) : findList(json, having('kcmc', 'zcd'));
    if (!records) return undefined;
    const unscheduled = recordsIn(reply?.sjkList).map(({ kcmc, qtkcgs }, index) => ({
      where: placeWithin('sjkList', numbered('entry', index)),
      name: asText(kcmc ?? qtkcgs),
      fault: NO_FIXED_TIME,
    }));
    return { rows: [...records.map(rowOfRecord), ...unscheduled] };
  },
};

const coursesIn = ({ element }: Cell): PageElement[] => withClass(element, 'timetable_con');

/** The grid marks each field with an icon's tooltip; the list writes the labels out on one line. */
function courseOf(course: PageElement): Omit<Row, 'where'> {
  const text = shownText(course, (element) => {
    const title = element.tagName === 'span' ? attributeOf(element, 'title')?.trim() : undefined;
    return title ? `${title}:${shownText(element)}` : undefined;
  });
  const lines = linesOf(text.replace(LIST_LABELS, '\n$&'));
  const [title] = withClass(course, 'title');
  const name = title ? shownText(title) : (lines[0] ?? '');
  const details = lines.filter((line) => line !== name);
  const time = valueAfter(TIME_LABEL, details);
  const { weeks = '', sections } = timeIn(time === undefined ? details : [time]);
  const { location, teacher } =
    time === undefined ? guessCourse([name, ...details]) : labelledFields(details);
  return { name: name.replace(/\*$/, ''), weeks, sections, location, teacher };
}

/** For the list, and for a grid that was copied without its weekdays. */
function rowsByCellIds(table: Table): Row[] {
  return table.rows.flatMap((row, index) => {
    const ids = row.map(({ element }) => CELL_ID.exec(attributeOf(element, 'id') ?? ''));
    return row.flatMap((cell, column) => {
      const [, day, sections] = ids[column] ?? ids[column - 1] ?? [];
      return coursesIn(cell).map((course) =>
        rowIn({ ...cell, where: placeIn(table, index), day, sections }, courseOf(course)),
      );
    });
  });
}

/** Its page holds a grid, a list of the same courses, or both. */
export const zfsoftPage: Reader = {
  format: 'zfsoft-page',
  read({ tables }) {
    const grid = readGrids(
      tables,
      (cell) => coursesIn(cell).length > 0,
      (cell) => coursesIn(cell).map((course) => rowIn(cell, courseOf(course))),
    );
    const rows = grid ? [] : tables.flatMap(rowsByCellIds);
    return rows.length > 0 ? { rows } : grid;
  },
};

/** `(1-2节)1-8周/校区:东区/场地:理楼101/教师:何老师/…/学分:2.0`, below the name. */
const PRINTED_TIME = /[(（](\d\d?(?:-\d\d?)?)节[)）](?=\s?\d)/;
/** The last field of a course, after which the next one's name may follow on the same line. */
const PRINTED_END = /学\s?分\s?[:：]\s?\d+(?:\s?\.\s?\d)?/;

function detailsAndName(text: string): [details: string, name: string] {
  const end = PRINTED_END.exec(text);
  const at = end ? end.index + end[0].length : text.trimEnd().lastIndexOf('\n') + 1;
  return [text.slice(0, at), text.slice(at)];
}

/** A course states its own sections and may be cut by the end of a page, so a day is read as one text. */
function rowsOfPrintedDay(cells: Row[]): Row[] {
  const [first = '', ...pieces] = cells
    .map(({ name }) => name)
    .join('\n')
    .split(PRINTED_TIME);
  const oneLine = (text: string): string => text.replaceAll('\n', '');
  let name = first;
  return range(0, pieces.length / 2 - 1).map((index) => {
    const [sections, text = ''] = pieces.slice(index * 2);
    const [details, next] = index * 2 + 2 < pieces.length ? detailsAndName(text) : [text, ''];
    const [weeks, ...fields] = oneLine(details).split('/');
    const { where = numbered('row', 0), day } = cells[0] ?? {};
    const row = { where, day, name: oneLine(name), sections, weeks, ...labelledFields(fields) };
    name = next;
    return row;
  });
}

/** Its PDF and spreadsheet downloads. */
export const zfsoftPrint: Reader = {
  format: 'zfsoft-print',
  read({ tables }) {
    const isOwn = ({ text }: GridCell): boolean =>
      PRINTED_TIME.test(text) && /\/\s?(?:场\s?地|校\s?区)\s?[:：]/.test(text);
    const grid = readGrids(tables, isOwn, ({ where, day, text }) => [{ where, day, name: text }]);
    if (!grid) return undefined;
    const rows = [...groupBy(grid.rows, ({ day }) => day)].flatMap(([day, cells]) =>
      day === undefined ? cells : rowsOfPrintedDay(cells),
    );
    return { ...grid, rows };
  },
};
