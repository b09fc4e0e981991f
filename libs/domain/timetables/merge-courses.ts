import { groupBy } from '#collections';
import type { Course } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { TimetableEntry } from '#contracts/schedule/timetable';
import type { LocalDate } from '#contracts/values';
import { isEdited, timeKeyIn, timetabled } from '../courses/meetings';
import { coursesOfTerm, idSeries, type Schedule } from '../schedule';
import { meetingsIn, type TimetableImportCommand } from './entries';
import { keepingPast } from './keep-past';
import { mergeLessons } from './merge-lessons';

export interface MergedCourses {
  /** All the courses of the term after the import. */
  courses: Course[];
  keptEdits: string[];
  keptPast: number;
}

/** The stored courses that a file is the new version of. */
function predecessors(
  stored: Course[],
  names: Set<string>,
  mode: TimetableImportCommand['mode'],
): Course[] {
  const imported = stored.filter(({ source }) => source);
  const shared = (courses: Course[]): number =>
    courses.filter(({ source }) => names.has(source?.name ?? '')).length;
  if (mode === 'add' || shared(imported) === 0) return [];
  if (mode === 'replace') return imported;

  const [closest = []] = [...groupBy(imported, ({ source }) => source?.timetable).values()].sort(
    (a, b) => shared(b) - shared(a) || a.length - b.length,
  );
  return closest;
}

function teachersIn(entries: TimetableEntry[]): string {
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
  { timetable: file, mode, keepsEdits, rewritePast }: TimetableImportCommand,
  today: LocalDate,
): MergedCourses {
  const stored = coursesOfTerm(schedule, term.id);
  const entriesByName = groupBy(file.courses, ({ name }) => name);
  const unread = new Set(file.unread_names);
  const names = new Set([...entriesByName.keys(), ...unread]);
  const older = predecessors(stored, names, mode);
  const others = mode === 'replace' ? [] : stored.filter((course) => !older.includes(course));
  const timetable =
    older[0]?.source?.timetable ??
    1 + Math.max(0, ...stored.map(({ source }) => source?.timetable ?? 0));
  const deleted = keepsEdits ? (term.deletedCourses ?? []) : [];
  const [nextCourseId, nextLessonId] = [idSeries(schedule, 'course'), idSeries(schedule, 'event')];
  const timeKeyOf = timeKeyIn(term);

  const renewed = [...names].flatMap((name): Course[] => {
    const ownEntries = entriesByName.get(name) ?? [];
    const found = older.find((course) => nameInFile(course) === name);
    if (!found && deleted.includes(name)) return [];

    // A lesson that was typed in, or came from another file, is not added a second time.
    const namesakes = others.filter((course) => nameInFile(course) === name);
    const known = new Set(
      namesakes.flatMap(({ lessons }) => lessons.map(timetabled).map(timeKeyOf)),
    );
    const meetings = ownEntries
      .flatMap((entry) => meetingsIn(term, entry))
      .filter((meeting) => !known.has(timeKeyOf(meeting)));
    const before = found && !keepsEdits ? withoutEdits(found) : found;
    const lessons = mergeLessons(before?.lessons ?? [], meetings, {
      term,
      nextLessonId,
      isComplete: !unread.has(name),
    });
    if (lessons.length === 0) return [];

    const course = before ?? { id: nextCourseId(), termId: term.id, name, embeddable: false };
    const teacher = teachersIn(ownEntries);
    return [{ ...course, ...(teacher && { teacher }), lessons, source: { name, timetable } }];
  });

  const isFirstImport = ![...older, ...others].some(({ source }) => source);
  const { courses, keptPast } =
    isFirstImport || rewritePast
      ? { courses: renewed, keptPast: 0 }
      : keepingPast(older, renewed, { term, today, nextLessonId });
  const edited = renewed.filter(
    (course) => course.name !== nameInFile(course) || course.lessons.some(isEdited),
  );
  return {
    courses: [...others, ...courses],
    keptPast,
    keptEdits: [
      ...edited.map(({ name }) => name),
      ...deleted.filter((name) => entriesByName.has(name)),
    ],
  };
}
