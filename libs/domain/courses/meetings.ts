import { isDeepStrictEqual } from 'node:util';
import type { Lesson, Meeting } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import { describeTime } from '#time/slots';
import { ownDateOf } from '../time/lessons';

export function meetingOf(lesson: Meeting): Meeting {
  const { week, dayOfWeek, startSection, endSection, location, times, date } = lesson;
  return {
    week,
    dayOfWeek,
    startSection,
    endSection,
    location,
    ...(times && { times }),
    ...(date && { date }),
  };
}

/** The lesson as the timetable has it, without the student's changes. */
export function timetabled(lesson: Lesson): Meeting {
  return lesson.original ?? meetingOf(lesson);
}

export function isEdited({ cancelled, moved, own, original }: Lesson): boolean {
  return [cancelled, moved, own, original].some(Boolean);
}

/** The lesson at another time or place. It remembers the timetable's for as long as they differ. */
export function heldAs(lesson: Lesson, meeting: Meeting, original = timetabled(lesson)): Lesson {
  const { id, cancelled, dropped, moved, own } = lesson;
  return {
    ...meetingOf(meeting),
    id,
    ...(cancelled && { cancelled }),
    ...(dropped && { dropped }),
    ...(moved && { moved }),
    ...(own && { own }),
    ...(!isDeepStrictEqual(original, meetingOf(meeting)) && { original }),
  };
}

export function withCancelled(lesson: Lesson, isCancelled: boolean): Lesson {
  const { cancelled, dropped, ...held } = lesson;
  return isCancelled ? { ...held, cancelled: true } : held;
}

/** Meetings with the same key are on the same date, at the same time. */
export const timeKeyIn =
  (term: Term) =>
  (meeting: Meeting): string =>
    `${ownDateOf(term, meeting)} ${describeTime(meeting)}`;
