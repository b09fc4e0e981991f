import type { Wording } from '#contracts/language';
import { note, numbered } from '#contracts/words/import-notes';
import { MAX_ROWS } from '../../files/table';
import { saysWhen, scanPhrase, type TimePhrase } from '../../grammar/time-phrase';
import { guessCourse, indexesWhere, linesOf, looksLikeRoom, splitLinesAt } from '../course-block';
import type { Reader, Row } from '../reader';

const MAX_LINES_PER_COURSE = 20;

/** As in a list of lines under a title. After a weekday, a paragraph goes on with the room. */
function namesCourse({ leftovers: [words = ''] }: TimePhrase): boolean {
  const [first = ''] = words.split(' ');
  return first !== '' && !looksLikeRoom(first);
}

function isCourse([name = '', ...details]: string[]): boolean {
  if (details.length > MAX_LINES_PER_COURSE || saysWhen(scanPhrase(name))) return false;
  const meetings = details.map(scanPhrase).filter(({ day }) => day !== undefined);
  return meetings.length > 0 && !meetings.some(namesCourse);
}

/** Each line that names a weekday opens a meeting. What a meeting does not say, the block does. */
function rowsOfBlock(where: Wording, [name = '', ...details]: string[]): Row[] {
  const dayLines = indexesWhere(details, (line) => scanPhrase(line).day !== undefined);
  const course = guessCourse([name, ...details]);
  const opensWithDay = !details.slice(0, dayLines[0]).some((line) => saysWhen(scanPhrase(line)));
  if (dayLines.length > 1 && !opensWithDay) {
    return [{ where, name, fault: note('no-day-first') }];
  }
  return splitLinesAt(details, dayLines.slice(1)).map((lines) => {
    const meeting = guessCourse([name, ...lines]);
    return {
      ...meeting,
      where,
      day: lines.map((line) => scanPhrase(line).day).find(Boolean),
      weeks: meeting.weeks ?? course.weeks,
      dates: meeting.dates ?? course.dates,
      location: meeting.location ?? course.location,
    };
  });
}

/** Pasted text with a paragraph for each course: its name alone on a line, and then when it meets. */
export const plainBlocks: Reader = {
  format: 'blocks',
  read({ text, json }) {
    if (json.length > 0) return undefined;
    const blocks = text
      .split('\n', MAX_ROWS)
      .join('\n')
      .split(/\n[^\S\n]*\n/)
      .map(linesOf)
      .filter((lines) => lines.length > 0);
    const courses = blocks.filter(isCourse);
    if (courses.length < 2 || courses.length * 2 <= blocks.length) return undefined;

    const rows = blocks.flatMap((lines, index): Row[] => {
      const where = numbered('paragraph', index);
      const fault = note('no-course');
      return courses.includes(lines)
        ? rowsOfBlock(where, lines)
        : [{ where, name: lines[0] ?? '', fault }];
    });
    return { rows, notes: [note('guessed-fields')] };
  },
};
