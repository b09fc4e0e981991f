import { parseHTML } from 'linkedom';
import {
  type Cell,
  CellLayout,
  MAX_COLUMNS,
  type PageElement,
  type PageNode,
  type Table,
  withoutHoles,
} from './table';
import { checkAmountOfText } from './text-limit';
import { tidyHtml, withoutCode } from './tidy-html';
import { parsing, tooMuch } from './unreadable';

/** The parser makes a node of each. */
const MAX_TAGS_AND_ENTITIES = 40_000;
const MAX_DEPTH = 200;
const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
const BLOCKS = new Set(['P', 'DIV', 'LI', 'TR', 'TD', 'TH', 'H1', 'H2', 'H3', 'H4', 'H5', 'H6']);
const UNSEEN = new Set(['TEMPLATE', 'SELECT', 'HEAD']);
const BLOCK_EDGE = '\v';

/** Gives the text that stands for an element, or `undefined` to have it read as usual. */
type Rewrite = (element: PageElement) => string | undefined;

function rawTextOf(node: PageNode, rewrite: Rewrite | undefined, depth: number): string {
  if (node.nodeType === TEXT_NODE) return (node.textContent ?? '').replace(/\s+/g, ' ');
  if (node.nodeType !== ELEMENT_NODE || UNSEEN.has(node.nodeName)) return '';
  if (depth > MAX_DEPTH) throw tooMuch('levels of nested tags', MAX_DEPTH);
  if (node.nodeName === 'BR') return '\n';
  if (node.nodeName === 'HR') return '\n\n';

  const text =
    rewrite?.(node as PageElement) ??
    [...node.childNodes].map((child) => rawTextOf(child, rewrite, depth + 1)).join('');
  return BLOCKS.has(node.nodeName) ? BLOCK_EDGE + text + BLOCK_EDGE : text;
}

/** An element's text in lines, as a browser breaks them. Hidden elements count too. */
export function shownText(element: PageElement, rewrite?: Rewrite): string {
  return rawTextOf(element, rewrite, 0)
    .replace(/ +/g, ' ')
    .replace(/\n? ?\v[ \v]*/g, '\n')
    .replace(/ ?\n ?/g, '\n')
    .trim();
}

function* rowElementsOf(parent: PageElement, depth = 0): Generator<PageElement> {
  if (depth > MAX_DEPTH) throw tooMuch('levels of nested tags', MAX_DEPTH);
  for (const child of parent.children) {
    if (child.nodeName === 'TR') yield child;
    else if (child.nodeName !== 'TABLE') yield* rowElementsOf(child, depth + 1);
  }
}

function spanOf(element: PageElement, attribute: string): number {
  return Math.max(1, Number.parseInt(element.getAttribute(attribute) ?? '', 10) || 1);
}

function rowsOf(table: PageElement, layout: CellLayout): Cell[][] {
  const rows: Cell[][] = [];
  const rowElements = [...rowElementsOf(table)];
  // A table inside a cell is read on its own, and not once more for every table around it.
  const ownText: Rewrite = ({ nodeName }) => (nodeName === 'TABLE' ? '' : undefined);
  rowElements.forEach((rowElement, row) => {
    let column = 0;
    for (const element of rowElement.children) {
      if (element.nodeName !== 'TD' && element.nodeName !== 'TH') continue;
      while (column < MAX_COLUMNS && rows[row]?.[column]) column += 1;
      const height = Math.min(spanOf(element, 'rowspan'), rowElements.length - row);
      const area = { row, column, height, width: spanOf(element, 'colspan') };
      layout.put(rows, { text: shownText(element, ownText), element }, area);
    }
  });
  return withoutHoles(rows);
}

/** To keep a header in view, table widgets give it a table of its own above the rows. */
function withHeadersJoined(tables: Table[]): Table[] {
  const isHeaderOf = (body?: Table, header?: Table): boolean =>
    header?.rows.length === 1 &&
    header.rows[0]?.[0]?.element?.nodeName === 'TH' &&
    header.rows[0].length === body?.rows[0]?.length;
  return tables.flatMap((table, index) => {
    const [above, below] = [tables[index - 1], tables[index + 1]];
    if (isHeaderOf(below, table)) return [];
    const header = above && isHeaderOf(table, above) ? above.rows : [];
    return { ...table, rows: [...header, ...table.rows] };
  });
}

function checkSize(html: string): void {
  if (html.split(/[<&]/, MAX_TAGS_AND_ENTITIES + 1).length > MAX_TAGS_AND_ENTITIES) {
    throw tooMuch('tags and entities', MAX_TAGS_AND_ENTITIES);
  }
  checkAmountOfText(html.split(/<[^<>]*>|&nbsp;/));
}

export function openPage(source: string): { text: string; tables: Table[] } {
  const html = withoutCode(source);
  checkSize(html);
  const root = parsing('a web page', () => {
    const page = parseHTML(`<main>${tidyHtml(html)}</main>`) as unknown;
    return (page as { document: { documentElement: PageElement } }).document.documentElement;
  });
  const text = shownText(root);
  const layout = new CellLayout();
  const elements = [...root.querySelectorAll('table')];
  const tables = elements.map((table, index) => ({
    name: elements.length > 1 ? `table ${index + 1}` : '',
    rows: rowsOf(table, layout),
  }));
  return { text, tables: withHeadersJoined(tables) };
}
