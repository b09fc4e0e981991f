import { looksLikeClock } from '../grammar/clock';
import { scanPhrase, splitPhrases, type TimePhrase, withWeeksShared } from '../grammar/time-phrase';
import { NO_FIXED_TIME, type Row } from './reader';

/** What parts several meetings, or their rooms, within one cell. */
export const SEVERAL = /[\n;；]/;
const FREE_TIME = /自由时间|时间待定/;
/** `一(1-2)` */
const BARE_DAY = /(?<=^|[\s,，;；\]周])[一二三四五六日](?= ?[(（[]?\d\d?(?!\d))/g;
const BRACKETED_NUMBERS = /^\[?[\d,-]+\]$/;
/** The `1-2` of `1-2]/A101`. */
const LEADING_NUMBERS = /^[[(]?([-\d,]+)[\])]\/?/;

const saysTimeOfDay = ({ sections, times }: Pick<Row, 'sections' | 'times'>): boolean =>
  (sections ?? times) !== undefined;

const withDaySpelledOut = (line: string): string =>
  scanPhrase(line).day ? line : line.replace(BARE_DAY, ' 星期$&');

/** A line that adds only weeks, a room or the time of day carries on the line before it. */
function meetingsIn(when: string): TimePhrase[] {
  const meetings: string[][] = [];
  let said: Partial<TimePhrase> = {};
  for (const line of splitPhrases(when)) {
    const phrase = scanPhrase(line);
    const open = meetings.at(-1);
    const saysAgain =
      (phrase.day !== undefined && said.day !== undefined) ||
      (phrase.dates !== undefined && said.dates !== undefined) ||
      (saysTimeOfDay(phrase) && saysTimeOfDay(said));
    if (!open || saysAgain || FREE_TIME.test(line + (open[0] ?? ''))) {
      meetings.push([line]);
      said = phrase;
    } else {
      open.push(line);
      said = { ...said, ...phrase };
    }
  }
  return meetings.map((lines) => scanPhrase(lines.join(' ')));
}

/** Numbers without a unit, as in `星期二 3-4 [1-8]`, stand for what the row still lacks. */
function withPhrase(row: Row, { leftovers, hasLead, ...parts }: TimePhrase): Row {
  const merged = { ...row, ...parts, ...(parts.dates && { since: undefined }) };
  const words = leftovers.join(' ').split(' ');
  if (!saysTimeOfDay(merged) && /\d|[一二三四五六七八九十]/.test(words[0] ?? '')) {
    const [first = '', ...rest] = (words.shift() ?? '').replace(LEADING_NUMBERS, '$1 ').split(' ');
    merged[looksLikeClock(first) ? 'times' : 'sections'] = first;
    words.unshift(...rest.filter(Boolean));
  }
  if (BRACKETED_NUMBERS.test(words[0] ?? '')) merged.weeks ??= words.shift();
  if ((merged.day ?? merged.dates) === undefined) merged.fault = NO_FIXED_TIME;
  const location = words.join(' ');
  return { ...merged, location, source: [...(row.source ?? []), location] };
}

/** A column of times may say anything from `1-2` to `周三 第2-4节 5-16周 逸B-410`, and more than once. */
export function rowsOfTimeColumn({ location, ...row }: Row, when: string): Row[] {
  const { dates, leftovers, times, sections } = scanPhrase(when);
  // Excel has turned `1-2` into a date.
  if (
    row.day &&
    dates &&
    leftovers.length === 0 &&
    !(times ?? sections ?? row.times ?? row.sections)
  ) {
    return [{ ...row, location, sections: when }];
  }
  const phrases = meetingsIn(when.split(SEVERAL).map(withDaySpelledOut).join('\n'));
  const meetings = row.weeks ? phrases : withWeeksShared(phrases);
  const rooms = location?.split(SEVERAL) ?? [];
  return meetings.map((meeting, index) => ({
    ...withPhrase(row, meeting),
    ...(location && { location: rooms.length === meetings.length ? rooms[index] : location }),
  }));
}
