import { Refusal } from '#contracts/refusal';
import { decodeText } from '../files/decode-text';
import { tableInText } from '../files/delimited';
import { kindOf } from '../files/file-kind';
import { jsonValuesIn } from '../files/json';
import { openPage } from '../files/page';
import { MAX_ROWS, textsOf } from '../files/table';
import { checkAmountOfText } from '../files/text-limit';
import { tooMuch } from '../files/unreadable';
import { isWebArchive, pagesInWebArchive } from '../files/web-archive';
import { tablesInWorkbook } from '../files/workbook';
import { isCalendar, unfoldedText } from '../icalendar/content-lines';
import { columnsOf } from './columns';
import { dayNamedBy } from './grid';
import type { OpenedFile } from './reader';

/** Around text that was copied from a chat. */
const CODE_FENCE = /^```\w* *$/gm;
const MAX_PLAIN_CHARACTERS = 1_000_000;

function headerScore(cells: string[]): number {
  const days = cells.filter((cell) => dayNamedBy(cell) !== undefined);
  return Math.max(columnsOf(cells).size, days.length);
}

function workbook(bytes: Uint8Array): OpenedFile {
  const tables = tablesInWorkbook(bytes);
  checkAmountOfText(tables.flatMap(({ rows }) => rows.flatMap(textsOf)));
  return { text: '', json: [], tables };
}

/** Tells a file's kind from its content alone: schools name pages `.xls`, and browsers name nothing. */
export function openFile(bytes: Uint8Array): OpenedFile {
  const kind = kindOf(bytes);
  if (kind === 'zip' || kind === 'compound-file') return workbook(bytes);
  if (kind === 'pdf') {
    throw new Refusal(
      'unreadable-file',
      'A PDF cannot be read. Paste its text or send a screenshot.',
    );
  }
  if (kind !== 'text') return { text: '', json: [], tables: [] };

  const text = decodeText(bytes).replace(CODE_FENCE, '');
  if (text.trim() === '') throw new Refusal('unreadable-file', 'The file is empty.');
  if (isCalendar(text)) return { text: unfoldedText(bytes), json: [], tables: [] };
  if (isWebArchive(text)) return { json: [], ...openPage(pagesInWebArchive(text)) };
  if (/<(ss:)?Workbook\s/.test(text.slice(0, 1000))) return workbook(bytes);
  if (/<(table|html|body|tr)[\s>]/i.test(text) && !/^[[{]/.test(text.trimStart())) {
    return { json: [], ...openPage(text) };
  }

  if (text.length > MAX_PLAIN_CHARACTERS) throw tooMuch('characters', MAX_PLAIN_CHARACTERS);
  const json = jsonValuesIn(text, MAX_ROWS);
  if (json.length > 0) return { text, json, tables: [] };
  checkAmountOfText([text]);
  return { text, json, tables: [tableInText(text, headerScore)] };
}
