import { numbered } from '#contracts/words/import-notes';
import { attributeOf, type PageElement, shownText, withClass } from '../../files/elements';
import { asText, findList, having } from '../../files/json';
import { labelledFields, linesOf, timeIn } from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import type { Reader, Row } from '../reader';

const CODE_AND_NAME = /^[A-Za-z\d]+-/;

const coursesIn = ({ element }: GridCell): PageElement[] => withClass(element, 'kbTd');

/** Lines: class id, `code-name`, `地点：…`, weeks, teacher. `3节连上` makes it longer than its row. */
function rowOf(cell: GridCell, course: PageElement): Row {
  const lines = linesOf(shownText(course));
  const nameAt = Math.max(
    0,
    lines.findIndex((line) => CODE_AND_NAME.test(line)),
  );
  const details = lines.slice(nameAt + 1);
  const first = Number.parseInt(cell.sections ?? '', 10);
  const length = Number(/(\d)节连上/.exec(details.join())?.[1]);
  const mask = attributeOf(course, 'zc');
  return rowIn(cell, {
    name: lines[nameAt]?.replace(CODE_AND_NAME, '') ?? '',
    sections: length > 0 ? `${first}-${first + length - 1}` : undefined,
    weeks: mask?.includes('1') ? mask : (timeIn(details).weeks ?? ''),
    location: labelledFields(details).location,
    teacher: details.find((line) => line.includes('学分'))?.replace(/ \S+ \S+学分.*/, ''),
  });
}

/** 教务在线 of Chongqing University of Posts and Telecommunications. */
export const cquptPage: Reader = {
  format: 'cqupt-page',
  read: ({ tables }) =>
    readGrids(
      tables,
      (cell) => coursesIn(cell).length > 0,
      (cell) => coursesIn(cell).map((course) => rowOf(cell, course)),
    ),
};

/** Its app 掌上重邮, whose days count from 0. */
export const cquptJson: Reader = {
  format: 'cqupt-json',
  read({ json }) {
    const rows = findList(json, having('hash_day', 'course'))?.map((lesson, index) => {
      const numberAt = (key: string): number => Number.parseInt(asText(lesson[key]), 10);
      const first = numberAt('begin_lesson');
      return {
        where: numbered('entry', index),
        name: asText(lesson.course),
        day: String(numberAt('hash_day') + 1),
        sections: `${first}-${first + numberAt('period') - 1}`,
        weeks: asText(lesson.week ?? lesson.rawWeek),
        location: asText(lesson.classroom),
        teacher: asText(lesson.teacher),
      };
    });
    return rows && { rows };
  },
};
