import { defaultTreeAdapter, parseFragment } from 'parse5';
import { numbered } from '#contracts/words/import-notes';
import {
  attributeOf,
  childrenOf,
  descendantsOf,
  MAX_DEPTH,
  type PageElement,
  shownText,
} from './elements';
import { type Cell, CellLayout, MAX_COLUMNS, type Table, withoutHoles } from './table';
import { checkAmountOfText, tooMuch } from './unreadable';

const MAX_ELEMENTS = 40_000;
/** A table this small only lays out the lines of the cell that holds it. */
const MAX_CELLS_OF_LAYOUT_TABLE = 12;
const MAX_HEADING_LENGTH = 200;

const isCell = ({ tagName }: PageElement): boolean => tagName === 'td' || tagName === 'th';
const isTable = ({ tagName }: PageElement): boolean => tagName === 'table';

/** Mends bad markup as a browser does. It is stopped early, since deep nesting makes it slow. */
function parsePage(html: string): PageElement {
  let [elements, depth] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(...element) {
      if (++elements > MAX_ELEMENTS) throw tooMuch('tags', MAX_ELEMENTS);
      return defaultTreeAdapter.createElement(...element);
    },
    onItemPush() {
      if (++depth > MAX_DEPTH) throw tooMuch('levels of nested tags', MAX_DEPTH);
    },
    onItemPop() {
      depth -= 1;
    },
  };
  const { childNodes } = parseFragment(html, { treeAdapter });
  return { tagName: 'main', attrs: [], childNodes };
}

function rowElementsOf(table: PageElement): PageElement[] {
  return childrenOf(table)
    .flatMap((child) => (/^t(head|body|foot)$/.test(child.tagName) ? childrenOf(child) : child))
    .filter(({ tagName }) => tagName === 'tr');
}

function spanOf(element: PageElement, attribute: string): number {
  return Math.max(1, Number.parseInt(attributeOf(element, attribute) ?? '', 10) || 1);
}

/** A larger table inside a cell is read on its own, and not once more for every table around it. */
function withoutInnerTables(element: PageElement): string | undefined {
  if (!isTable(element)) return undefined;
  const cells = rowElementsOf(element).flatMap(childrenOf);
  const isLayout =
    cells.length <= MAX_CELLS_OF_LAYOUT_TABLE && descendantsOf(element, isTable).length === 0;
  return isLayout ? undefined : '';
}

function rowsOf(table: PageElement, layout: CellLayout): Cell[][] {
  const rows: Cell[][] = [];
  const rowElements = rowElementsOf(table);
  rowElements.forEach((rowElement, row) => {
    let column = 0;
    for (const element of childrenOf(rowElement).filter(isCell)) {
      while (column < MAX_COLUMNS && rows[row]?.[column]) column += 1;
      const height = Math.min(spanOf(element, 'rowspan'), rowElements.length - row);
      const area = { row, column, height, width: spanOf(element, 'colspan') };
      layout.put(rows, { text: shownText(element, withoutInnerTables), element }, area);
    }
  });
  return withoutHoles(rows);
}

/** What stands just above each table, such as the weekday whose lessons it lists. */
function headingsIn(root: PageElement): Map<PageElement, string> {
  const headings = new Map<PageElement, string>();
  for (const siblings of [root, ...descendantsOf(root, () => true)].map(childrenOf)) {
    siblings.forEach((element, index) => {
      const above = siblings[index - 1];
      if (!above || !isTable(element) || isTable(above)) return;
      const heading = shownText(above, (inner) => (isTable(inner) ? '' : undefined));
      if (heading.length <= MAX_HEADING_LENGTH) headings.set(element, heading);
    });
  }
  return headings;
}

/** To keep a header in view, table widgets give it a table of its own above the rows. */
function withHeadersJoined(tables: Table[]): Table[] {
  const isHeaderOf = (body?: Table, header?: Table): boolean =>
    header?.rows.length === 1 &&
    header.rows[0]?.[0]?.element?.tagName === 'th' &&
    header.rows[0].length === body?.rows[0]?.length;
  return tables.flatMap((table, index) => {
    const [above, below] = [tables[index - 1], tables[index + 1]];
    if (isHeaderOf(below, table)) return [];
    const header = above && isHeaderOf(table, above) ? above.rows : [];
    return { ...table, rows: [...header, ...table.rows] };
  });
}

export function openPage(html: string): { text: string; tables: Table[] } {
  const root = parsePage(html);
  const text = shownText(root);
  checkAmountOfText([text]);
  const layout = new CellLayout();
  const headings = headingsIn(root);
  // Rows that were copied without their table are the root's own.
  const elements = [root, ...descendantsOf(root, isTable)].filter(
    (one) => rowElementsOf(one).length > 0,
  );
  const tables = elements.map((table, index) => ({
    name: elements.length > 1 ? numbered('table', index) : undefined,
    heading: headings.get(table),
    rows: rowsOf(table, layout),
  }));
  return { text, tables: withHeadersJoined(tables) };
}
