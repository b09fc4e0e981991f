import { isDeepStrictEqual } from 'node:util';
import type { InputOf, OutputOf } from '#contracts/call';
import type { Course } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term } from '#contracts/schedule/term';
import type { ImportTimetable, TimetableChanges } from '#contracts/schedule/timetable';
import { checkTermLoad } from '../courses/patterns';
import type { Decision } from '../decider';
import { displacing } from '../placements/displacement';
import type { Schedule } from '../schedule';
import { coursesOfTerm, termView } from '../terms/term-views';
import { clashesAmong, compareCourses } from './compare-courses';
import { mergeCourses } from './merge-courses';
import { fittedToFile, termForFile } from './term-for-file';

function termEventsFor(schedule: Schedule, term: Term): ScheduleEvent[] {
  const stored = schedule.terms[term.id];
  if (!stored) return [{ type: 'TermOpened', term }];
  return isDeepStrictEqual(term, stored) ? [] : [{ type: 'TermChanged', term }];
}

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
  const [from, to] = [stored ? termView(stored) : null, termView(term)];
  return isDeepStrictEqual(from, to) ? null : { from, to };
}

/** Brings a term in line with a file. Clashes are kept and named, and so are displaced items. */
export function importTimetable(
  schedule: Schedule,
  input: InputOf<typeof ImportTimetable>,
): Decision<ScheduleEvent, OutputOf<typeof ImportTimetable>> {
  const target = termForFile(schedule, input.timetable, input.term_id);
  const before = coursesOfTerm(schedule, target.id);
  const { courses, keptEdits } = mergeCourses(schedule, target, input.timetable, input);
  checkTermLoad(courses);
  const { term, notes } = fittedToFile(schedule, target, input, courses);

  const { events, result: displaced } = displacing(schedule, [
    ...termEventsFor(schedule, term),
    ...courseEventsFor(before, courses),
  ]);
  const changes = {
    ...compareCourses(before, courses),
    term: termChange(schedule.terms[term.id], term),
    kept_edits: keptEdits,
    displaced,
  };
  return { events, result: { changes, clashes: clashesAmong(courses), notes } };
}
