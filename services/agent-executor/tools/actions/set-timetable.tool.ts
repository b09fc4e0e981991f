import { ACTIONS, type CourseEntry, type DateRange, type LessonEntry } from '#contracts/actions';
import { Refusal } from '#contracts/refusal';
import type { ArrangementView, Course, Pattern } from '#contracts/schedule/course';
import { MAX_DAYS_PER_TERM } from '#contracts/schedule/term';
import type { GivenTime } from '#contracts/schedule/time';
import { groupBy } from '#collections';
import { comingArrangements, coursesClashing } from '#domain/courses/course-views';
import { findLesson, type HeldLesson, lessonsOn } from '#domain/time/lessons';
import { courseOf, todayOf } from '#domain/schedule';
import { datesBetween } from '#time/dates';
import { clockTimeOf, minuteOfDay, minutesOf, spanOn } from '#time/span';
import { wordingFor } from '../../prompt/wording';
import { defineTool, type ToolContext } from '../tool';
import { needed } from './given';
import { type Edit, savedIfHarmless, withEdits } from './outcome';

/** What the entry leaves out is as in `present`. A new start alone keeps the length. */
function timeOf(
  { sections, start_time, end_time }: CourseEntry,
  present?: ArrangementView,
): GivenTime {
  if (sections && !start_time)
    return { startSection: Math.min(...sections), endSection: Math.max(...sections) };
  if (!present) return { startTime: start_time, endTime: end_time };
  if (!start_time && !end_time && !present.by_clock) {
    return { startSection: present.start_section, endSection: present.end_section };
  }
  const startTime = start_time ?? present.start_time;
  const minutes = minutesOf(
    spanOn('1970-01-01', { start: present.start_time, end: present.end_time }),
  );
  return { startTime, endTime: end_time ?? clockTimeOf(minuteOfDay(startTime) + minutes) };
}

/** `days_of_week` replaces the days. One that is new takes over from one that goes. */
function changedPatterns(entry: CourseEntry, present: ArrangementView[]): Pattern[] {
  const days = entry.days_of_week ?? [...new Set(present.map(({ day_of_week }) => day_of_week))];
  const leaving = present.filter(({ day_of_week }) => !days.includes(day_of_week));
  return days.flatMap((dayOfWeek) => {
    const own = present.filter(({ day_of_week }) => day_of_week === dayOfWeek);
    return (own.length > 0 ? own : [leaving.shift() ?? present[0]]).map((one) => ({
      dayOfWeek,
      weeks: entry.weeks ?? one?.weeks,
      time: timeOf(entry, one),
      location: entry.room ?? one?.location,
    }));
  });
}

function sayCourse(verb: 'added' | 'changed', course: Course, context: ToolContext): string[] {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  const today = todayOf(schedule, context.now);
  const alike = groupBy(comingArrangements(schedule, course, today), (one) =>
    `${one.start_time}–${one.end_time} ${one.location}`.trim(),
  );
  const times = [...alike].map(
    ([time, all]) => `${all.map((one) => words.weekday(one.day_of_week)).join('/')} ${time}`,
  );
  const clashes = words.list(
    coursesClashing(schedule, (held) => held.course.id === course.id && held.date >= today),
  );
  return [words[verb](course.name, words.list(times)), clashes && words.clashes(clashes)];
}

/** Entries of one name are one course, which meets at the times of them all. */
function newCourseEditOf(name: string, entries: CourseEntry[]): Edit {
  const patterns = entries.flatMap((entry) =>
    changedPatterns({ ...entry, days_of_week: needed(entry.days_of_week, 'days_of_week') }, []),
  );
  const location = entries.find(({ room }) => room)?.room ?? '';
  return {
    commands: [{ type: 'AddCourses', courses: [{ name, embeddable: false, location, patterns }] }],
    tell: (edited) => {
      const { schedule } = edited.draft;
      return sayCourse('added', courseOf(schedule, schedule.lastIds.course), edited);
    },
  };
}

