import type { Course, Lesson } from '#contracts/schedule/course';
import type { Slot } from '#contracts/schedule/placement';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { groupBy, memoize } from '#collections';
import type { Schedule } from '../schedule';
import { dateOf } from '../time/grid';

/** A lesson on the date on which it really takes place. */
export interface HeldLesson extends Slot {
  course: Course;
  lesson: Lesson;
}

/**
 * Usually one date, and none for a lesson that is cancelled or lost to a day off. A make-up day
 * that follows an ordinary teaching day repeats its lessons; their own date then comes first.
 */
export function datesHeld(term: Term, lesson: Lesson): LocalDate[] {
  if (lesson.cancelled) return [];
  const ownDate = dateOf(term, lesson.week, lesson.dayOfWeek);
  if (lesson.moved) return [ownDate];

  const isLost =
    term.daysOff.includes(ownDate) || term.makeUpDays.some(({ date }) => date === ownDate);
  const madeUpOn = term.makeUpDays
    .filter(({ week, dayOfWeek }) => week === lesson.week && dayOfWeek === lesson.dayOfWeek)
    .map(({ date }) => date);
  return isLost ? madeUpOn : [ownDate, ...madeUpOn];
}

function heldLessonsOf(term: Term, course: Course): HeldLesson[] {
  return course.lessons.flatMap((lesson) => {
    const { startSection, endSection } = lesson;
    const dates = datesHeld(term, lesson);
    return dates.map((date) => ({ course, lesson, date, startSection, endSection }));
  });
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
  eventId: number,
  date?: LocalDate,
): HeldLesson | undefined {
  const held = indexLessons(terms)(courses).byId.get(eventId) ?? [];
  return held.find((one) => one.date === date) ?? held[0];
}
