import { isDeepStrictEqual } from 'node:util';
import type { Course, Lesson } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { ownDateOf } from '../time/lessons';
import { isBefore } from '../courses/rearrange';
import { spanInTerm } from '../time/bells';

interface Present {
  term: Term;
  today: LocalDate;
  nextLessonId: () => number;
}

/**
 * The courses after an import, with every lesson before today as it was. A course that the file
 * has lost keeps those too. `keptPast` counts the lessons in which the file says otherwise.
 */
export function keepingPast(
  before: Course[],
  after: Course[],
  { term, today, nextLessonId }: Present,
): { courses: Course[]; keptPast: number } {
  const isPast = (lesson: Lesson): boolean => isBefore(term, lesson, today);
  const heldAt = (lesson?: Lesson): unknown =>
    lesson && [spanInTerm(term, { ...lesson, date: ownDateOf(term, lesson) }), lesson.location];
  const lost = before
    .filter(({ id }) => !after.some((course) => course.id === id))
    .map((course): Course => ({ ...course, lessons: [] }));

  let keptPast = 0;
  const courses = [...after, ...lost].flatMap((course): Course[] => {
    const stored = before.find(({ id }) => id === course.id)?.lessons ?? [];
    const past = new Map(stored.filter(isPast).map((lesson) => [lesson.id, lesson]));
    const wanted = new Map(course.lessons.filter(isPast).map((lesson) => [lesson.id, lesson]));
    keptPast += [...new Set([...past.keys(), ...wanted.keys()])].filter(
      (id) => !isDeepStrictEqual(heldAt(past.get(id)), heldAt(wanted.get(id))),
    ).length;

    // What has been held stays held, so a lesson that moves from then to a day ahead is a new one.
    const ahead = course.lessons
      .filter((lesson) => !isPast(lesson))
      .map((lesson) => (past.has(lesson.id) ? { ...lesson, id: nextLessonId() } : lesson));
    const positions = new Map(stored.map(({ id }, index) => [id, index]));
    const positionOf = ({ id }: Lesson): number => positions.get(id) ?? stored.length;
    const lessons = [...past.values(), ...ahead].sort((a, b) => positionOf(a) - positionOf(b));
    return lessons.length > 0 ? [{ ...course, lessons }] : [];
  });
  return { courses, keptPast };
}
