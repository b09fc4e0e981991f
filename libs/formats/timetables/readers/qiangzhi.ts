import { numbered } from '#contracts/words/import-notes';
import { attributeOf, type PageElement, shownText, withClass } from '../../files/elements';
import { asText, findList, having } from '../../files/json';
import { scanPhrase } from '../../grammar/time-phrase';
import { inParity, NUMBERED_PARITIES } from '../../grammar/weeks';
import {
  indexesWhere,
  labelledFields,
  linesOf,
  splitLinesAt,
  timeIn,
  valueAfter,
} from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import type { Reader, Row } from '../reader';

const COURSE_CODE = /^[A-Z]{0,4}\d{5}[\w-]*$/;
const WEEKS_LABEL = /^周次[^:]*:/;
/** `1-12([周])[01-02节]` */
const SHEET_TIME = /\d ?[(（]\[?[单双]?周\]?[)）]|\d[单双]?周\]? ?\[[\d-]+节?\]/;

/** Fields are marked only by their tooltips, which become labels. A red O or P flags a changed lesson. */
function withLabel(element: PageElement): string | undefined {
  const title = attributeOf(element, 'title')?.trim();
  if (element.tagName !== 'font') return undefined;
  const text = shownText(element).replace(/\s+/g, ' ');
  if (title) return `\n${title}:${text}`;
  return /^[OP]$/.test(text) ? '' : undefined;
}

/** The full version of a cell, or the short one where the page has only that. */
function cellText({ element }: GridCell): string {
  const textOf = (className: string): string =>
    withClass(element, className)
      .map((version) => shownText(version, withLabel))
      .filter(Boolean)
      .join('\n-----\n');
  return textOf('kbcontent') || textOf('kbcontent1');
}

/** A course may state several times, each followed by its room. */
function rowsInPageBlock(cell: GridCell, lines: string[]): Row[] {
  const [name, ...details] = COURSE_CODE.test(lines[0] ?? '') ? lines.slice(1) : lines;
  if (name === undefined) return [];
  const [, ...laterTimes] = indexesWhere(details, (line) => WEEKS_LABEL.test(line));
  return splitLinesAt(details, laterTimes).map((own) => {
    const time = valueAfter(WEEKS_LABEL, own);
    const { weeks = time ?? '' } = timeIn(time === undefined ? own : [time]);
    const sections = scanPhrase(time ?? '').sections ?? timeIn(own).sections;
    return rowIn(cell, { name, weeks, sections, ...labelledFields([...own, ...details]) });
  });
}

function rowsInPageCell(cell: GridCell): Row[] {
  const blocks = cellText(cell).split(/-{3,}/);
  return blocks.flatMap((block) => rowsInPageBlock(cell, linesOf(block)));
}

/** 强智's grid page. A long class is repeated in every row that it covers, and merged later. */
export const qiangzhiPage: Reader = {
  format: 'qiangzhi-page',
  read: ({ tables }) => readGrids(tables, (cell) => cellText(cell) !== '', rowsInPageCell),
};

/** Lines: name, an optional group, teacher, weeks with sections, room. */
function rowInSheetCell(cell: GridCell, lines: string[]): Row {
  const timeAt = lines.findIndex((line) => SHEET_TIME.test(line));
  const { weeks = '', sections, leftovers, hasLead } = scanPhrase(lines[timeAt] ?? '');
  const after = lines.slice(timeAt + 1).map((line) => ({ line, ...scanPhrase(line) }));
  return rowIn(cell, {
    name: timeAt === 0 ? '' : (lines[0] ?? ''),
    weeks,
    sections: sections ?? after.find((line) => line.sections)?.sections,
    location: leftovers[hasLead ? 1 : 0] ?? after.find((line) => !line.sections)?.line,
    teacher: timeAt > 1 ? lines[timeAt - 1] : undefined,
  });
}

/** Courses are parted by a blank line, or else end with the room that follows their time. */
function blocksIn(text: string): string[][] {
  return text.split(/\n\s*\n|-{3,}/).flatMap((block) => {
    const lines = linesOf(block);
    const times = indexesWhere(lines, (line) => SHEET_TIME.test(line));
    const ends = times
      .slice(0, -1)
      .map((at) => at + (scanPhrase(lines[at + 1] ?? '').sections ? 3 : 2));
    return lines.length > 0 ? splitLinesAt(lines, ends) : [];
  });
}

/** Its spreadsheet download, also once it has been saved again as .xlsx or CSV. */
export const qiangzhiSheet: Reader = {
  format: 'qiangzhi-sheet',
  read: ({ tables }) =>
    readGrids(
      tables,
      ({ text }) => SHEET_TIME.test(text),
      (cell) => blocksIn(cell.text).map((lines) => rowInSheetCell(cell, lines)),
    ),
};

/** The reply to its phone app. `kcsj` 30506 is Wednesday, sections 5 and 6. */
export const qiangzhiJson: Reader = {
  format: 'qiangzhi-json',
  read({ json }) {
    const rows = findList(json, having('kcmc', 'kcsj', 'kkzc'))?.map((lesson, index) => ({
      where: numbered('entry', index),
      name: asText(lesson.kcmc),
      day: asText(lesson.kcsj).slice(0, 1),
      sections: asText(lesson.kcsj).slice(1),
      weeks: inParity(asText(lesson.kkzc), NUMBERED_PARITIES[Number(asText(lesson.sjbz))]),
      location: asText(lesson.jsmc),
      teacher: asText(lesson.jsxm),
    }));
    return rows && { rows };
  },
};
