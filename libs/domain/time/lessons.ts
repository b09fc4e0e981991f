import { Refusal } from '#contracts/refusal';
import type { Course, Lesson, Meeting } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { groupBy, memoize } from '#collections';
import { clockChangesIn } from '#time/clock-changes';
import { addDays } from '#time/dates';
import { type LocalMinute, minutesOf, overlaps, type Span } from '#time/span';
import { dateOf, holdsDate } from '#time/weeks';
import type { Schedule } from '../schedule';
import { bellsOfTerm, spanInTerm } from './bells';

/** A lesson on the date on which it really takes place. */
export interface HeldLesson {
  course: Course;
  lesson: Lesson;
  date: LocalDate;
  span: Span;
}

export function ownDateOf(term: Term, meeting: Meeting): LocalDate {
  return meeting.date ?? dateOf(term, meeting.week, meeting.dayOfWeek);
}

/**
 * Usually one date, and none for a lesson that is cancelled, lost to a day off, or in a week or on
 * a day that the term does not have. A make-up day that follows an ordinary teaching day repeats its lessons; their own date then comes first.
 */
export function datesHeld(term: Term, lesson: Lesson): LocalDate[] {
  if (lesson.cancelled) return [];
  const ownDate = ownDateOf(term, lesson);
  if (!lesson.date && !holdsDate(term, ownDate)) return [];
  if (lesson.moved) return [ownDate];

  const isLost =
    term.daysOff.includes(ownDate) || term.makeUpDays.some(({ date }) => date === ownDate);
  const madeUpOn = term.makeUpDays
    .filter(({ week, dayOfWeek }) => dateOf(term, week, dayOfWeek) === ownDate)
    .map(({ date }) => date);
  return isLost ? madeUpOn : [ownDate, ...madeUpOn];
}

/** Whether the days on which it is held have the sections that it was given in. */
export function fitsTermBells(term: Term, lesson: Lesson): boolean {
  return (
    lesson.times !== undefined ||
    datesHeld(term, lesson).every((date) => lesson.endSection <= bellsOfTerm(term, date).length)
  );
}

/** A lesson's time that summer time skips is read an hour on, as calendars read it. */
function asClocksShow(span: Span, zone: string): Span {
  const [change] = clockChangesIn(span, zone);
  if (!change?.isSkipped) return span;
  const shown = (minute: LocalMinute): LocalMinute =>
    change.start <= minute && minute < change.end ? minute + minutesOf(change) : minute;
  const [start, end] = [shown(span.start), shown(span.end)];
  return { start, end: end > start ? end : start + minutesOf(span) };
}

function heldLessonsOf(term: Term, course: Course): HeldLesson[] {
  return course.lessons.flatMap((lesson) =>
    datesHeld(term, lesson).map((date) => {
      const span = asClocksShow(spanInTerm(term, { ...lesson, date }), term.timeZone);
      return { course, lesson, date, span };
    }),
  );
}

const indexLessons = memoize((terms: Schedule['terms']) =>
  memoize((courses: Schedule['courses']) => {
    const all = Object.values(courses).flatMap((course) => {
      const term = terms[course.termId];
      return term ? heldLessonsOf(term, course) : [];
    });
    return {
      all,
      byDate: groupBy(all, ({ date }) => date),
      byId: groupBy(all, ({ lesson }) => lesson.id),
    };
  }),
);

export function allLessons({ terms, courses }: Schedule): readonly HeldLesson[] {
  return indexLessons(terms)(courses).all;
}

export function lessonsOn({ terms, courses }: Schedule, date: LocalDate): readonly HeldLesson[] {
  return indexLessons(terms)(courses).byDate.get(date) ?? [];
}

/** `date` chooses between a lesson and its repeat on a make-up day. */
export function findLesson(
  { terms, courses }: Schedule,
  lessonId: number,
  date?: LocalDate,
): HeldLesson | undefined {
  const held = indexLessons(terms)(courses).byId.get(lessonId) ?? [];
  return held.find((one) => one.date === date) ?? held[0];
}

const lessonsById = memoize(
  (courses: Schedule['courses']) =>
    new Map(
      Object.values(courses).flatMap((course) =>
        course.lessons.map((lesson) => [lesson.id, { course, lesson }] as const),
      ),
    ),
);

/** Unlike `findLesson`, it also finds a lesson that does not take place. */
export function lessonOf(schedule: Schedule, lessonId: number): { course: Course; lesson: Lesson } {
  const found = lessonsById(schedule.courses).get(lessonId);
  if (!found)
    throw new Refusal('lesson-not-found', `There is no lesson with event id ${lessonId}.`);
  return found;
}

/** The other lessons that are held during any part of this one. */
export function lessonsOverlapping(schedule: Schedule, held: HeldLesson): HeldLesson[] {
  return [-1, 0, 1]
    .flatMap((days) => lessonsOn(schedule, addDays(held.date, days)))
    .filter((other) => other !== held && overlaps(other.span, held.span));
}
