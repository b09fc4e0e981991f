import { numbered } from '#contracts/words/import-notes';
import { asText, type Fields, isFields } from '../../files/json';
import { MAX_COLUMNS, MAX_ROWS } from '../../files/table';
import { checkAmountOfText, tooMuch } from '../../files/unreadable';
import { dayNamedBy } from '../grid-header';
import { headerOf, knownColumnsOf } from '../list-header';
import type { Reader } from '../reader';
import { rowsOfCells } from './plain-list';

const MAX_DEPTH = 10;
const MAX_RECORDS = 4 * MAX_ROWS;

type Texts = Record<string, string>;

const isNested = (value: unknown): boolean =>
  isFields(value) || (Array.isArray(value) && value.some(isFields));

function textsOf(record: Fields): Texts {
  const own = Object.entries(record).filter(([, value]) => !isNested(value));
  return Object.fromEntries(
    own.slice(0, MAX_COLUMNS).map(([key, value]) => [key, value === true ? 'true' : asText(value)]),
  );
}

/**
 * The innermost records that make a row of a list, each with the fields of those around it: a
 * course holds its meetings in URP and Banner, and a weekday its lessons in other files.
 */
function meetingsIn(root: unknown): Texts[] {
  let visited = 0;
  const visit = (value: unknown, outer: Texts, depth: number): Texts[] => {
    if (depth > MAX_DEPTH) return [];
    if (Array.isArray(value)) return value.flatMap((item) => visit(item, outer, depth + 1));
    if (!isFields(value)) return [];
    if (++visited > MAX_RECORDS) throw tooMuch('records', MAX_RECORDS);

    const own = { ...(isFields(value.id) && textsOf(value.id)), ...textsOf(value) };
    const texts = Object.fromEntries(Object.entries({ ...outer, ...own }).slice(-MAX_COLUMNS));
    const inner = Object.entries(value)
      .filter(([key, child]) => key !== 'id' && isNested(child))
      .flatMap(([key, child]) =>
        visit(child, dayNamedBy(key) ? { ...texts, day: key } : texts, depth + 1),
      );
    if (inner.length > 0) return inner;
    // A record that adds no time, such as a lesson's teacher, is no further meeting.
    const addsTime = headerOf(['name', ...Object.keys(own)]) ?? (own.name && outer.day);
    return addsTime && headerOf(Object.keys(texts)) ? [texts] : [];
  };
  return visit(root, {}, 0);
}

/** Records whose keys are headers of a list: those of 金智, URP and 树维, or an import's own reply. */
export const jsonList: Reader = {
  format: 'json-list',
  read({ json }) {
    const records = meetingsIn(json);
    const rows = records.flatMap((record, index) => {
      const header = headerOf(Object.keys(record));
      if (!header) return [];
      const known = knownColumnsOf(header);
      // Systems send dozens of further fields, most of which say the same in other words.
      const cells = Object.values(record).map((text, at) => (known.has(at) ? text : ''));
      return rowsOfCells(numbered('entry', index), cells, header);
    });
    checkAmountOfText(rows.map(({ name, location = '' }) => name + location));
    return rows.length > 0 ? { rows } : undefined;
  },
};
