import type { Course, Lesson } from '#contracts/schedule/course';
import type { Slot } from '#contracts/schedule/placement';
import type { LocalDate } from '#contracts/values';
import { groupBy, memoize } from '../collections';
import type { Schedule } from '../schedule';
import { dateOf } from '../time/grid';

/** A lesson on the date on which it really takes place. */
export interface HeldLesson extends Slot {
  course: Course;
  lesson: Lesson;
}

const indexLessons = memoize((terms: Schedule['terms']) =>
  memoize((courses: Schedule['courses']) => {
    const held = Object.values(courses).flatMap((course) => {
      const term = terms[course.termId];
      if (!term) return [];
      return course.lessons
        .map((lesson) => ({
          course,
          lesson,
          date: dateOf(term, lesson.week, lesson.dayOfWeek),
          startSection: lesson.startSection,
          endSection: lesson.endSection,
        }))
        .filter(({ date }) => !term.daysOff.includes(date));
    });
    return {
      byDate: groupBy(held, ({ date }) => date),
      byId: new Map(held.map((one) => [one.lesson.id, one])),
    };
  }),
);

export function lessonsOn({ terms, courses }: Schedule, date: LocalDate): readonly HeldLesson[] {
  return indexLessons(terms)(courses).byDate.get(date) ?? [];
}

export function findLesson({ terms, courses }: Schedule, eventId: number): HeldLesson | undefined {
  return indexLessons(terms)(courses).byId.get(eventId);
}
