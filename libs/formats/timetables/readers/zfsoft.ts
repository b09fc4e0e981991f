import { asText, type Fields, findList, findRecord, having, recordsIn } from '../../files/json';
import { shownText } from '../../files/page';
import { type Cell, type PageElement, placeIn, type Table } from '../../files/table';
import { scanPhrase } from '../../grammar/time-phrase';
import { labelledFields, linesOf, timeIn, valueAfter } from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import { NO_FIXED_TIME, type Reader, type Row } from '../reader';

const TIME_LABEL = /^(?:节\/周|周数) ?[:：]/;
const LIST_LABELS =
  /(?:周数|校区|上课地点|教师|教学班组成|教学班|考核方式|选课备注|课程学时组成|周学时|总学时|学分) ?[:：]/g;
const LIST_CELL_ID = /^jc_(\d)-(\d+-\d+)$/;
/** `周一第1,2节{第6-8周}`, or only `{第1-15周|2节/周}`. */
const OLD_TIME = /[{｛]第?\d[^{}｛｝]*周[^{}｛｝]*[}｝]/;

function rowOfRecord(record: Fields, index: number): Row {
  return {
    where: `kbList, entry ${index + 1}`,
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
      where: `sjkList, entry ${index + 1}`,
      name: asText(kcmc ?? qtkcgs),
      fault: NO_FIXED_TIME,
    }));
    return { rows: [...records.map(rowOfRecord), ...unscheduled] };
  },
};

const coursesIn = ({ element }: Cell): PageElement[] => [
  ...(element?.querySelectorAll('.timetable_con') ?? []),
];

/** The grid marks each field with an icon's tooltip; the list writes the labels out on one line. */
function courseOf(course: PageElement): Omit<Row, 'where'> {
  const text = shownText(course, (element) => {
    const title = element.nodeName === 'SPAN' ? element.getAttribute('title')?.trim() : undefined;
    return title ? `${title}:${element.textContent ?? ''}` : undefined;
  });
  const [firstLine = '', ...details] = linesOf(text.replace(LIST_LABELS, '\n$&'));
  const time = valueAfter(TIME_LABEL, details);
  const { weeks = '', sections } = timeIn(time === undefined ? details : [time]);
  return { name: firstLine, weeks, sections, ...labelledFields(details) };
}

function rowsInList(table: Table): Row[] {
  return table.rows.flatMap((row, index) => {
    const ids = row.map(({ element }) => LIST_CELL_ID.exec(element?.getAttribute('id') ?? ''));
    const [, day, sections] = ids.find(Boolean) ?? [];
    if (day === undefined) return [];
    const where = placeIn(table, index);
    return row.flatMap(coursesIn).map((course) => ({ ...courseOf(course), where, day, sections }));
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
    const rows = grid ? [] : tables.flatMap(rowsInList);
    return rows.length > 0 ? { rows } : grid;
  },
};

/** Lines: name, an optional kind, time, teacher, room. A blank line parts the courses. */
function rowsInOldCell(cell: GridCell): Row[] {
  const lines = cell.text.split('\n').map((line) => line.trim());
  const timeLines = lines.flatMap((line, index) => (OLD_TIME.test(line) ? [index] : []));
  if (timeLines.length === 0) return [rowIn(cell, { name: cell.text, weeks: '' })];

  return timeLines.map((at, index) => {
    const previousEnd = index === 0 ? 0 : (timeLines[index - 1] ?? 0) + 3;
    const start = Math.max(lines.lastIndexOf('', at) + 1, Math.min(previousEnd, at - 1), at - 2);
    const time = lines[at] ?? '';
    return rowIn(cell, {
      name: lines[start] ?? '',
      sections: scanPhrase(time).sections,
      weeks: OLD_TIME.exec(time)?.[0],
      teacher: lines[at + 1],
      location: lines[at + 2],
    });
  });
}

/** The grid of its older, ASP.NET version. */
export const zfsoftOldPage: Reader = {
  format: 'zfsoft-old-page',
  read: ({ tables }) => readGrids(tables, ({ text }) => OLD_TIME.test(text), rowsInOldCell),
};
