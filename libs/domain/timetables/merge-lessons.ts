import type { Lesson, Meeting } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import { groupBy } from '#collections';
import { weekOf } from '#time/weeks';
import { ownDateOf } from '../time/lessons';
import { heldAs, meetingOf, timeKeyIn, timetabled } from '../courses/meetings';

type KeyOf = (meeting: Meeting) => string;

interface Likeness {
  ofLesson: (lesson: Lesson) => string | undefined;
  ofMeeting: KeyOf;
}

interface MergeOptions {
  term: Term;
  nextLessonId: () => number;
  /** Whether `meetings` are all that the course now has, so that other lessons have ended. */
  isComplete: boolean;
}

const asTimetabled = (keyOf: KeyOf): Likeness => ({
  ofLesson: (lesson) => (lesson.own ? undefined : keyOf(timetabled(lesson))),
  ofMeeting: keyOf,
});

/** The ways in which a stored lesson is recognised in a file, from the surest to the loosest. */
function likenessesIn(term: Term): Likeness[] {
  const timeKeyOf = timeKeyIn(term);
  return [
    asTimetabled((meeting) => `${timeKeyOf(meeting)}@${meeting.location}`),
    asTimetabled(timeKeyOf),
    // The file has caught up with a lesson that the student moved or added.
    { ofLesson: timeKeyOf, ofMeeting: timeKeyOf },
    asTimetabled((meeting) => ownDateOf(term, meeting)),
    asTimetabled((meeting) => String(weekOf(term, ownDateOf(term, meeting)))),
  ];
}

function pairUp(term: Term, lessons: Lesson[], meetings: Meeting[]): Map<Lesson, Meeting> {
  const pairs = new Map<Lesson, Meeting>();
  let unpaired = meetings;
  for (const { ofLesson, ofMeeting } of likenessesIn(term)) {
    const waiting = groupBy(unpaired, ofMeeting);
    for (const lesson of lessons.filter((one) => !pairs.has(one))) {
      const meeting = waiting.get(ofLesson(lesson) ?? '')?.shift();
      if (meeting) pairs.set(lesson, meeting);
    }
    unpaired = [...waiting.values()].flat();
  }
  return pairs;
}

/** The file decides whatever the student has not changed. */
function renewed(lesson: Lesson, meeting: Meeting): Lesson {
  const { own, ...imported } = lesson;
  const hasOwnRoom = lesson.location !== timetabled(lesson).location;
  const time = lesson.moved ? meetingOf(lesson) : meeting;
  const location = hasOwnRoom ? lesson.location : meeting.location;
  return heldAs(imported, { ...time, location }, meeting);
}

/** A three-way merge of one course: what its file said, what it says now, and the student's edits. */
export function mergeLessons(
  lessons: Lesson[],
  meetings: Meeting[],
  { term, nextLessonId, isComplete }: MergeOptions,
): Lesson[] {
  const pairs = pairUp(term, lessons, meetings);
  const kept = lessons.flatMap((lesson): Lesson[] => {
    const meeting = pairs.get(lesson);
    if (meeting) return [renewed(lesson, meeting)];
    if (lesson.own || !isComplete) return [lesson];
    const isStillExpected = lesson.moved && !lesson.cancelled;
    return isStillExpected ? [{ ...meetingOf(lesson), id: lesson.id, moved: true, own: true }] : [];
  });
  const paired = new Set(pairs.values());
  const added = meetings.filter((meeting) => !paired.has(meeting));
  return [...kept, ...added.map((meeting) => ({ ...meeting, id: nextLessonId() }))];
}
