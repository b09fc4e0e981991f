import { Refusal } from '#contracts/refusal';
import { decodeText } from '../files/decode-text';
import { tableInText } from '../files/delimited';
import { fileKindOf } from '../files/file-kind';
import { jsonValuesIn } from '../files/json';
import { openPage } from '../files/page';
import { MAX_ROWS, textsOf } from '../files/table';
import { checkAmountOfText, tooMuch } from '../files/unreadable';
import { isCalendar, unfoldedText } from '../icalendar/content-lines';
import { columnsOf } from './columns';
import { dayNamedBy } from './grid-header';
import type { OpenedFile } from './reader';

const MAX_PLAIN_CHARACTERS = 1_000_000;

function headerScore(cells: string[]): number {
  const days = cells.filter((cell) => cell.trim().length > 1 && dayNamedBy(cell) !== undefined);
  return Math.max(columnsOf(cells).size, days.length);
}

async function workbook(bytes: Uint8Array): Promise<OpenedFile> {
  const { tablesInWorkbook } = await import('../files/workbook');
  const tables = tablesInWorkbook(bytes);
  checkAmountOfText(tables.flatMap(({ rows }) => rows.flatMap(textsOf)));
  return { text: '', json: [], tables };
}

const page = (markup: string): OpenedFile => ({ json: [], markup, ...openPage(markup) });

async function openText(bytes: Uint8Array): Promise<OpenedFile> {
  const text = decodeText(bytes);
  if (text.trim() === '')
    throw new Refusal('unreadable-file', 'The file is empty.').because({ code: 'file-empty' });
  if (isCalendar(text)) return { text: unfoldedText(bytes), json: [], tables: [] };
  if (/<(ss:)?Workbook\s/.test(text.slice(0, 1000))) return workbook(bytes);
  if (/<(table|html|body|tr|div)[\s>]/i.test(text) && !/^[[{]/.test(text.trimStart()))
    return page(text);

  if (text.length > MAX_PLAIN_CHARACTERS) throw tooMuch('characters', MAX_PLAIN_CHARACTERS);
  const json = jsonValuesIn(text, MAX_ROWS);
  if (json.length > 0) return { text, json, tables: [] };
  checkAmountOfText([text]);
  return { text, json, tables: [tableInText(text, headerScore)] };
}

/**
 * Tells a file's kind from its content alone: schools name pages `.xls`, and browsers name nothing.
 * The libraries of the rarer kinds are loaded when they are needed.
 */
export async function openFile(bytes: Uint8Array): Promise<OpenedFile> {
  switch (fileKindOf(bytes)) {
    case 'text':
      return openText(bytes);
    case 'zip':
    case 'compound-file':
      return workbook(bytes);
    case 'web-archive':
      return page(await (await import('../files/web-archive')).pagesInWebArchive(bytes));
    case 'pdf':
      return { json: [], ...(await (await import('../pdf/open-pdf')).openPdf(bytes)) };
    default:
      return { text: '', json: [], tables: [] };
  }
}
