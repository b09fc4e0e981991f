import { canRead } from '../files/unreadable';
import { looksLikeClock } from '../grammar/clock';
import { parseDays } from '../grammar/days';
import { scanPhrase, splitPhrases, type TimePhrase } from '../grammar/time-phrase';
import type { Column } from './columns';
import { NO_FIXED_TIME, type Row } from './reader';

const FREE_TIME = /自由时间|时间待定/;

/** One row of a list, by the meaning of its columns. */
export type ListValues = Partial<Record<Column, string>>;

function span(first: string | undefined, last: string | undefined): string | undefined {
  if (first === undefined) return undefined;
  return first !== '' && last ? `${first}-${last}` : first;
}

function weeksOf({ weeks, firstWeek, lastWeek, parity }: ListValues): string | undefined {
  const range = weeks ?? span(firstWeek, lastWeek);
  const oddOrEven = /^[单双](?!双)|^odd|^even/i.exec(parity ?? '')?.[0];
  if (!oddOrEven || range?.includes(oddOrEven)) return range;
  // A column of its own holds for every part of the range.
  return (range ?? '').replace(/[,，、]|$/g, `(${oddOrEven})$&`);
}

/** Columns such as "start" and "end" hold sections in some lists and clock times in others. */
function timeOfDay(values: ListValues): Pick<Row, 'sections' | 'times'> {
  const { firstSection, lastSection, length, sections, start, end } = values;
  const count = Number(length ?? (firstSection && lastSection === undefined ? sections : ''));
  const last =
    count > 0 ? String(Number.parseInt(firstSection ?? '', 10) + count - 1) : lastSection;
  const written = [span(firstSection, last), sections, span(start, end)].flatMap(
    (one) => one ?? [],
  );
  const clock = written.find(looksLikeClock);
  const numbered = written.find((text) => text !== '' && !looksLikeClock(text));
  const both = scanPhrase(clock ?? '');
  return { sections: numbered ?? both.sections, times: both.sections ? both.times : clock };
}

const saysTimeOfDay = ({ sections, times }: TimePhrase): boolean =>
  (sections ?? times) !== undefined;

/** A line that adds only weeks, a room or the time of day carries on the line before it. */
function meetingsIn(when: string): TimePhrase[] {
  const meetings: string[] = [];
  for (const line of splitPhrases(when)) {
    const phrase = scanPhrase(line);
    const previous = meetings.at(-1);
    const earlier = scanPhrase(previous ?? '');
    const saysAgain =
      (phrase.day !== undefined && earlier.day !== undefined) ||
      (saysTimeOfDay(phrase) && saysTimeOfDay(earlier));
    const isNew = previous === undefined || saysAgain || FREE_TIME.test(line + previous);
    meetings.push(isNew ? line : `${meetings.pop() ?? ''} ${line}`);
  }
  return meetings.map(scanPhrase);
}

/** A column of times may say anything from `1-2` to `周三 第2-4节 5-16周 逸B-410`, and more than once. */
function withPhrases(row: Row, when: string): Row[] {
  const meetings = meetingsIn(when);
  const rooms = row.location ? row.location.split(/[\n;；]/) : [];
  return meetings.map((meeting, index) => {
    const { leftovers, hasLead, ...parts } = meeting;
    const words = leftovers.join(' ').split(' ');
    const lacksTime = !saysTimeOfDay(meeting) && (row.sections ?? row.times) === undefined;
    if (lacksTime) parts[looksLikeClock(words[0] ?? '') ? 'times' : 'sections'] = words.shift();

    const room = rooms.length === meetings.length ? rooms[index] : row.location;
    const merged = { ...row, ...parts, location: rooms.length > 0 ? room : words.join(' ') };
    return (merged.day ?? merged.date) === undefined ? { ...merged, fault: NO_FIXED_TIME } : merged;
  });
}

export function rowsOfListValues(where: string, values: ListValues): Row[] {
  const { name = '', when, location, teacher, lastDate } = values;
  // "Date" heads the weekdays in some lists.
  const isDateADay = values.day === undefined && canRead(() => parseDays(values.date ?? ''));
  const [day, date] = isDateADay ? [values.date] : [values.day, values.date];
  const weeks = weeksOf(values);
  const dates = weeks && day ? {} : { date, lastDate };
  const row = { where, name, day, weeks, location, teacher, ...dates, ...timeOfDay(values) };
  return when ? withPhrases(row, when) : [row];
}
