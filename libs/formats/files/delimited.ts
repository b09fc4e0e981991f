import { CsvError, parse } from 'csv-parse/sync';
import { type Cell, MAX_COLUMNS, MAX_ROWS, type Table } from './table';
import { tooMuch } from './unreadable';

const SNIFFED_LINES = 100;
const MAX_SNIFFED_LINE_LENGTH = 2000;
const CLEAR_HEADER_SCORE = 3;
const SEPARATORS = ['\t', ',', ';', '|', '，', '；', '｜', '、', / {2,}|\u3000+/, /\s+/];

type Separator = (typeof SEPARATORS)[number];

/** How much a row of cells looks like a header. */
type HeaderScore = (cells: string[]) => number;

function bestSeparator(lines: string[], score: HeaderScore): Separator {
  const sniffed = lines
    .filter((line) => /\p{L}/u.test(line))
    .slice(0, SNIFFED_LINES)
    .map((line) => line.slice(0, MAX_SNIFFED_LINE_LENGTH).replaceAll('"', ''));
  const scores = SEPARATORS.map((separator) =>
    Math.max(0, ...sniffed.map((line) => score(line.split(separator, MAX_COLUMNS)))),
  );
  // Spaces also part the words of "Start Time", so they count only where no mark gives a header.
  const bestMark = Math.max(...scores.filter((_, index) => typeof SEPARATORS[index] === 'string'));
  const bestSpaced = scores.find((score) => score >= CLEAR_HEADER_SCORE) ?? Math.max(...scores);
  const best = bestMark >= CLEAR_HEADER_SCORE ? bestMark : bestSpaced;
  // A header in one piece says nothing, so the commonest separators are taken at their word.
  const countOf = (mark: string): number => sniffed.filter((line) => line.includes(mark)).length;
  const commonest = countOf(';') > countOf(',') ? ';' : ',';
  const fallback = countOf('\t') > 0 ? '\t' : commonest;
  return best > 1 ? (SEPARATORS[scores.indexOf(best)] ?? fallback) : fallback;
}

function records(text: string, delimiter: string, quote: string | false = '"'): string[][] {
  try {
    return parse(text, {
      delimiter,
      quote,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      ltrim: delimiter !== '\t',
      to: MAX_ROWS + 1,
    });
  } catch (error) {
    // A quote that is never closed would swallow every row after it.
    if (error instanceof CsvError && quote) return records(text, delimiter, false);
    throw error;
  }
}

/** A row typed with the other keyboard's commas among rows with plain ones. */
function withWideCommasSplit(cells: string[]): string[] {
  const [only = ''] = cells;
  return cells.length === 1 ? only.split('，') : cells;
}

/** Text as a table, split at whichever separator gives it the best header. */
export function tableInText(text: string, score: HeaderScore): Table {
  const lines = text.trimEnd().split('\n', MAX_ROWS + 1);
  const separator = bestSeparator(lines, score);
  const isSpaced = typeof separator !== 'string';
  const split = isSpaced
    ? lines.map((line) => line.trim().split(separator, MAX_COLUMNS))
    : records(text.trimEnd(), separator).map(withWideCommasSplit);
  if (split.length > MAX_ROWS) throw tooMuch('rows', MAX_ROWS);

  const rows = split.map((cells) => cells.slice(0, MAX_COLUMNS).map((text): Cell => ({ text })));
  return { rows, isSpaced, isPasted: separator === '\t' };
}
