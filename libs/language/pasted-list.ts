import type { LocalDateTime } from '#contracts/schedule/calendar-event';
import type { DateContext } from './dates/phrase';
import { mentionsIn } from './dates/read-date';
import { lengthsIn } from './dates/read-length';
import { deadlineOf, localTimeOf } from './dates/when';
import { blanked, type TextSpan } from './patterns';

export interface ListedLine {
  name: string;
  minutes?: number;
  due?: LocalDateTime;
}

const BULLET = /^(?:[-*+]\s+(?:\[[ x]\]\s*)?|[•·●▪☐]\s*)/i;
/** A spreadsheet's last column, with no unit. */
const MINUTES_CELL = /(?<=\t)\d{1,4}$/;
const LOOSE_ENDS =
  /^[\s,，;；:：|、.。–—-]+|(?:[\s,，;；:：|、(（[~–—-]|\b(?:due|by|on|at|takes|about)\b|截止(?:日期|时间)?|之?前交?|大?约|预计|需要)+$/gi;

export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n\u2028]+/)
    .map((line) => line.trim().replace(BULLET, ''))
    .filter(Boolean);
}

function nameIn(line: string, read: TextSpan[]): string {
  const parts = blanked(line, read, '\n')
    .replace(/[(（[][\s,，~]*\n[\s,，]*[)）\]]/g, '\n')
    .split(/\n+/);
  return parts
    .map((part) => (read.length > 0 ? part.replace(LOOSE_ENDS, '') : part))
    .join(' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Only a length that stands apart, or last, is the line's: "The 24 hour rule" is a name. */
function lengthIn(line: string): (TextSpan & { minutes: number }) | undefined {
  const cell = MINUTES_CELL.exec(line);
  if (cell && Number(cell[0]) > 0)
    return { start: cell.index, end: line.length, minutes: Number(cell[0]) };
  return lengthsIn(line).findLast(
    ({ end, isInDays }) => !isInDays && /^[ .。]*(?:$|[\t,，;；|)）\]])/.test(line.slice(end)),
  );
}

/** A chapter or topic, perhaps with its length. */
export function readTopic(line: string): ListedLine {
  const length = lengthIn(line);
  const name = length && nameIn(line, [length]);
  return length && name ? { name, minutes: length.minutes } : { name: nameIn(line, []) };
}

/** A piece of work with its date, and perhaps its length. */
export function readDeadline(line: string, context: DateContext): ListedLine {
  const length = lengthIn(line);
  const lengths = length ? [length] : [];
  const times = mentionsIn(blanked(line, lengths, ' '), context).filter(({ date }) => date);
  // In "Week 3 reading, Jan 20" the week is part of the name.
  const { date, spans = [] } =
    times.findLast(({ date: one }) => one?.hasDay && one.kind !== 'range') ?? times.at(-1) ?? {};
  const due = date && `${localTimeOf(deadlineOf(date))}:00`;
  return { name: nameIn(line, [...lengths, ...spans]), minutes: length?.minutes, due };
}
