import { groupBy } from '#collections';
import type {
  ArrangementView,
  Course,
  CourseView,
  Lesson,
  LessonView,
} from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { dayOfWeekOf } from '#time/dates';
import { describeTime } from '#time/slots';
import { dateOf, holdsDate, weekOf } from '#time/weeks';
import { type Schedule, termOf } from '../schedule';
import { spanInTerm, timeViewOf } from '../time/bells';
import {
  allLessons,
  datesHeld,
  type HeldLesson,
  lessonsOverlapping,
  ownDateOf,
} from '../time/lessons';
import { isEdited, timetabled } from './meetings';

function statusOf(term: Term, lesson: Lesson, heldOn?: LocalDate): LessonView['status'] {
  const ownDate = ownDateOf(term, lesson);
  if (lesson.cancelled) return 'cancelled';
  if (heldOn === undefined) return holdsDate(term, ownDate) ? 'day_off' : 'outside_term';
  if (lesson.moved) return 'moved';
  return heldOn === ownDate ? 'held' : 'made_up';
}

export function viewOfLesson(schedule: Schedule, course: Course, lesson: Lesson): LessonView {
  const term = termOf(schedule, course.termId);
  const [heldOn] = datesHeld(term, lesson);
  const date = heldOn ?? ownDateOf(term, lesson);
  return {
    event_id: lesson.id,
    date,
    week: weekOf(term, date),
    day_of_week: dayOfWeekOf(date),
    ...timeViewOf(schedule, spanInTerm(term, { ...lesson, date })),
    location: lesson.location,
    status: statusOf(term, lesson, heldOn),
    is_edited: isEdited(lesson),
  };
}

/** Each has the clock times of its last week, since the bells may differ in the course of a term. */
function arrangementsOf(schedule: Schedule, course: Course): ArrangementView[] {
  const term = termOf(schedule, course.termId);
  const meetings = course.lessons
    .filter(({ dropped }) => !dropped)
    .map((lesson) => ({ ...timetabled(lesson), location: lesson.location }))
    .map((meeting) => ({ ...meeting, date: ownDateOf(term, meeting) }))
    .filter(({ date }) => weekOf(term, date) >= 1)
    .sort((a, b) => a.date.localeCompare(b.date));
  const alike = groupBy(
    meetings,
    (one) => `${dayOfWeekOf(one.date)} ${describeTime(one)} ${one.location}`,
  );
  return [...alike.values()].flatMap((group) =>
    group.slice(-1).map((last) => ({
      day_of_week: dayOfWeekOf(last.date),
      ...timeViewOf(schedule, spanInTerm(term, last)),
      weeks: [...new Set(group.map(({ date }) => weekOf(term, date)))],
      location: last.location,
      by_clock: last.times !== undefined,
    })),
  );
}

/** Those that still have a lesson on or after a date. */
export function comingArrangements(
  schedule: Schedule,
  course: Course,
  from: LocalDate,
): ArrangementView[] {
  const term = termOf(schedule, course.termId);
  return arrangementsOf(schedule, course).filter(({ weeks, day_of_week }) =>
    weeks.some((week) => dateOf(term, week, day_of_week) >= from),
  );
}

export function viewOfCourse(schedule: Schedule, course: Course): CourseView {
  return {
    id: course.id,
    term_id: course.termId,
    course_name: course.name,
    teacher: course.teacher ?? '',
    is_allow_tasks: course.embeddable,
    is_imported: course.source !== undefined,
    arrangements: arrangementsOf(schedule, course),
    lessons: course.lessons
      .map((lesson) => viewOfLesson(schedule, course, lesson))
      .sort((a, b) => a.date.localeCompare(b.date) || a.start_time.localeCompare(b.start_time)),
  };
}

/** The names of the courses that overlap the chosen lessons. */
export function coursesClashing(
  schedule: Schedule,
  isChosen: (held: HeldLesson) => boolean,
): string[] {
  const others = allLessons(schedule)
    .filter(isChosen)
    .flatMap((held) => lessonsOverlapping(schedule, held));
  return [...new Set(others.map(({ course }) => course.name))];
}
