import type { Wording } from '#contracts/language';
import {
  attributeOf,
  hasClass,
  type PageElement,
  shownText,
  withClass,
} from '../../files/elements';
import { placeIn } from '../../files/table';
import { scanPhrase } from '../../grammar/time-phrase';
import { looksLikeRoom } from '../course-block';
import type { Reader, Row } from '../reader';

/** The group's number, as in `操作系统[05]`, and a code before the name. */
const NAME_MARKS = /\[\d+\]$|^(?:\[\d+\]|[A-Z]*\d{5}\w*) ?/g;

function textOf(lesson: PageElement, field: string): string {
  const [element] = withClass(lesson, `mtt_item_${field}`);
  const isOtherField = (inner: PageElement): boolean =>
    inner !== element &&
    ['jxbmc', 'room', 'class'].some((one) => hasClass(inner, `mtt_item_${one}`));
  return element ? shownText(element, (inner) => (isOtherField(inner) ? '' : undefined)) : '';
}

/** Its third line is `1-17周,星期3,1-2节,致理楼601`. What that leaves out, the cell's attributes say. */
function rowOf(where: Wording, cell: PageElement | undefined, lesson: PageElement): Row {
  const { leftovers, day, sections, weeks = '' } = scanPhrase(textOf(lesson, 'room'));
  const words = leftovers.flatMap((text) => text.split(','));
  const units = ['begin', 'end'].flatMap((edge) => attributeOf(cell, `data-${edge}-unit`) ?? []);
  return {
    where,
    name: textOf(lesson, 'kcmc').replace(NAME_MARKS, ''),
    teacher: textOf(lesson, 'jxbmc'),
    day: day ?? attributeOf(cell, 'data-week'),
    sections: sections ?? units.join('-'),
    weeks,
    location: words.find(looksLikeRoom) ?? words[0],
    source: leftovers,
  };
}

/** The grid of 金智. Its JSON is read as a list. */
export const wiseduPage: Reader = {
  format: 'wisedu-page',
  read({ tables, markup = '' }) {
    if (!markup.includes('mtt_arrange_item')) return undefined;
    const rows = tables.flatMap((table) =>
      table.rows.flatMap((row, index) =>
        row.flatMap(({ element }) =>
          withClass(element, 'mtt_arrange_item').map((lesson) =>
            rowOf(placeIn(table, index), element, lesson),
          ),
        ),
      ),
    );
    return rows.length > 0 ? { rows } : undefined;
  },
};
