import type { ClockSpan, TermView } from '#contracts/schedule/term';
import type { Skipped, Timetable } from '#contracts/schedule/timetable';
import { type LocalDate, MAX_WEEKS_PER_TERM } from '#contracts/values';
import { addDays, dayOfWeekOf, daysBetween } from '#time/dates';
import { orElse, quoted, tooMuch } from '../files/unreadable';
import { parseClockSpan } from '../grammar/clock';
import { parseSections } from '../grammar/sections';
import { hourlyGridFor, overlaid, type TimedSections } from './bell-times';
import { withDatesInOneOrder } from './date-order';
import { entriesOf } from './entries';
import { courseNameOf, datesOf, type Pattern, patternsOf, type TermFrame } from './interpret-row';
import { type Findings, NO_FIXED_TIME } from './reader';

const MAX_MEETINGS = 10_000;

/** What reading a file needs to know of the student. */
export interface TermContext {
  term: Pick<TermView, 'start_date' | 'weeks' | 'sections' | 'time_zone'>;
  /** Whether other lessons rely on the term's bell times. */
  hasCourses: boolean;
  /** The spans of all the student's terms, for a file that goes by dates. */
  terms: Pick<TermView, 'start_date' | 'end_date'>[];
}

export interface Assembled {
  /** Its `entries` may be empty. */
  timetable: Timetable;
  skipped: Skipped[];
  notes: string[];
}

const none = (): never[] => [];
const mondayOf = (date: LocalDate): LocalDate => addDays(date, 1 - dayOfWeekOf(date));

/** Dated lessons keep the start of a term that holds them. A few stray dates have no say. */
function startOf({ startDate, rows }: Findings, { terms }: TermContext): LocalDate | undefined {
  if (startDate) return mondayOf(startDate);
  const dates = rows.flatMap((row) => orElse(() => datesOf(row), none)).sort();
  const middle = dates[Math.floor(dates.length / 2)] ?? '';
  const first = dates.find((date) => daysBetween(date, middle) < (MAX_WEEKS_PER_TERM * 7) / 2);
  if (first === undefined) return undefined;
  const holder = terms.find(
    ({ start_date, end_date }) => start_date <= first && middle <= end_date,
  );
  return holder?.start_date ?? mondayOf(first);
}

interface Interpretation {
  patterns: Pattern[];
  skipped: Skipped[];
  unreadNames: Set<string>;
}

function interpret({ rows }: Findings, frame: TermFrame): Interpretation {
  const skipped: Skipped[] = [];
  const unreadNames = new Set<string>();
  const patterns = rows.flatMap((row) =>
    orElse(
      () => patternsOf(row, frame),
      (reason) => {
        const about = row.name.trim() === '' ? '' : `${quoted(row.name)}: `;
        skipped.push({ where: row.where, reason: about + reason });
        if (reason !== NO_FIXED_TIME) unreadNames.add(courseNameOf(row));
        return [];
      },
    ),
  );
  if (patterns.length > MAX_MEETINGS) throw tooMuch('meetings', MAX_MEETINGS);

  // The term grows to hold the file, and "odd weeks" are those of the term that results.
  const weeks = Math.max(frame.weeks, ...patterns.map((pattern) => Math.max(...pattern.weeks)));
  if (weeks > frame.weeks) return interpret({ rows }, { ...frame, weeks });
  return { patterns, skipped, unreadNames };
}

function statedBells(
  findings: Findings,
  patterns: Pattern[],
  own: ClockSpan[],
): ClockSpan[] | undefined {
  const listed = (findings.bells ?? []).flatMap((bell) =>
    orElse((): TimedSections[] => {
      const times = parseClockSpan(bell.times);
      return parseSections(bell.sections).map((sections) => ({ sections, times }));
    }, none),
  );
  if (findings.hasAllBells) return overlaid([], listed);
  const implied = patterns.flatMap(({ sections, times }) =>
    sections && times ? [{ sections, times }] : [],
  );
  return overlaid(own, listed.length > 0 ? listed : implied);
}

/** Turns what a reader found into a timetable, and accounts for every row that is not in it. */
export function assemble(found: Findings, context: TermContext): Assembled {
  if (found.rows.length > MAX_MEETINGS) throw tooMuch('meetings', MAX_MEETINGS);
  const findings = { ...found, rows: withDatesInOneOrder(found.rows) };
  const { term, hasCourses } = context;
  const startDate = startOf(findings, context);
  const { patterns, skipped, unreadNames } = interpret(findings, {
    startDate: startDate ?? term.start_date,
    weeks: Math.max(term.weeks, findings.weeks ?? 0),
  });

  const stated = statedBells(findings, patterns, term.sections);
  const goesByClock = !stated && !hasCourses && patterns.every(({ sections }) => !sections);
  const spans = patterns.flatMap(({ times }) => times ?? []);
  const hourly = goesByClock ? hourlyGridFor(term.sections, spans) : undefined;
  const sections = stated ?? hourly;
  const entries = entriesOf(patterns, sections ?? term.sections);

  const lacksWeeks = findings.rows.some(
    (row) => !row.fault && !row.date && row.weeks === undefined,
  );
  const notes = [
    ...(findings.notes ?? []),
    ...(lacksWeeks ? ['Courses without weeks are taken to meet in every week of the term.'] : []),
    ...(hourly
      ? ["The lessons do not follow the term's bells, so the day is divided into hours."]
      : []),
    ...(findings.hasAllBells && !stated
      ? ["The file's bell times are out of order and were left out."]
      : []),
  ];
  const { weeks } = findings;
  const timetable = {
    entries,
    unreadNames: [...unreadNames],
    ...(startDate && { startDate }),
    ...(weeks && { weeks }),
    ...(sections && { sections }),
  };
  return { timetable, skipped, notes };
}
