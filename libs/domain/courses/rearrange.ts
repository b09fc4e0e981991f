import type { Course, Lesson, Meeting } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { LocalDate } from '#contracts/values';
import { datesHeld, ownDateOf } from '../time/lessons';
import { heldAs, timeKeyIn, timetabled, withCancelled } from './meetings';

export interface Rearranging {
  term: Term;
  course: Course;
  /** Lessons before this date are a record, and stay as they are. */
  from: LocalDate;
  nextLessonId: () => number;
}

export function isBefore(term: Term, lesson: Lesson, date: LocalDate): boolean {
  const [heldOn = ownDateOf(term, lesson)] = datesHeld(term, lesson);
  return heldOn < date;
}

/** The room of an imported lesson is the student's change, which the next import then keeps. */
export function inRoom({ source }: Course, lesson: Lesson, location: string): Lesson {
  const original = source && !lesson.own ? timetabled(lesson) : { ...timetabled(lesson), location };
  return heldAs(lesson, { ...lesson, location }, original);
}

/** A lesson that was cancelled or moved stays so when the course's time changes on its day. */
function asException(lesson: Lesson, meeting: Meeting): Lesson {
  return heldAs(lesson, lesson.moved ? lesson : meeting, meeting);
}

/**
 * A course's lessons once it has these meetings. Those that stay keep their ids. An imported one
 * that goes is kept as dropped, so that its file does not bring it back.
 */
export function rearranged(
  meetings: Meeting[],
  { term, course, from, nextLessonId }: Rearranging,
): Lesson[] {
  const keyOf = timeKeyIn(term);
  const wanted = new Map(meetings.map((meeting) => [keyOf(meeting), meeting]));
  const take = (key: string | undefined = ''): Meeting | undefined => {
    const meeting = wanted.get(key);
    wanted.delete(key);
    return meeting;
  };
  const matches = new Map(
    course.lessons.map((lesson) => [
      lesson,
      take(keyOf(timetabled(lesson))) ?? take(keyOf(lesson)),
    ]),
  );
  const takeOnDayOf = (lesson: Lesson): Meeting | undefined =>
    take([...wanted.keys()].find((key) => key.startsWith(ownDateOf(term, timetabled(lesson)))));

  const kept = course.lessons.flatMap((lesson): Lesson[] => {
    const match = matches.get(lesson);
    const isException = !lesson.dropped && (lesson.cancelled ?? lesson.moved);
    const standIn = !match && isException ? takeOnDayOf(lesson) : undefined;
    if (isBefore(term, lesson, from)) return [lesson];
    if (standIn) return [asException(lesson, standIn)];
    if (match)
      return [
        inRoom(course, lesson.dropped ? withCancelled(lesson, false) : lesson, match.location),
      ];
    return course.source && !lesson.own ? [{ ...lesson, cancelled: true, dropped: true }] : [];
  });
  const added = [...wanted.values()]
    .filter((meeting) => ownDateOf(term, meeting) >= from)
    .map((meeting): Lesson => ({
      id: nextLessonId(),
      ...meeting,
      ...(course.source && { own: true }),
    }));
  return [...kept, ...added];
}
