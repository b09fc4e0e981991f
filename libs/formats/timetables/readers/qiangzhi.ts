import { shownText } from '../../files/page';
import type { PageElement } from '../../files/table';
import { scanPhrase } from '../../grammar/time-phrase';
import { labelledFields, linesOf, timeIn, valueAfter } from '../course-block';
import { type GridCell, readGrids, rowIn } from '../grid';
import type { Reader, Row } from '../reader';
import { blocksIn } from './plain-grid';

const WEEKS_LABEL = /^周次[^:]*:/;
/** `1-12([周])[01-02节]` */
const SHEET_TIME = /\d ?[(（]\[?[单双]?周\]?[)）]|\d[单双]?周\]? ?\[[\d-]+节?\]/;

/** Fields are marked only by their tooltips, which become labels. A red O or P flags a changed lesson. */
function withLabel(element: PageElement): string | undefined {
  const title = element.getAttribute('title')?.trim();
  if (element.nodeName !== 'FONT') return undefined;
  const text = (element.textContent ?? '').replace(/\s+/g, ' ').trim();
  if (title) return `\n${title}:${text}`;
  return /^[OP]$/.test(text) ? '' : undefined;
}

/** The full version of a cell, or the short one where the page has only that. */
function cellText({ element }: GridCell): string {
  const textOf = (selector: string): string =>
    [...(element?.querySelectorAll(selector) ?? [])]
      .map((version) => shownText(version, withLabel))
      .filter(Boolean)
      .join('\n-----\n');
  return textOf('.kbcontent') || textOf('.kbcontent1');
}

function rowsInPageCell(cell: GridCell): Row[] {
  const blocks = cellText(cell).split(/-{5,}/).map(linesOf);
  return blocks.flatMap(([name, ...details]) => {
    if (name === undefined) return [];
    const time = valueAfter(WEEKS_LABEL, details);
    const { weeks = time ?? '' } = timeIn(time === undefined ? details : [time]);
    const sections = scanPhrase(time ?? '').sections ?? timeIn(details).sections;
    return [rowIn(cell, { name, weeks, sections, ...labelledFields(details) })];
  });
}

/** 强智's grid page. A long class is repeated in every row that it covers, and merged later. */
export const qiangzhiPage: Reader = {
  format: 'qiangzhi-page',
  read: ({ tables }) => readGrids(tables, (cell) => cellText(cell) !== '', rowsInPageCell),
};

/** Lines: name, an optional group, teacher, weeks with sections, room. */
function rowInSheetCell(cell: GridCell, lines: string[]): Row {
  const timeAt = lines.findIndex((line) => SHEET_TIME.test(line));
  const { weeks = '', sections } = scanPhrase(lines[timeAt] ?? '');
  const after = lines.slice(timeAt + 1).map((line) => ({ line, ...scanPhrase(line) }));
  return rowIn(cell, {
    name: timeAt === 0 ? '' : (lines[0] ?? ''),
    weeks,
    sections: sections ?? after.find((line) => line.sections)?.sections,
    location: after.find((line) => !line.sections)?.line,
    teacher: timeAt > 1 ? lines[timeAt - 1] : undefined,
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
