import type { Wording } from '#contracts/language';
import { note, numbered } from '#contracts/words/import-notes';
import { MAX_ROWS, type Table, textsOf } from '../../files/table';
import {
  scanPhrase,
  splitPhrases,
  type TimePhrase,
  withWeeksShared,
} from '../../grammar/time-phrase';
import { columnsOf } from '../columns';
import { looksLikeRoom, roomAndTeacherIn, withBracketedRoom } from '../course-block';
import type { Reader, Row } from '../reader';

const MIN_COLUMNS_OF_HEADER = 3;
const LIST_MARK = /^(?:[-*•#]+\s*|\d+[.、)]\s*(?=\D))/;
const ENGLISH_ROOM = /(?: -)? (?=(?:room|hall|lab|building) \S+$)/i;

/** With the time in front, the name and the room stand side by side. */
function nameAndRest(text: string): string[] {
  if (/[)）]$/.test(text) && withBracketedRoom({ name: text }).name !== text) return [text];
  const atComma = text.split(/[,，]/);
  const atRoom = text.split(ENGLISH_ROOM);
  const atSpace = text.split(/\p{sc=Han}/u.test(text) ? ' ' : / (?=[^\s)]+$)/);
  return [atComma, atRoom, atSpace].find(([, ...rest]) => rest.some(looksLikeRoom)) ?? [text];
}

function wordsOf({ leftovers, hasLead }: TimePhrase): string[] {
  return hasLead || leftovers.length !== 1 ? leftovers : nameAndRest(leftovers.join());
}

/** A line such as `高等数学 周一 1-2节 1-16周 A101`, which may go on to further meetings. */
export function rowsOfLine(where: Wording, line: string): Row[] {
  const phrases = withWeeksShared(splitPhrases(line.replace(LIST_MARK, '')).map(scanPhrase));
  let name = '';
  const rows = phrases.map((phrase): Row => {
    const { leftovers, hasLead, ...when } = phrase;
    if ((when.day ?? when.dates) === undefined || (when.sections ?? when.times) === undefined) {
      return { where, name: line, fault: note('no-meeting') };
    }
    // Beside a clock time, "Section 2" is a group of the course.
    if (when.times && /section/i.test(when.sections ?? '')) delete when.sections;
    const meeting = { ...when, where, source: leftovers };
    if (!hasLead && name !== '') return { ...meeting, name, ...roomAndTeacherIn(leftovers) };
    const [first = '', ...rest] = wordsOf(phrase);
    const row = withBracketedRoom({ ...meeting, name: first, ...roomAndTeacherIn(rest) });
    name = row.name;
    return row;
  });
  // A room at the end of the line holds for all its meetings.
  const last = rows.at(-1);
  return rows.map((row) =>
    row.name === last?.name ? { ...row, location: row.location ?? last.location } : row,
  );
}

/** Under a header, only the columns could tell a course's name from its room. */
function hasHeader({ rows }: Table): boolean {
  return rows.some((row) => columnsOf(textsOf(row)).size >= MIN_COLUMNS_OF_HEADER);
}

/** Pasted text with a course on each line. A weekday on a line of its own holds for those below. */
export const plainLines: Reader = {
  format: 'lines',
  read({ text, json, tables }) {
    if (json.length > 0) return undefined;
    let heading = '';
    const rows = text.split('\n', MAX_ROWS).flatMap((written, index) => {
      const line = written.trim().replace(LIST_MARK, '');
      const { day, dates, sections, times, leftovers } = scanPhrase(line);
      const saysTime = (sections ?? times) !== undefined;
      if (day && !saysTime && leftovers.length === 0) {
        heading = line;
        return [];
      }
      return rowsOfLine(
        numbered('line', index),
        saysTime && !day && !dates ? `${heading} ${line}` : line,
      );
    });
    const read = rows.filter(({ fault, name }) => !fault && name !== '');
    const titles = rows.flatMap(({ fault, name }) => (fault ? [name] : []));
    if (read.length === 0 || read.length * 2 < rows.length) return undefined;
    const doubt = tables.some(hasHeader) ? note('columns-unused') : undefined;
    return { rows: rows.map((row) => ({ ...row, doubt })), titles };
  },
};
