import { z } from 'zod';
import { defineCommand, scheduleCall } from '../call';
import { defineEvent } from '../event-catalog';
import {
  dayOfWeek,
  id,
  localDate,
  MAX_NAME_LENGTH,
  MAX_WEEKS_PER_TERM,
  name,
  noOutput,
  week,
} from '../values';
import { displacedItem } from './placement';
import { termChoice } from './term';
import { givenTime, timeInput, timeOfDay, timeView } from './time';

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
  /** It is cancelled because the course no longer meets then, though its file says so. */
  dropped: z.literal(true).optional(),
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

const location = z.string().trim().max(MAX_NAME_LENGTH);

/** A time of the week at which a course meets. Without `weeks`, it does in every week of the term. */
const pattern = z.object({
  weeks: z.array(z.int()).max(MAX_WEEKS_PER_TERM).optional(),
  dayOfWeek: z.int(),
  time: givenTime,
  location: location.optional(),
});
export type Pattern = z.infer<typeof pattern>;
const patterns = z.array(pattern).max(MAX_ARRANGEMENTS_PER_COURSE);

const newCourse = z.object({ name, embeddable: z.boolean(), location, patterns });
export type NewCourse = z.infer<typeof newCourse>;

/** The school has decided, so nothing stands in their way: items there lose their place. */
export const courseCommands = [
  /** To the current term, which grows to hold them. */
  defineCommand('AddCourses', { courses: z.array(newCourse).max(MAX_COURSES_PER_TERM) }),
  defineCommand('ChangeCourse', {
    courseId: id,
    ...newCourse.partial().shape,
    rewritePast: z.boolean().optional(),
  }),
  defineCommand('RemoveCourse', { courseId: id, keepPast: z.boolean().optional() }),
  defineCommand('ChangeLesson', {
    lessonId: id,
    restore: z.boolean().optional(),
    cancelled: z.boolean().optional(),
    date: localDate.optional(),
    time: givenTime.optional(),
    location: location.optional(),
  }),
  defineCommand('CancelLessons', { lessonIds: z.array(id).max(MAX_LESSONS_PER_TERM) }),
] as const;

// Ranges are left to the schedule, which refuses them with their own code.
const arrangement = timeInput.extend({
  start_week: z.int().optional(),
  end_week: z.int().optional(),
  week_type: z.string().max(20).nullish(),
  weeks: z
    .array(week)
    .min(1)
    .max(MAX_WEEKS_PER_TERM)
    .optional()
    .describe('In place of the three fields above. With none of the four, every week.'),
  day_of_week: z.int(),
  start_section: z.int().optional(),
  end_section: z.int().optional(),
  location: location.optional().describe("If it is not the course's."),
});
export type Arrangement = z.infer<typeof arrangement>;
const strictArrangements = z.array(arrangement.strict()).min(1).max(MAX_ARRANGEMENTS_PER_COURSE);

const courseInput = z.object({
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

const lessonView = timeView.extend({
  event_id: id,
  date: localDate,
  week: z.int(),
  day_of_week: dayOfWeek,
  location: z.string(),
  status: z.enum(['held', 'moved', 'made_up', 'day_off', 'cancelled', 'outside_term']),
  is_edited: z.boolean(),
});
export type LessonView = z.infer<typeof lessonView>;

const arrangementView = timeView.extend({
  day_of_week: dayOfWeek,
  weeks: z.array(z.int()),
  location: z.string(),
  by_clock: z.boolean(),
});
export type ArrangementView = z.infer<typeof arrangementView>;

const courseView = z.object({
  id,
  term_id: id,
  course_name: z.string(),
  teacher: z.string(),
  is_allow_tasks: z.boolean(),
  is_imported: z.boolean(),
  arrangements: z.array(arrangementView).describe('Its times, without changes to single lessons.'),
  lessons: z.array(lessonView),
});
export type CourseView = z.infer<typeof courseView>;

const displaced = z.array(displacedItem);
const clashes = z.array(z.string()).describe('The other courses that it now overlaps.');
const savedCourse = courseView.extend({ clashes, displaced });
export type SavedCourse = z.infer<typeof savedCourse>;

/** Unlike `ImportCourses`, it goes over other courses and planned items, and names them. */
export const AddCourse = scheduleCall('AddCourse', {
  input: courseInput.extend({ arrangements: strictArrangements }).strict(),
  output: savedCourse,
});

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
    arrangements: strictArrangements
      .optional()
      .describe('Replaces the times. Lessons that stay keep their ids.'),
    rewrite_past: z.boolean().optional().describe('Times and rooms also change before today.'),
  }),
  output: savedCourse,
});

export const RemoveCourse = scheduleCall('RemoveCourse', {
  input: z.strictObject({
    course_id: id,
    keep_past: z.boolean().optional().describe('Leaves the lessons before today.'),
  }),
  output: z.object({ displaced }),
});

/** Given no end, the lesson keeps its length. */
export const ChangeLesson = scheduleCall('ChangeLesson', {
  input: z.strictObject({
    event_id: id,
    restore: z.boolean().optional().describe("First drops the student's earlier changes to it."),
    cancelled: z.boolean().optional(),
    date: localDate.optional(),
    ...timeInput.shape,
    location: location.optional(),
  }),
  output: lessonView.extend({
    course_id: id,
    course_name: z.string(),
    clashes,
    displaced,
  }),
});
