import { Refusal } from '#contracts/refusal';
import { numbered } from '#contracts/words/import-notes';
import type { Table } from '../files/table';
import { checkAmountOfText, damagedFile } from '../files/unreadable';
import { alignedRows } from './aligned-table';
import { linesOfRuns, middleOf, type PageDrawing, type TextRun } from './layout';
import { drawingsIn } from './read-drawings';
import { type RuledTable, ruledTablesOn } from './ruled-tables';
import { checkStreamSizes } from './stream-sizes';

const asText = (lines: TextRun[][]): string =>
  lines.map((pieces) => pieces.map(({ text }) => text).join('\t')).join('\n');

const tableText = ({ rows }: RuledTable): string =>
  rows.map((row) => [...new Set(row)].map(({ text }) => text).join('\t')).join('\n');

/** A table at the top of a page, with the columns of the one before it, is its next part. */
function ruledTablesIn(pages: PageDrawing[]): { text: string; tables: Table[] } {
  const [texts, tables]: [string[], Table[]] = [[], []];
  let edges: number[] = [];
  pages.forEach((page, number) => {
    const linesBetween = (top: number, bottom: number): string =>
      asText(linesOfRuns(page.runs.filter((run) => top < middleOf(run) && middleOf(run) < bottom)));
    let top = -Infinity;
    ruledTablesOn(page, edges).forEach((table, index) => {
      const heading = linesBetween(top, table.box.top);
      const open = index === 0 && table.edges === edges ? tables.at(-1) : undefined;
      if (open) open.rows.push(...table.rows);
      else tables.push({ name: numbered('page', number), heading, rows: table.rows });
      texts.push(heading, tableText(table));
      [top, edges] = [table.box.bottom, table.edges];
    });
    texts.push(linesBetween(top, Infinity));
  });
  return { text: texts.join('\n'), tables };
}

export async function openPdf(bytes: Uint8Array): Promise<{ text: string; tables: Table[] }> {
  checkStreamSizes(bytes);
  const pages = await drawingsIn(bytes).catch((error: unknown) =>
    Promise.reject(damagedFile('a PDF', error)),
  );
  const runs = pages.flatMap((page) => page.runs);
  checkAmountOfText(runs.map(({ text }) => text));
  if (runs.length === 0) {
    const message =
      'The PDF holds pictures and no text. Send a screenshot of it for the model to read.';
    throw new Refusal('unreadable-file', message).because({ code: 'pdf-without-text' });
  }
  const { text, tables } = ruledTablesIn(pages);
  if (tables.length > 0) return { text, tables };
  const rows = alignedRows(pages.flatMap((page) => linesOfRuns(page.runs)));
  return { text, tables: [{ rows, isUnruled: true }] };
}
