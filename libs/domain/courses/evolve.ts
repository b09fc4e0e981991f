import type { Course, CourseEvent } from '#contracts/schedule/course';
import { withEntry, withoutEntry } from '../by-id';
import type { Evolvers } from '../decider';
import { type Schedule, withIdsUsed } from '../schedule';

function withCourse(state: Schedule, { course }: { course: Course }): Schedule {
  const lessonIds = course.lessons.map((lesson) => lesson.id);
  return {
    ...withIdsUsed(withIdsUsed(state, 'course', [course.id]), 'event', lessonIds),
    courses: withEntry(state.courses, course.id, course),
  };
}

export const courseEvolvers: Evolvers<Schedule, CourseEvent> = {
  CourseAdded: withCourse,
  CourseChanged: withCourse,
  CourseRemoved: (state, { courseId }) => ({
    ...state,
    courses: withoutEntry(state.courses, courseId),
  }),
};
