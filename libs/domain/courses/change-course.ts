import { isDeepStrictEqual } from 'node:util';
import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type {
  Arrangement,
  ChangeCourse,
  Course,
  Lesson,
  RemoveCourse,
} from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Decision } from '../decider';
import { displacing } from '../placements/displacement';
import { idSeries, type Schedule } from '../schedule';
import { growingToHold } from '../terms/change-term';
import { coursesOfTerm, termOf } from '../terms/term-views';
import { checkTermLoad, meetingsOf, validateCourse } from './arrangements';
import { courseView } from './course-views';
import { heldAs, timeKeyOf, timetabled, withCancelled } from './meetings';

function courseOf(schedule: Schedule, courseId: number): Course {
  const course = schedule.courses[courseId];
  if (!course) throw new Refusal('not-found', `There is no course ${courseId}.`);
  return course;
}

/** An imported lesson that goes is kept as cancelled, so that its file does not bring it back. */
function rearranged(schedule: Schedule, course: Course, arrangements: Arrangement[]): Lesson[] {
  const meetings = meetingsOf(arrangements, course.lessons[0]?.location ?? '');
  const wanted = new Map(meetings.map((meeting) => [timeKeyOf(meeting), meeting]));
  const kept = course.lessons.flatMap((lesson) => {
    if (wanted.delete(timeKeyOf(lesson))) return [withCancelled(lesson, false)];
    if (wanted.delete(timeKeyOf(timetabled(lesson)))) return [lesson];
    return course.source && !lesson.own ? [withCancelled(lesson, true)] : [];
  });
  const nextEventId = idSeries(schedule, 'event');
  const added = [...wanted.values()].map((meeting): Lesson => ({
    id: nextEventId(),
    ...meeting,
    ...(course.source && { own: true }),
  }));
  return [...kept, ...added];
}

export function changeCourse(
  schedule: Schedule,
  { course_id, course_name, is_allow_tasks, location, arrangements }: InputOf<typeof ChangeCourse>,
): Decision<ScheduleEvent, OutputOf<typeof ChangeCourse>> {
  const before = courseOf(schedule, course_id);
  const term = termOf(schedule, before.termId);
  if (arrangements) validateCourse(term, { course_name: before.name, arrangements });

  const lessons = arrangements ? rearranged(schedule, before, arrangements) : before.lessons;
  const course: Course = {
    ...before,
    name: course_name ?? before.name,
    embeddable: is_allow_tasks ?? before.embeddable,
    lessons: lessons.map((lesson) =>
      location === undefined ? lesson : heldAs(lesson, { ...lesson, location }),
    ),
  };
  checkTermLoad([...coursesOfTerm(schedule, term.id).filter((other) => other !== before), course]);

  const change: ScheduleEvent[] = isDeepStrictEqual(course, before)
    ? []
    : [...growingToHold(schedule, term, [course]), { type: 'CourseChanged', course }];
  const { events, result: displaced } = displacing(schedule, change);
  return { events, result: { ...courseView(term, course), displaced } };
}

/** A deleted course stays out of later imports, until no imported course is left in the term. */
export function removeCourse(
  schedule: Schedule,
  courseId: number,
): Decision<ScheduleEvent, OutputOf<typeof RemoveCourse>> {
  const { termId, source } = courseOf(schedule, courseId);
  const change: ScheduleEvent[] = [{ type: 'CourseRemoved', courseId }];
  if (source) {
    const term = termOf(schedule, termId);
    const isLast = coursesOfTerm(schedule, termId).filter((other) => other.source).length === 1;
    const deletedCourses = isLast ? [] : [...(term.deletedCourses ?? []), source.name];
    change.push({ type: 'TermChanged', term: { ...term, deletedCourses } });
  }
  const { events, result: displaced } = displacing(schedule, change);
  return { events, result: { displaced } };
}
