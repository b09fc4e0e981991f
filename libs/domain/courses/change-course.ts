import { isDeepStrictEqual } from 'node:util';
import type { CommandOf } from '#contracts/schedule/commands';
import type { Course, Lesson } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { lastDateOf } from '#time/weeks';
import { withDisplaced } from '../placements/displacement';
import {
  courseOf,
  coursesOfTerm,
  currentTerm,
  idSeries,
  type Schedule,
  termOf,
  todayOf,
} from '../schedule';
import { changingTerm, growingToHold } from '../terms/change-term';
import { checkTermLoad, meetingsOf } from './patterns';
import { inRoom, isBefore, rearranged } from './rearrange';

/** Before every date. */
const EVER = '';

export function addCourses(
  schedule: Schedule,
  { courses }: CommandOf<'AddCourses'>,
): ScheduleEvent[] {
  const term = currentTerm(schedule);
  const [nextCourseId, nextLessonId] = [idSeries(schedule, 'course'), idSeries(schedule, 'event')];
  const added = courses.map((course): Course => ({
    id: nextCourseId(),
    termId: term.id,
    name: course.name,
    embeddable: course.embeddable,
    lessons: meetingsOf(term, course).map((meeting) => ({ id: nextLessonId(), ...meeting })),
  }));
  checkTermLoad([...coursesOfTerm(schedule, term.id), ...added]);
  return withDisplaced(schedule, [
    ...growingToHold(schedule, term, added),
    ...added.map((course) => ({ type: 'CourseAdded' as const, course })),
  ]);
}

function changedLessons(
  schedule: Schedule,
  course: Course,
  { patterns, location }: Pick<CommandOf<'ChangeCourse'>, 'patterns' | 'location'>,
  from: LocalDate,
): Lesson[] {
  const term = termOf(schedule, course.termId);
  if (patterns) {
    const room = location ?? course.lessons.at(-1)?.location ?? '';
    const meetings = meetingsOf(term, { name: course.name, patterns, location: room });
    return rearranged(meetings, { term, course, from, nextLessonId: idSeries(schedule, 'event') });
  }
  return course.lessons.map((lesson) =>
    location === undefined || isBefore(term, lesson, from)
      ? lesson
      : inRoom(course, lesson, location),
  );
}

/** Only lessons that are new or come back make a term grow: it may have been shortened on purpose. */
function saving(schedule: Schedule, term: Term, course: Course): ScheduleEvent[] {
  const before = courseOf(schedule, course.id);
  if (isDeepStrictEqual(course, before)) return [];
  checkTermLoad([...coursesOfTerm(schedule, term.id).filter((other) => other !== before), course]);
  const known = new Set(before.lessons.filter(({ dropped }) => !dropped).map(({ id }) => id));
  const lessons = course.lessons.filter(({ id, dropped }) => !dropped && !known.has(id));
  const growing = growingToHold(schedule, term, [{ ...course, lessons }]);
  return withDisplaced(schedule, [...growing, { type: 'CourseChanged', course }]);
}

/** Times and rooms change from today on. In a term that is over there is only the past to mean. */
export function changeCourse(
  schedule: Schedule,
  command: CommandOf<'ChangeCourse'>,
  now: Date,
): ScheduleEvent[] {
  const before = courseOf(schedule, command.courseId);
  const [term, today] = [termOf(schedule, before.termId), todayOf(schedule, now)];
  const from = command.rewritePast || lastDateOf(term) < today ? EVER : today;
  return saving(schedule, term, {
    ...before,
    name: command.name ?? before.name,
    embeddable: command.embeddable ?? before.embeddable,
    lessons: changedLessons(schedule, before, command, from),
  });
}

/** A deleted course stays out of later imports, until no imported course is left in the term. */
export function removeCourse(
  schedule: Schedule,
  { courseId, keepPast }: CommandOf<'RemoveCourse'>,
  now: Date,
): ScheduleEvent[] {
  const course = courseOf(schedule, courseId);
  const [term, today] = [termOf(schedule, course.termId), todayOf(schedule, now)];
  if (keepPast && course.lessons.some((lesson) => isBefore(term, lesson, today))) {
    const lessons = changedLessons(schedule, course, { patterns: [] }, today);
    return saving(schedule, term, { ...course, lessons });
  }

  const change: ScheduleEvent[] = [{ type: 'CourseRemoved', courseId }];
  if (course.source) {
    const isLast = coursesOfTerm(schedule, term.id).filter(({ source }) => source).length === 1;
    const deletedCourses = isLast ? [] : [...(term.deletedCourses ?? []), course.source.name];
    change.push(...changingTerm(schedule, { ...term, deletedCourses }));
  }
  return withDisplaced(schedule, change);
}
