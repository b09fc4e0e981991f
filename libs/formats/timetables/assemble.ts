import type { Language, Wording } from '#contracts/language';
import type { TermView } from '#contracts/schedule/term';
import type { DateOrder, Skipped, Timetable } from '#contracts/schedule/timetable';
import { note } from '#contracts/words/import-notes';
import { addDays, mondayOf } from '#time/dates';
import type { ClockTimes } from '#time/span';
import { ifReadable, orElse, quoted, tooMuch } from '../files/unreadable';
import { parseClockTimes } from '../grammar/clock';
import { dependsOnOrder } from '../grammar/dates';
import { parseSections } from '../grammar/sections';
import { overlaid, type TimedSections } from './bell-times';
import { dateOrderIn } from './date-order';
import { doubtsAbout } from './doubts';
import { type DoubtedPattern, entriesOf } from './entries';
import { courseNameOf, patternsOf, reasonToLeaveOut, type RowPattern } from './interpret-row';
import { withMissingWeeks } from './missing-weeks';
import type { Findings, Row } from './reader';
import type { TermFrame } from './row-days';

const MAX_MEETINGS = 10_000;
const MAX_LESSONS = 50_000;

/** What reading a file needs to know of the student. */
export interface ReadingContext {
  term: Pick<TermView, 'start_date' | 'weeks' | 'sections' | 'time_zone'>;
  language: Language;
  dateOrder?: DateOrder;
}

export interface Assembled {
  /** Its `courses` may be empty. */
  timetable: Timetable;
  skipped: Skipped[];
  /** What may have been misread, each with its place. */
  questions: Skipped[];
  notes: string[];
  /** Of the rows that should have been lessons, the share that could be read. */
  shareRead: number;
}

interface Interpretation {
  patterns: DoubtedPattern[];
  skipped: Skipped[];
  questions: Skipped[];
  unread: Row[];
  rowsRead: number;
}

function interpret(rows: Row[], frame: TermFrame, language: Language): Interpretation {
  const result: Interpretation = {
    patterns: [],
    skipped: [],
    questions: [],
    unread: [],
    rowsRead: 0,
  };
  const placed = ({ where, name }: Row, reason: Wording): Skipped => {
    const named = name.trim() ? note('about', { subject: quoted(name), note: reason }) : reason;
    return { where: where[language], reason: named[language] };
  };
  let lessons = 0;
  const read = (row: Row): void => {
    const patterns = patternsOf(row, frame);
    const wordings = doubtsAbout({ row, patterns, frame });
    const doubts = wordings.map((doubt) => doubt[language]);
    result.patterns.push(...patterns.map((pattern) => ({ ...pattern, doubts })));
    result.questions.push(...wordings.map((doubt) => placed(row, doubt)));
    result.rowsRead += 1;
    lessons += patterns.reduce((sum, { weeks, dates = weeks }) => sum + dates.length, 0);
    if (lessons > MAX_LESSONS) throw tooMuch('lessons', MAX_LESSONS);
  };
  for (const row of rows) {
    const reason = reasonToLeaveOut(row);
    if (reason) result.skipped.push(placed(row, reason));
    else
      orElse(
        () => read(row),
        (fault) => {
          result.skipped.push(placed(row, fault));
          result.unread.push(row);
        },
      );
  }

  // The term grows to hold the file, and "odd weeks" are those of the term that results.
  const weeks = result.patterns.reduce((last, one) => Math.max(last, ...one.weeks), frame.weeks);
  return weeks > frame.weeks ? interpret(rows, { ...frame, weeks }, language) : result;
}

function statedBells(
  { bells = [], hasAllBells }: Findings,
  patterns: RowPattern[],
  own: ClockTimes[],
): ClockTimes[] | undefined {
  const listed = bells.flatMap(
    (bell) =>
      ifReadable((): TimedSections[] => {
        const times = parseClockTimes(bell.times);
        return parseSections(bell.sections).map((sections) => ({ sections, times }));
      }) ?? [],
  );
  if (hasAllBells) return overlaid([], listed);
  const implied = patterns.flatMap(({ sections, times }) =>
    sections && times ? [{ sections, times }] : [],
  );
  return overlaid(own, listed.length > 0 ? listed : implied);
}

function withOrderInDoubt(rows: Row[], order?: DateOrder): Row[] {
  const doubt = note(order === 'dmy' ? 'day-first' : 'month-first');
  return rows.map((row) =>
    dependsOnOrder(row.dates ?? row.since ?? '') ? { ...row, doubt } : row,
  );
}

/** Turns what a reader found into a timetable, and accounts for every row that is not in it. */
export function assembleTimetable(
  found: Findings,
  { term, language, dateOrder }: ReadingContext,
): Assembled {
  if (found.rows.length > MAX_MEETINGS) throw tooMuch('meetings', MAX_MEETINGS);
  const weeks = Math.max(term.weeks, found.weeks ?? 0);
  const frame: TermFrame = {
    weeks,
    near: addDays(term.start_date, Math.floor((weeks * 7) / 2)),
    lastDate: addDays(mondayOf(term.start_date), weeks * 7 - 1),
    weekOne: found.weekOne,
  };
  const findings = withMissingWeeks(found, frame);
  const { order, isGuess } = dateOrder
    ? { order: dateOrder }
    : dateOrderIn(findings.rows, frame, term);
  const rows = isGuess ? withOrderInDoubt(findings.rows, order) : findings.rows;
  const { patterns, unread, rowsRead, ...report } = interpret(rows, { ...frame, order }, language);

  const sections = statedBells(findings, patterns, term.sections);
  const notes = [...(findings.notes ?? [])];
  if (findings.hasAllBells && !sections) notes.push(note('bells-left-out'));
  const timetable = {
    courses: entriesOf(patterns, sections ?? term.sections),
    unread_names: [...new Set(unread.map(courseNameOf))],
    ...(findings.startDate && { start_date: mondayOf(findings.startDate) }),
    ...(findings.weeks && { weeks: findings.weeks }),
    ...(sections && { sections }),
  };
  const shareRead = rowsRead / Math.max(1, rowsRead + unread.length);
  return { ...report, timetable, notes: notes.map((one) => one[language]), shareRead };
}
