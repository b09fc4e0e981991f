import { asText, type Fields, findList, findRecord, having, recordsIn } from '../../files/json';
import { shownText } from '../../files/page';
import { type Cell, type PageElement, placeIn, type Table } from '../../files/table';
import { guessCourse, labelledFields, linesOf, timeIn, valueAfter } from '../course-block';
import { readGrids, rowIn } from '../grid';
import { NO_FIXED_TIME, type Reader, type Row } from '../reader';

const TIME_LABEL = /^(?:节\/周|周数) ?[:：]/;
const LIST_LABELS =
  /(?:周数|校区|上课地点|教师|教学班组成|教学班|考核方式|选课备注|课程学时组成|周学时|总学时|学分) ?[:：]/g;
/** `3-5` in the grid and `jc_3-5-6` in the list: the day, and then the sections. */
const CELL_ID = /^(?:jc_)?(\d)-(\d+(?:-\d+)?)$/;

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
  const lines = linesOf(text.replace(LIST_LABELS, '\n$&'));
  const title = course.querySelector('.title');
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
    const ids = row.map(({ element }) => CELL_ID.exec(element?.getAttribute('id') ?? ''));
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
