import { MAX_ROWS } from '../../files/table';
import { scanPhrase, splitPhrases } from '../../grammar/time-phrase';
import { looksLikeRoom } from '../course-block';
import type { Reader, Row } from '../reader';

const LIST_MARK = /^(?:[-*•]|\d+[.、)])\s*(?=\D)/;

/** A line such as `高等数学 周一 1-2节 1-16周 A101`, which may go on to further meetings. */
export function rowsOfLine(where: string, line: string): Row[] {
  const phrases = splitPhrases(line.replace(LIST_MARK, '')).map(scanPhrase);
  let name = '';
  return phrases.map(({ leftovers, hasLead, ...when }) => {
    if (when.day === undefined || (when.sections ?? when.times) === undefined) {
      return { where, name: line, fault: 'It does not name a weekday and sections or times.' };
    }
    const [first = '', ...rest] = leftovers;
    const startsWithName = hasLead || name === '';
    if (startsWithName) name = first;
    const words = (startsWithName ? rest : leftovers).flatMap((text) =>
      text.split(/[,，]|(?<=\p{sc=Han}|\d) (?=\p{sc=Han})|(?<=\p{sc=Han}) /u),
    );
    // With the time in front, the name and the room stand side by side.
    if (!hasLead && words.length === 0 && looksLikeRoom(name.split(' ').slice(1).join(' '))) {
      words.push(name.slice(name.lastIndexOf(' ') + 1));
      name = name.slice(0, name.lastIndexOf(' '));
    }
    const location = words.filter(looksLikeRoom).join(' ');
    return { ...when, where, name, location, teacher: words.find((word) => !looksLikeRoom(word)) };
  });
}

/** Pasted text with no header and a course on each line. */
export const plainLines: Reader = {
  format: 'lines',
  read({ text, json }) {
    if (json.length > 0) return undefined;
    const rows = text
      .split('\n', MAX_ROWS)
      .flatMap((line, index) => rowsOfLine(`line ${index + 1}`, line.trim()));
    const read = rows.filter(({ fault, name }) => !fault && name !== '');
    return read.length > 0 && read.length * 2 >= rows.length ? { rows } : undefined;
  },
};
