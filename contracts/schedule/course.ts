import { z } from 'zod';
import { scheduleCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import {
  dayOfWeek,
  id,
  localDate,
  MAX_NAME_LENGTH,
  name,
  noOutput,
  section,
  week,
} from '../values';
import { displacedItem } from './placement';
import { termChoice } from './term';
import { timeOfDay } from './time';

export const MAX_COURSES_PER_TERM = 500;
export const MAX_LESSONS_PER_TERM = 10_000;
const MAX_ARRANGEMENTS_PER_COURSE = 100;

/** When and where a course meets once. It goes by week and weekday, so it moves with the term's start. */
const meeting = timeOfDay.extend({
  week,
  dayOfWeek,
  location: z.string(),
  /** For one that was given by its date. It stays there, whatever its week says. */
  date: localDate.optional(),
});
export type Meeting = z.infer<typeof meeting>;

export const lesson = meeting.extend({
  /** An event id: lessons, study blocks and calendar events share one series. */
  id,
  cancelled: z.literal(true).optional(),
  /** The student chose its date, so days off and make-up days do not apply to it. */
  moved: z.literal(true).optional(),
  /** The student added it to an imported course. */
  own: z.literal(true).optional(),
  /** What the timetable says, once the student has changed the time or the place. */
  original: meeting.optional(),
});
export type Lesson = z.infer<typeof lesson>;

export const course = z.object({
  id,
  termId: id,
  name: z.string(),
  teacher: z.string().optional(),
  /** The student may study during it. */
  embeddable: z.boolean(),
  lessons: z.array(lesson),
  /** For a course from a file: its name there, and which of the term's timetables that file is. */
  source: z.object({ name: z.string(), timetable: id }).optional(),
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

const lessonView = z.object({
  event_id: id,
  date: localDate,
  week,
  day_of_week: dayOfWeek,
  start_section: section,
  end_section: section,
  start_time: z.string(),
  end_time: z.string(),
  location: z.string(),
  status: z.enum(['held', 'moved', 'made_up', 'day_off', 'cancelled']),
  is_edited: z.boolean(),
});
export type LessonView = z.infer<typeof lessonView>;

const courseView = z.object({
  id,
  term_id: id,
  course_name: z.string(),
  teacher: z.string(),
  is_allow_tasks: z.boolean(),
  is_imported: z.boolean(),
  lessons: z.array(lessonView),
});
export type CourseView = z.infer<typeof courseView>;

const displaced = z.array(displacedItem);
const location = z.string().trim().max(MAX_NAME_LENGTH);

export const ListCourses = scheduleCall('ListCourses', {
  input: termChoice,
  output: z.object({ courses: z.array(courseView) }),
});

export const ChangeCourse = scheduleCall('ChangeCourse', {
  input: z.strictObject({
    course_id: id,
    course_name: name.optional(),
    is_allow_tasks: z.boolean().optional(),
    location: location.optional().describe('For every lesson.'),
    arrangements: z
      .array(z.strictObject(arrangement.shape))
      .min(1)
      .max(MAX_ARRANGEMENTS_PER_COURSE)
      .optional()
      .describe('Replaces the times. Lessons that stay keep their ids.'),
  }),
  output: courseView.extend({ displaced }),
});

export const RemoveCourse = scheduleCall('RemoveCourse', {
  input: z.strictObject({ course_id: id }),
  output: z.object({ displaced }),
});

export const ChangeLesson = scheduleCall('ChangeLesson', {
  input: z.strictObject({
    event_id: id,
    restore: z.boolean().optional().describe("First drops the student's earlier changes to it."),
    cancelled: z.boolean().optional(),
    date: localDate.optional(),
    start_section: section.optional(),
    end_section: section.optional().describe('If absent, the lesson keeps its length.'),
    location: location.optional(),
  }),
  output: lessonView.extend({
    course_id: id,
    course_name: z.string(),
    clashes: z.array(z.string()).describe('The courses that it now overlaps.'),
    displaced,
  }),
});
