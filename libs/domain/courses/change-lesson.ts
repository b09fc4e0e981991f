import { isDeepStrictEqual } from 'node:util';
import type { InputOf, OutputOf } from '#contracts/call';
import { Refusal } from '#contracts/refusal';
import type { ChangeLesson, Course, Lesson } from '#contracts/schedule/course';
import type { ScheduleEvent } from '#contracts/schedule/events';
import type { Term } from '#contracts/schedule/term';
import type { Decision } from '../decider';
import { afterEvents } from '../evolve';
import { displacing } from '../placements/displacement';
import type { Schedule } from '../schedule';
import { termOf } from '../terms/term-views';
import { dayOfWeekOf } from '#time/dates';
import { overlaps } from '#time/span';
import { holdsDate, lengthOf, weekOf } from '../time/grid';
import { lessonView } from './course-views';
import { findLesson, lessonsOn } from './lessons';
import { heldAs, timetabled, withCancelled } from './meetings';

type LessonChange = InputOf<typeof ChangeLesson>;

/** Unlike `findLesson`, it also finds a lesson that does not take place. */
function lessonOf(schedule: Schedule, eventId: number): { course: Course; lesson: Lesson } {
  for (const course of Object.values(schedule.courses)) {
    const lesson = course.lessons.find(({ id }) => id === eventId);
    if (lesson) return { course, lesson };
  }
  throw new Refusal('lesson-not-found', `There is no lesson with event id ${eventId}.`);
}

function restored(lesson: Lesson): Lesson {
  return { ...timetabled(lesson), id: lesson.id, ...(lesson.own && { own: true }) };
}

function moved(term: Term, lesson: Lesson, change: LessonChange): Lesson {
  const date = change.date ?? lessonView(term, lesson).date;
  const startSection = change.start_section ?? lesson.startSection;
  const endSection = change.end_section ?? startSection + lengthOf(lesson) - 1;
  if (!holdsDate(term, date)) {
    throw new Refusal('outside-term', `${date} is outside the lesson's term.`);
  }
  if (startSection > endSection || endSection > term.sections.length) {
    throw new Refusal(
      'invalid-section-range',
      `Sections ${startSection}-${endSection} must be in order, from 1 to ${term.sections.length}.`,
    );
  }
  const keepsSections = startSection === lesson.startSection && endSection === lesson.endSection;
  return heldAs(
    { ...withCancelled(lesson, false), moved: true },
    {
      week: weekOf(term, date),
      dayOfWeek: dayOfWeekOf(date),
      startSection,
      endSection,
      location: lesson.location,
      times: keepsSections ? lesson.times : undefined,
    },
  );
}

function changed(term: Term, before: Lesson, change: LessonChange): Lesson {
  const { restore, date, start_section, end_section, location, cancelled } = change;
  let lesson = restore ? restored(before) : before;
  if ((date ?? start_section ?? end_section) !== undefined) lesson = moved(term, lesson, change);
  if (location !== undefined) lesson = heldAs(lesson, { ...lesson, location });
  return cancelled === undefined ? lesson : withCancelled(lesson, cancelled);
}

function coursesOverlapping(schedule: Schedule, eventId: number): string[] {
  const held = findLesson(schedule, eventId);
  if (!held) return [];
  return lessonsOn(schedule, held.date)
    .filter((other) => other !== held && overlaps(other.span, held.span))
    .map(({ course }) => course.name);
}

/** The school has decided, so nothing stands in the way: clashes and displaced items are named. */
export function changeLesson(
  schedule: Schedule,
  change: LessonChange,
): Decision<ScheduleEvent, OutputOf<typeof ChangeLesson>> {
  const { course, lesson: before } = lessonOf(schedule, change.event_id);
  const term = termOf(schedule, course.termId);
  const lesson = changed(term, before, change);
  const lessons = course.lessons.map((other) => (other === before ? lesson : other));

  const { events, result: displaced } = displacing(
    schedule,
    isDeepStrictEqual(lesson, before)
      ? []
      : [{ type: 'CourseChanged', course: { ...course, lessons } }],
  );
  const result = {
    ...lessonView(term, lesson),
    course_id: course.id,
    course_name: course.name,
    clashes: coursesOverlapping(afterEvents(schedule, events), lesson.id),
    displaced,
  };
  return { events, result };
}
