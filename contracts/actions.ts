import { z } from 'zod';
import { arrangeInput } from './planning/tool-inputs';
import { reminderOffsets } from './schedule/calendar-event';
import { clockTime, dayOfWeek, id, localDate, name, noInput, section, week } from './values';

// What a student can ask for. A model's tool calls and the built-in reader both produce these.

export const MAX_ENTRIES_PER_ACTION = 50;
const MAX_TOPICS = 200;
const MAX_MINUTES = 60_000;
const MAX_REPEAT_LENGTH = 500;

/** `2026-03-09T08:00` on the student's clock, or only the date. */
const localTime = z.string().refine((text) => {
  const [date, time = '00:00', ...more] = text.replace(/(?<=T\d\d:\d\d):00$/, '').split('T');
  return localDate.safeParse(date).success && clockTime.safeParse(time).success && !more.length;
}, 'Expected a local time like 2026-03-09T08:00, or a date');

// A JSON Schema format or pattern on every field would double the prompt.
const checkedAs = (schema: z.ZodString | z.ZodISODate, error: string): z.ZodString =>
  z.string().refine((text) => schema.safeParse(text).success, error);
const date = checkedAs(localDate, 'Expected a date like 2026-03-09');
const time = checkedAs(clockTime, 'Expected a time like 08:00');
const minutes = z.int().min(0).max(MAX_MINUTES);
const repeat = z.string().max(MAX_REPEAT_LENGTH);
const flag = z.boolean();

const listOf = <Entry extends z.ZodType>(entry: Entry): z.ZodArray<Entry> =>
  z.array(entry).max(MAX_ENTRIES_PER_ACTION);

/** With `id` it changes that goal, and what is left out stays. A `due` date ends at 23:59. */
const workEntry = z
  .strictObject({
    id,
    delete: flag,
    name,
    kind: z.enum(['assignment', 'habit', 'exam', 'chapters']),
    minutes,
    due: localTime,
    not_before: localTime,
    repeat,
    before_each_lesson: flag,
    topics: z.array(name).max(MAX_TOPICS),
    course_id: id,
    priority: z.enum(['low', 'normal', 'high']),
  })
  .partial();
export type WorkEntry = z.infer<typeof workEntry>;

const progressEntry = z
  .strictObject({
    task_class_id: id,
    task_ids: z.array(id).min(1),
    progress: z.enum(['done', 'missed', 'open']),
    minutes_spent: minutes,
    minutes_left: minutes,
    recall: z.enum(['again', 'hard', 'good', 'easy']),
  })
  .partial();
export type ProgressEntry = z.infer<typeof progressEntry>;

/** A `start` that is a date makes it all-day. A new `start` without `end` keeps the length. */
const eventEntry = z
  .strictObject({
    id,
    only_on: date,
    delete: flag,
    title: name,
    start: localTime,
    end: localTime,
    repeat,
    busy: flag,
    location: name,
    remind_minutes_before: reminderOffsets,
  })
  .partial();
export type EventEntry = z.infer<typeof eventEntry>;

const todoEntry = z
  .strictObject({ id, delete: flag, done: flag, title: name, due: localTime })
  .partial();
export type TodoEntry = z.infer<typeof todoEntry>;

/** Changing or deleting a course leaves its past lessons as they were. */
const courseEntry = z
  .strictObject({
    id,
    delete: flag,
    name,
    days_of_week: z.array(dayOfWeek).min(1),
    start_time: time,
    end_time: time,
    sections: z.array(section).min(1),
    weeks: z.array(week).min(1),
    room: name,
  })
  .partial();
export type CourseEntry = z.infer<typeof courseEntry>;

/** `at` tells apart two lessons of a course on one date. A new start alone keeps the length. */
const lessonEntry = z
  .strictObject({ at: time, cancel: flag, to_date: date, start_time: time, end_time: time })
  .extend({ room: name })
  .partial()
  .extend({ course_id: id, date });
export type LessonEntry = z.infer<typeof lessonEntry>;

const dateRange = z.strictObject({ from: date, to: date.optional() });
export type DateRange = z.infer<typeof dateRange>;

const studyHours = z.strictObject({
  start_time: time,
  end_time: time,
  days_of_week: z.array(dayOfWeek).min(1).optional(),
});

export const ACTIONS = {
  set_work: {
    description:
      'Add work and plan it; with id, change or delete it. minutes: in all, or per round if it repeats. due: the deadline, an exam’s start, a habit’s last day.',
    input: z.strictObject({ work: listOf(workEntry).min(1) }),
  },
  log_progress: {
    description: 'Record work done or missed, for a whole task class or for tasks.',
    input: z.strictObject({ entries: listOf(progressEntry).min(1) }),
  },
  set_events: {
    description:
      'Add events, reminders and to-dos; with id, change or delete. start, end: the first time. only_on: one day of a series. busy: keep study off an all-day event.',
    input: z.strictObject({ events: listOf(eventEntry), todos: listOf(todoEntry) }).partial(),
  },
  set_timetable: {
    description: 'Add, change or drop courses; cancel or move single lessons; add days off.',
    input: z
      .strictObject({
        courses: listOf(courseEntry),
        lessons: listOf(lessonEntry),
        days_off: listOf(dateRange),
      })
      .partial(),
  },
  set_study: {
    description: 'Change study settings or drop rules, and plan again. hours replaces the list.',
    input: z
      .strictObject({
        hours: listOf(studyHours).min(1),
        max_minutes_per_day: minutes.describe('0: no limit'),
        max_session_minutes: minutes,
        break_minutes: minutes,
        travel_minutes: minutes,
        study_on_days_off: flag,
        drop_rule_ids: listOf(id),
      })
      .partial(),
  },
  arrange: {
    description:
      'Add rules and re-plan the draft; rules:[] just plans or catches up. avoid/only: given fields must all match. between: from, to. pin: do not move. daily_limit: max_items. min_gap: days. soft: a preference. remember: keep for good.',
    input: arrangeInput,
  },
  get_agenda: {
    description: 'Lessons, study, events, deadlines and free time between two dates.',
    input: dateRange,
  },
  explain: {
    description:
      'Why a task is where it is, or not at `at`. With no task: whether deadlines are safe, also if the days `without` had no study. Changes nothing.',
    input: z.strictObject({ task_id: id, at: localTime, without: dateRange }).partial(),
  },
  undo_change: { description: 'Undo the last change.', input: noInput },
  save_draft: { description: 'Ask the student to save the draft.', input: noInput },
} as const;

export type ActionName = keyof typeof ACTIONS;
export type ActionInput<Name extends ActionName> = z.output<(typeof ACTIONS)[Name]['input']>;
export type Action = { [Name in ActionName]: { name: Name; input: ActionInput<Name> } }[ActionName];
