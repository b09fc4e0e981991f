import type { OutputOf } from '#contracts/call';
import type {
  Course,
  CourseView,
  Lesson,
  LessonView,
  ListCourses,
} from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import type { Schedule } from '../schedule';
import { coursesOfTerm, termOf } from '../terms/term-views';
import { dayOfWeekOf } from '#time/dates';
import { clockTimesOf, dateOf, weekOf } from '../time/grid';
import { datesHeld } from './lessons';
import { isEdited } from './meetings';

function statusOf(lesson: Lesson, ownDate: LocalDate, heldOn?: LocalDate): LessonView['status'] {
  if (lesson.cancelled) return 'cancelled';
  if (lesson.moved) return 'moved';
  if (heldOn === undefined) return 'day_off';
  return heldOn === ownDate ? 'held' : 'made_up';
}

export function lessonView(term: Term, lesson: Lesson): LessonView {
  const ownDate = dateOf(term, lesson.week, lesson.dayOfWeek);
  const [heldOn] = datesHeld(term, lesson);
  const date = heldOn ?? ownDate;
  const { start, end } = lesson.times ?? clockTimesOf(term, lesson);
  return {
    event_id: lesson.id,
    date,
    week: weekOf(term, date),
    day_of_week: dayOfWeekOf(date),
    start_section: lesson.startSection,
    end_section: lesson.endSection,
    start_time: start,
    end_time: end,
    location: lesson.location,
    status: statusOf(lesson, ownDate, heldOn),
    is_edited: isEdited(lesson),
  };
}

export function courseView(term: Term, course: Course): CourseView {
  return {
    id: course.id,
    term_id: course.termId,
    course_name: course.name,
    teacher: course.teacher ?? '',
    is_allow_tasks: course.embeddable,
    is_imported: course.source !== undefined,
    lessons: course.lessons
      .map((lesson) => lessonView(term, lesson))
      .sort((a, b) => a.date.localeCompare(b.date) || a.start_section - b.start_section),
  };
}

export function listCourses(schedule: Schedule, termId?: number): OutputOf<typeof ListCourses> {
  const term = termOf(schedule, termId);
  return { courses: coursesOfTerm(schedule, term.id).map((course) => courseView(term, course)) };
}