function courseEditOf(entry: CourseEntry, context: ToolContext): Edit {
  const { schedule } = context.draft;
  const { name, room: location, days_of_week, start_time, end_time, sections, weeks } = entry;
  const course = courseOf(schedule, needed(entry.id, 'id'));
  if (entry.delete) {
    return {
      commands: [{ type: 'RemoveCourse', courseId: course.id, keepPast: true }],
      tell: () => [wordingFor(context).dropped(course.name)],
      needsReview: true,
    };
  }
  const isRetimed = (days_of_week ?? start_time ?? end_time ?? sections ?? weeks) !== undefined;
  const present = comingArrangements(schedule, course, todayOf(schedule, context.now));
  const patterns = isRetimed ? changedPatterns(entry, present) : undefined;
  return {
    commands: [{ type: 'ChangeCourse', courseId: course.id, name, location, patterns }],
    tell: (edited) => sayCourse('changed', courseOf(edited.draft.schedule, course.id), edited),
    needsReview: isRetimed,
  };
}

/** A day's lessons of a course are cancelled or change rooms together, but move one by one. */
function lessonsMeant(entry: LessonEntry, context: ToolContext): HeldLesson[] {
  const [words, { schedule }] = [wordingFor(context), context.draft];
  const { id, name } = courseOf(schedule, entry.course_id);
  const onDay = lessonsOn(schedule, entry.date).filter(({ course }) => course.id === id);
  const meant = onDay.filter(({ span }) => !entry.at || clockTimeOf(span.start) === entry.at);
  if (onDay.length === 0)
    throw new Refusal('lesson-not-found', words.notOn(name, words.day(entry.date)));
  if (meant.length === 1 || (meant.length > 1 && !entry.start_time && !entry.end_time))
    return meant;
  const times = words.list(onDay.map(({ span }) => clockTimeOf(span.start)));
  throw new Refusal('invalid-input', words.whichLesson(name, times));
}

function lessonEditOf(entry: LessonEntry, context: ToolContext): Edit {
  const [words, meant] = [wordingFor(context), lessonsMeant(entry, context)];
  const {
    cancel: cancelled,
    to_date: date,
    start_time: startTime,
    end_time: endTime,
    room: location,
  } = entry;
  const change = { cancelled, date, time: { startTime, endTime }, location };
  return {
    commands: meant.map(({ lesson }) => ({ type: 'ChangeLesson', lessonId: lesson.id, ...change })),
    tell: ({ draft: { schedule } }) =>
      meant.flatMap(({ course, lesson, span }) => {
        const held = findLesson(schedule, lesson.id, date ?? entry.date);
        if (!held) return [words.cancelled(course.name, words.span(span))];
        const clashes = words.list(coursesClashing(schedule, (one) => one === held));
        return [
          words.changed(course.name, words.list([words.span(held.span), held.lesson.location])),
          clashes && words.clashes(clashes),
        ];
      }),
    needsReview: cancelled,
  };
}

function daysOffEditOf({ from, to = from }: DateRange, context: ToolContext): Edit {
  const words = wordingFor(context);
  return {
    commands: [{ type: 'SetDays', dates: datesBetween(from, to, MAX_DAYS_PER_TERM), as: 'off' }],
    tell: () => [words.daysOff(words.days(from, to))],
    needsReview: true,
  };
}

export const setTimetable = defineTool({
  name: 'set_timetable',
  ...ACTIONS.set_timetable,
  effect: 'write',
  run: async ({ courses = [], lessons = [], days_off = [] }, context) => {
    const added = courses.filter((entry) => entry.id === undefined && !entry.delete);
    const entries = [
      ...[...groupBy(added, ({ name }) => needed(name, 'name'))].map(
        ([name, all]) =>
          () =>
            newCourseEditOf(name, all),
      ),
      ...courses
        .filter((entry) => !added.includes(entry))
        .map((entry) => (present: ToolContext) => courseEditOf(entry, present)),
      ...lessons.map((entry) => (present: ToolContext) => lessonEditOf(entry, present)),
      ...days_off.map((entry) => (present: ToolContext) => daysOffEditOf(entry, present)),
    ];
    if (entries.length === 0)
      throw new Refusal('invalid-input', 'Give courses, lessons or days_off.');
    return savedIfHarmless(await withEdits(context, entries));
  },
});
