import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { dayOfWeek, id, MAX_NAME_LENGTH, name, noOutput, section, week } from '../values';

export const MAX_COURSES_PER_TERM = 500;
const MAX_ARRANGEMENTS_PER_COURSE = 100;

/** One meeting of a course. It is held by week and weekday, so it moves with the term's start. */
export const lesson = z.object({
  /** An event id: lessons, study blocks and calendar events share one series. */
  id,
  week,
  dayOfWeek,
  startSection: section,
  endSection: section,
  location: z.string(),
});
export type Lesson = z.infer<typeof lesson>;

export const course = z.object({
  id,
  termId: id,
  name: z.string(),
  /** The student may study during it. */
  embeddable: z.boolean(),
  lessons: z.array(lesson),
});
export type Course = z.infer<typeof course>;

export const courseEvents = [
  defineEvent('CourseAdded', 'A course was added with its lessons.', { course }),
  defineEvent('CourseChanged', 'A course or its lessons changed.', { course }),
  defineEvent('CourseRemoved', 'A course was removed with its lessons.', { courseId: id }),
] as const;
export type CourseEvent = EventOf<typeof courseEvents>;

// Ranges are left to the decider, which refuses them with their own code.
const arrangement = z.object({
  start_week: z.int(),
  end_week: z.int(),
  day_of_week: z.int(),
  start_section: z.int(),
  end_section: z.int(),
  week_type: z.string().max(20).nullish(),
});
export type Arrangement = z.infer<typeof arrangement>;

export const courseInput = z.object({
  course_name: name,
  location: z.string().max(MAX_NAME_LENGTH).nullish(),
  is_allow_tasks: z.boolean().nullish(),
  arrangements: z.array(arrangement).max(MAX_ARRANGEMENTS_PER_COURSE),
});
export type CourseInput = z.infer<typeof courseInput>;

export const ValidateCourse = scheduleCall('ValidateCourse', {
  input: courseInput,
  output: noOutput,
});

export const ImportCourses = scheduleCall('ImportCourses', {
  input: z.object({ courses: z.array(courseInput).max(MAX_COURSES_PER_TERM) }),
  output: noOutput,
});
