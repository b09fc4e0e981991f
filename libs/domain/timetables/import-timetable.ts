import { isDeepStrictEqual } from 'node:util';
import type { OutputOf } from '#contracts/call';
import type { Course } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term } from '#contracts/schedule/term';
import type { EntryView, ImportTimetable, TimetableChanges } from '#contracts/schedule/timetable';
import { note } from '#contracts/words/import-notes';
import { checkTermLoad } from '../courses/patterns';
import type { Decision } from '../decider';
import { afterEvents } from '../evolve';
import { displacedBy, withDisplaced } from '../placements/displacement';
import { coursesOfTerm, type Schedule, todayOf } from '../schedule';
import { checkCoursesFit } from '../terms/check-term';
import { viewOfTerm } from '../terms/term-views';
import { clashesAmong, compareCourses } from './compare-courses';
import { entryViewOf, meetingsIn, type TimetableImportCommand } from './entries';
import { mergeCourses } from './merge-courses';
import { splitByTerm } from './split-terms';
import { termForFile } from './term-for-file';
type Report = OutputOf<typeof ImportTimetable>;

function courseEventsFor(before: Course[], after: Course[]): ScheduleEvent[] {
  const removals = before
    .filter(({ id }) => !after.some((course) => course.id === id))
    .map(({ id }): ScheduleEvent => ({ type: 'CourseRemoved', courseId: id }));
  const updates = after.flatMap((course): ScheduleEvent[] => {
    const stored = before.find(({ id }) => id === course.id);
    if (!stored) return [{ type: 'CourseAdded', course }];
    return isDeepStrictEqual(course, stored) ? [] : [{ type: 'CourseChanged', course }];
  });
  return [...removals, ...updates];
}

function termChange(stored: Term | undefined, term: Term): TimetableChanges['term'] {
  const [from, to] = [stored ? viewOfTerm(stored) : null, viewOfTerm(term)];
  return isDeepStrictEqual(from, to) ? null : { from, to };
}

/** In the order of the week. */
function coursesAsRead(term: Term, { timetable }: TimetableImportCommand): EntryView[] {
  return timetable.courses
    .flatMap((entry) =>
      entryViewOf(term, entry.name, meetingsIn(term, entry)).map((view) => ({ ...entry, ...view })),
    )
    .sort((a, b) => a.day_of_week - b.day_of_week || a.start_time.localeCompare(b.start_time));
}

function importIntoTerm(
  schedule: Schedule,
  command: TimetableImportCommand,
  now: Date,
): Decision<ScheduleEvent, Report> {
  const { term, events: termEvents, notes } = termForFile(schedule, command, now);
  const before = coursesOfTerm(schedule, term.id);
  const today = todayOf(schedule, now);
  const { courses, keptEdits, keptPast } = mergeCourses(schedule, term, command, today);
  checkTermLoad(courses);
  checkCoursesFit(term, courses);

  const events = withDisplaced(schedule, [...termEvents, ...courseEventsFor(before, courses)]);
  const changes = {
    ...compareCourses(term, before, courses),
    term: termChange(schedule.terms[term.id], term),
    kept_edits: keptEdits,
    kept_past: keptPast,
    displaced: displacedBy(schedule, events),
  };
  const result = {
    term: viewOfTerm(term),
    courses: coursesAsRead(term, command),
    changes,
    clashes: clashesAmong(term, courses),
    notes: notes.map((one) => one[command.language]),
  };
  return { events, result };
}

function joined(first: Report, later: Report, { language }: TimetableImportCommand): Report {
  const [a, b, start] = [first.changes, later.changes, later.term.start_date];
  const split = note('term-split', { date: start });
  return {
    term: first.term,
    courses: [...first.courses, ...later.courses],
    changes: {
      added: [...a.added, ...b.added],
      removed: [...a.removed, ...b.removed],
      changed: [...a.changed, ...b.changed],
      term: a.term ?? b.term,
      kept_edits: [...a.kept_edits, ...b.kept_edits],
      kept_past: a.kept_past + b.kept_past,
      displaced: [...a.displaced, ...b.displaced],
    },
    clashes: [...first.clashes, ...later.clashes],
    notes: [...first.notes, split[language], ...later.notes],
  };
}

/** Brings each term that a file is for in line with it. Clashes are kept and named, and so are displaced items. */
export function importTimetable(
  schedule: Schedule,
  command: TimetableImportCommand,
  now: Date,
): Decision<ScheduleEvent, Report> {
  const parts = command.termId === undefined ? splitByTerm(schedule, command.timetable) : [];
  const [first = command.timetable, ...later] = parts;
  let { events, result } = importIntoTerm(schedule, { ...command, timetable: first }, now);
  let shown = result.term;
  for (const timetable of later) {
    const own = { ...command, timetable, startDate: undefined, weeks: undefined };
    const next = importIntoTerm(afterEvents(schedule, events), own, now);
    [events, result] = [[...events, ...next.events], joined(result, next.result, command)];
    if (next.result.term.start_date <= todayOf(schedule, now)) shown = next.result.term;
  }
  const isOtherShown = later.length > 0 && afterEvents(schedule, events).currentTermId !== shown.id;
  if (isOtherShown) events.push({ type: 'TermSelected', termId: shown.id });
  return { events, result };
}
