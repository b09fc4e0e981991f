import { isDeepStrictEqual } from 'node:util';
import type { CommandOf } from '#contracts/schedule/commands';
import type { Course } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term, TermChanges } from '#contracts/schedule/term';
import { withDisplaced } from '../placements/displacement';
import { coursesOfTerm, type Schedule, termOf } from '../schedule';
import { ownDateOf } from '../time/lessons';
import { checkCoursesFit, extentOf } from './check-term';
import { CLOCK_DAY, hasDefaultBells, hasSections } from './default-term';
import { datesInSections, keepingPastBells } from './past-bells';
import { withTermChanges } from './term-fields';

/** The event, if any, that puts a term in the place of its stored version. */
export function changingTerm(schedule: Schedule, term: Term): ScheduleEvent[] {
  return isDeepStrictEqual(term, schedule.terms[term.id]) ? [] : [{ type: 'TermChanged', term }];
}

/** The event, if any, that makes a term long enough for these courses. */
export function growingToHold(schedule: Schedule, term: Term, courses: Course[]): ScheduleEvent[] {
  const { weeks } = extentOf(courses);
  return weeks > term.weeks
    ? changingTerm(schedule, withTermChanges(schedule, term, { weeks }))
    : [];
}

/** A school without sections gets a day by the hour, if nothing has used the default bells. */
function withClockDay(schedule: Schedule, term: Term, changes: TermChanges): TermChanges {
  const isUnused = (): boolean =>
    hasDefaultBells(term) &&
    !term.otherBells?.length &&
    datesInSections(schedule, term).length === 0;
  return changes.hasSections === false && !changes.sections && isUnused()
    ? { ...changes, ...CLOCK_DAY }
    : changes;
}

/** Whether sections are shown follows the zone until it is said, but a move must not hide those in use. */
function keepingSections(schedule: Schedule, before: Term, term: Term): Term {
  const hides = term.hasSections === undefined && hasSections(before) && !hasSections(term);
  return hides && datesInSections(schedule, before).length > 0
    ? { ...term, hasSections: true }
    : term;
}

/** Lessons that were moved before lessons had dates get theirs, so that a new start leaves them. */
function datingMovedLessons(term: Term, course: Course): ScheduleEvent[] {
  if (!course.lessons.some(({ moved, date }) => moved && !date)) return [];
  const lessons = course.lessons.map((lesson) =>
    lesson.moved ? { ...lesson, date: ownDateOf(term, lesson) } : lesson,
  );
  return [{ type: 'CourseChanged', course: { ...course, lessons } }];
}

/** Lessons in weeks that the term loses are kept, and are held again if it gets them back. */
export function changeTerm(
  schedule: Schedule,
  { termId, changes, rewritePast }: CommandOf<'ChangeTerm'>,
  now: Date,
): ScheduleEvent[] {
  const before = termOf(schedule, termId);
  const given = withTermChanges(schedule, before, withClockDay(schedule, before, changes));
  const changed = keepingSections(schedule, before, given);
  const { pastBells, ...rewritten } = changed;
  const term = rewritePast ? rewritten : keepingPastBells(schedule, before, changed, now);
  const courses = coursesOfTerm(schedule, term.id);
  checkCoursesFit(term, courses);

  const moving = term.startDate === before.startDate ? [] : courses;
  return withDisplaced(schedule, [
    ...moving.flatMap((course) => datingMovedLessons(before, course)),
    ...changingTerm(schedule, term),
  ]);
}
