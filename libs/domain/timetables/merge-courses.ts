import type { Course, Meeting } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { Entry, ImportOptions, Timetable } from '#contracts/schedule/timetable';
import { groupBy } from '#collections';
import { isEdited, timeKeyOf, timetabled } from '../courses/meetings';
import { idSeries, type Schedule } from '../schedule';
import { coursesOfTerm } from '../terms/term-views';
import { mergeLessons } from './merge-lessons';

export interface MergedCourses {
  /** All the courses of the term after the import. */
  courses: Course[];
  keptEdits: string[];
}

/** The stored courses that a file is the new version of. */
function predecessors(stored: Course[], names: Set<string>, mode: ImportOptions['mode']): Course[] {
  const imported = stored.filter(({ source }) => source);
  if (mode === 'replace') return imported;

  const shared = (courses: Course[]): number =>
    courses.filter(({ source }) => names.has(source?.name ?? '')).length;
  const [closest = []] = [...groupBy(imported, ({ source }) => source?.timetable).values()]
    .filter((courses) => shared(courses) > 0)
    .sort((a, b) => shared(b) - shared(a) || a.length - b.length);
  return mode === 'add' ? [] : closest;
}

function meetingsIn(entries: Entry[]): Meeting[] {
  return entries.flatMap(({ weeks, day_of_week, start_section, end_section, location, times }) =>
    weeks.map((week) => ({
      week,
      dayOfWeek: day_of_week,
      startSection: start_section,
      endSection: end_section,
      location,
      ...(times && { times }),
    })),
  );
}

function teachersIn(entries: Entry[]): string {
  return [...new Set(entries.map(({ teacher }) => teacher).filter(Boolean))].join(', ');
}

const nameInFile = (course: Course): string => course.source?.name ?? course.name;

function withoutEdits(course: Course): Course {
  const lessons = course.lessons
    .filter(({ own }) => !own)
    .map((lesson) => ({ ...timetabled(lesson), id: lesson.id }));
  return { ...course, name: nameInFile(course), lessons };
}

export function mergeCourses(
  schedule: Schedule,
  term: Term,
  { entries, unreadNames = [] }: Timetable,
  { mode, keep_edits }: ImportOptions,
): MergedCourses {
  const stored = coursesOfTerm(schedule, term.id);
  const entriesByName = groupBy(entries, ({ name }) => name);
  const unread = new Set(unreadNames);
  const names = new Set([...entriesByName.keys(), ...unread]);
  const older = predecessors(stored, names, mode);
  const others = stored.filter((course) => !older.includes(course));
  const timetable =
    older[0]?.source?.timetable ??
    1 + Math.max(0, ...stored.map(({ source }) => source?.timetable ?? 0));
  const deleted = keep_edits ? (term.deletedCourses ?? []) : [];
  const [nextCourseId, nextEventId] = [idSeries(schedule, 'course'), idSeries(schedule, 'event')];

  const renewed = [...names].flatMap((name): Course[] => {
    const ownEntries = entriesByName.get(name) ?? [];
    const found = older.find((course) => nameInFile(course) === name);
    if (!found && deleted.includes(name)) return [];

    // A lesson that was typed in, or came from another file, is not added a second time.
    const namesakes = others.filter((course) => nameInFile(course) === name);
    const known = new Set(
      namesakes.flatMap(({ lessons }) => lessons.map(timetabled).map(timeKeyOf)),
    );
    const meetings = meetingsIn(ownEntries).filter((meeting) => !known.has(timeKeyOf(meeting)));
    const before = found && !keep_edits ? withoutEdits(found) : found;
    const lessons = mergeLessons(before?.lessons ?? [], meetings, {
      nextEventId,
      isComplete: !unread.has(name),
    });
    if (lessons.length === 0) return [];

    const course = before ?? { id: nextCourseId(), termId: term.id, name, embeddable: false };
    const teacher = teachersIn(ownEntries);
    return [{ ...course, ...(teacher && { teacher }), lessons, source: { name, timetable } }];
  });

  const edited = renewed.filter(
    (course) => course.name !== nameInFile(course) || course.lessons.some(isEdited),
  );
  return {
    courses: [...others, ...renewed],
    keptEdits: [
      ...edited.map(({ name }) => name),
      ...deleted.filter((name) => entriesByName.has(name)),
    ],
  };
}
