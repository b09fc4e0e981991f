import { range } from '#collections';
import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ScheduleCommand } from '#contracts/schedule/commands';
import type {
  Arrangement,
  ChangeCourse,
  ChangeLesson,
  CourseInput,
  NewCourse,
  Pattern,
  SavedCourse,
} from '#contracts/schedule/course';
import { givenTimeOf } from '#contracts/schedule/time';
import { MAX_WEEKS_PER_TERM } from '#contracts/values';
import { coursesClashing, viewOfCourse, viewOfLesson } from '#domain/courses/course-views';
import { invalidPattern } from '#domain/courses/patterns';
import { courseOf, currentTerm, itemOf, type Schedule, termOf } from '#domain/schedule';
import { describeSpan } from '#domain/time/bells';
import { allLessons, lessonOf, lessonsOverlapping } from '#domain/time/lessons';
import { dayOfWeekOf } from '#time/dates';
import { weekOf } from '#time/weeks';
import type { Outcome } from '../stream/schedules';

function weeksOf(arrangement: Arrangement, lastWeek: number): number[] | undefined {
  const { start_week: first = 1, end_week: last = lastWeek, week_type } = arrangement;
  if (first < 1 || first > last || last > MAX_WEEKS_PER_TERM) return undefined;
  const weeks = range(first, last);
  if (week_type === 'odd') return weeks.filter((week) => week % 2 === 1);
  return week_type === 'even' ? weeks.filter((week) => week % 2 === 0) : weeks;
}

function patternsOf(name: string, arrangements: Arrangement[], lastWeek: number): Pattern[] {
  return arrangements.map((arrangement, index) => {
    const weeks = arrangement.weeks ?? weeksOf(arrangement, lastWeek);
    if (!weeks) {
      const fault = `start_week and end_week must be in order, from 1 to ${MAX_WEEKS_PER_TERM}.`;
      throw invalidPattern(name, index, fault, [{ code: 'ends-before-start', field: 'end_week' }]);
    }
    const { day_of_week: dayOfWeek, location } = arrangement;
    return { weeks, dayOfWeek, time: givenTimeOf(arrangement), location };
  });
}

export function newCourseOf(input: CourseInput, lastWeek: number): NewCourse {
  return {
    name: input.course_name,
    embeddable: input.is_allow_tasks ?? false,
    location: input.location ?? '',
    patterns: patternsOf(input.course_name, input.arrangements, lastWeek),
  };
}

export function addingCourses(schedule: Schedule, inputs: CourseInput[]): ScheduleCommand {
  const { weeks } = currentTerm(schedule);
  return { type: 'AddCourses', courses: inputs.map((input) => newCourseOf(input, weeks)) };
}

export function changingCourse(
  schedule: Schedule,
  input: InputOf<typeof ChangeCourse>,
): ScheduleCommand {
  const { id, name, termId } = courseOf(schedule, input.course_id);
  return {
    type: 'ChangeCourse',
    courseId: id,
    name: input.course_name,
    embeddable: input.is_allow_tasks,
    location: input.location,
    patterns:
      input.arrangements && patternsOf(name, input.arrangements, termOf(schedule, termId).weeks),
    rewritePast: input.rewrite_past,
  };
}

export function changingLesson(input: InputOf<typeof ChangeLesson>): ScheduleCommand {
  const { event_id: lessonId, restore, cancelled, date, location } = input;
  return {
    type: 'ChangeLesson',
    lessonId,
    restore,
    cancelled,
    date,
    location,
    time: givenTimeOf(input),
  };
}

export function savedCourse({ after, displaced }: Outcome, courseId: number): SavedCourse {
  const clashes = coursesClashing(after, ({ course }) => course.id === courseId);
  return { ...viewOfCourse(after, courseOf(after, courseId)), clashes, displaced };
}

export function savedLesson(
  { after, displaced }: Outcome,
  lessonId: number,
): OutputOf<typeof ChangeLesson> {
  const { course, lesson } = lessonOf(after, lessonId);
  const clashes = coursesClashing(after, (held) => held.lesson === lesson);
  return {
    ...viewOfLesson(after, course, lesson),
    course_id: course.id,
    course_name: course.name,
    clashes,
    displaced,
  };
}

/** SmartFlow's import goes over nothing: no course, and no study block. */
export function refuseOverlaps({ before, after, displaced }: Outcome): undefined {
  for (const held of allLessons(after).filter(({ course }) => !before.courses[course.id])) {
    const other = lessonsOverlapping(after, held).find(({ lesson }) => lesson.id < held.lesson.id);
    if (!other) continue;
    const [name, holder] = [held.course.name, other.course.name];
    throw new Refusal(
      'course-clash',
      `"${name}" overlaps "${holder}" at ${describeSpan(other.span)}.`,
    ).because({
      code: 'taken-by',
      values: { names: [holder] },
    });
  }
  if (displaced.length === 0) return undefined;

  const blocks = displaced
    .toSorted((a, b) => a.date.localeCompare(b.date) || a.start_time.localeCompare(b.start_time))
    .map(({ task_item_id, name, date, start_section, end_section }) => ({
      event_id: itemOf(before, task_item_id).eventId,
      name,
      location: '',
      day_of_week: dayOfWeekOf(date),
      week: weekOf(currentTerm(before), date),
      sections: range(start_section, end_section),
      start_section,
      end_section,
      type: 'task',
      embedded_tasks: null,
    }));
  throw new Refusal('slot-taken', `${blocks.length} study block(s) are in the way.`, blocks);
}
