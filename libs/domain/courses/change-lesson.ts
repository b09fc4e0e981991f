import { isDeepStrictEqual } from 'node:util';
import type { CommandOf } from '#contracts/schedule/commands';
import type { Course, Lesson } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term } from '#contracts/schedule/term';
import type { GivenTime } from '#contracts/schedule/time';
import { withoutUndefined } from '#collections';
import { dayOfWeekOf } from '#time/dates';
import { holdsDate, weekOf } from '#time/weeks';
import { withDisplaced } from '../placements/displacement';
import { type Schedule, termOf } from '../schedule';
import { checkCoursesFit, outsideTerm } from '../terms/check-term';
import { bellsOfTerm } from '../time/bells';
import { lengthOfTime, resolveTime } from '../time/given-time';
import { datesHeld, lessonOf, ownDateOf } from '../time/lessons';
import { heldAs, timetabled, withCancelled } from './meetings';

type LessonChange = CommandOf<'ChangeLesson'>;

function restored(lesson: Lesson): Lesson {
  return { ...timetabled(lesson), id: lesson.id, ...(lesson.own && { own: true }) };
}

/** Given no start, a lesson keeps the one that it has. */
function withStart(lesson: Lesson, time: GivenTime): GivenTime {
  if ((time.startTime ?? time.startSection) !== undefined) return time;
  const keepsClock = lesson.times && time.endSection === undefined;
  return {
    ...time,
    ...(keepsClock ? { startTime: lesson.times?.start } : { startSection: lesson.startSection }),
  };
}

function moved(term: Term, lesson: Lesson, change: LessonChange): Lesson {
  const [heldOn = ownDateOf(term, lesson)] = datesHeld(term, lesson);
  const date = change.date ?? heldOn;
  if (!holdsDate(term, date)) throw outsideTerm(term, date);
  const length = lengthOfTime(bellsOfTerm(term, heldOn), lesson);
  const time = resolveTime(bellsOfTerm(term, date), withStart(lesson, change.time ?? {}), length);
  const day = { date, week: weekOf(term, date), dayOfWeek: dayOfWeekOf(date) };
  return heldAs(
    { ...withCancelled(lesson, false), moved: true },
    { ...day, ...time, location: lesson.location },
  );
}

function changed(term: Term, before: Lesson, change: LessonChange): Lesson {
  const { restore, date, time = {}, location, cancelled } = change;
  let lesson = restore ? restored(before) : before;
  if (date || Object.keys(withoutUndefined(time)).length > 0) lesson = moved(term, lesson, change);
  if (location !== undefined) lesson = heldAs(lesson, { ...lesson, location });
  return cancelled === undefined ? lesson : withCancelled(lesson, cancelled);
}

function changingLessons(course: Course, change: (lesson: Lesson) => Lesson): ScheduleEvent[] {
  const lessons = course.lessons.map(change);
  if (isDeepStrictEqual(lessons, course.lessons)) return [];
  return [{ type: 'CourseChanged', course: { ...course, lessons } }];
}

export function changeLesson(schedule: Schedule, change: LessonChange): ScheduleEvent[] {
  const { course, lesson: before } = lessonOf(schedule, change.lessonId);
  const term = termOf(schedule, course.termId);
  const lesson = changed(term, before, change);
  const changedCourse = { ...course, lessons: [lesson] };
  checkCoursesFit(term, [changedCourse]);
  return withDisplaced(
    schedule,
    changingLessons(course, (one) => (one === before ? lesson : one)),
  );
}

/** They are kept as cancelled, so that importing their file again does not bring them back. */
export function cancelLessons(
  schedule: Schedule,
  { lessonIds }: CommandOf<'CancelLessons'>,
): ScheduleEvent[] {
  const ids = new Set(lessonIds);
  const courses = new Set(lessonIds.map((id) => lessonOf(schedule, id).course));
  const cancelled = (lesson: Lesson): Lesson =>
    ids.has(lesson.id) ? withCancelled(lesson, true) : lesson;
  return withDisplaced(
    schedule,
    [...courses].flatMap((course) => changingLessons(course, cancelled)),
  );
}
