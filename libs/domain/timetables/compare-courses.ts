import type { Course, Lesson } from '#contracts/schedule/course';
import type { Clash, EntryView, TimetableChanges } from '#contracts/schedule/timetable';
import { groupBy } from '#collections';
import { overlaps } from '../time/grid';

const MAX_CLASHES_NAMED = 200;

type NamedLesson = Lesson & { name: string };

function lessonsIn(courses: Course[]): NamedLesson[] {
  return courses.flatMap(({ name, lessons }) =>
    lessons.filter(({ cancelled }) => !cancelled).map((lesson) => ({ ...lesson, name })),
  );
}

function entryOf(lesson: NamedLesson, weeks: number[] = []): EntryView {
  return {
    name: lesson.name,
    day_of_week: lesson.dayOfWeek,
    start_section: lesson.startSection,
    end_section: lesson.endSection,
    weeks: [...new Set(weeks)].sort((a, b) => a - b),
    location: lesson.location,
  };
}

const patternOf = (lesson: NamedLesson): string => JSON.stringify([entryOf(lesson), lesson.times]);
const weeksOf = (lessons: Lesson[]): number[] => lessons.map(({ week }) => week);

function asEntries(lessons: NamedLesson[]): EntryView[] {
  return [...groupBy(lessons, patternOf).values()].flatMap((group) =>
    group.slice(0, 1).map((first) => entryOf(first, weeksOf(group))),
  );
}

/** The lessons that came, went or changed, folded back into one entry per time of the week. */
export function compareCourses(
  before: Course[],
  after: Course[],
): Pick<TimetableChanges, 'added' | 'removed' | 'changed'> {
  const older = new Map(lessonsIn(before).map((lesson) => [lesson.id, lesson]));
  const newer = new Map(lessonsIn(after).map((lesson) => [lesson.id, lesson]));
  const pairs = [...newer.values()].flatMap((to) => {
    const from = older.get(to.id);
    return from && (from.week !== to.week || patternOf(from) !== patternOf(to))
      ? [{ from, to }]
      : [];
  });
  const alike = groupBy(pairs, ({ from, to }) => patternOf(from) + patternOf(to));
  return {
    added: asEntries([...newer.values()].filter(({ id }) => !older.has(id))),
    removed: asEntries([...older.values()].filter(({ id }) => !newer.has(id))),
    changed: [...alike.values()].flatMap((group) =>
      group.slice(0, 1).map(({ from, to }) => ({
        from: entryOf(from, weeksOf(group.map((pair) => pair.from))),
        to: entryOf(to, weeksOf(group.map((pair) => pair.to))),
      })),
    ),
  };
}

export function clashesAmong(courses: Course[]): Clash[] {
  const entries = asEntries(lessonsIn(courses));
  const sectionsOf = (entry: EntryView): { startSection: number; endSection: number } => ({
    startSection: entry.start_section,
    endSection: entry.end_section,
  });
  const clashes: Clash[] = [];
  for (const [index, a] of entries.entries()) {
    for (const b of entries.slice(index + 1)) {
      if (a.day_of_week !== b.day_of_week || !overlaps(sectionsOf(a), sectionsOf(b))) continue;
      const weeks = a.weeks.filter((week) => b.weeks.includes(week));
      if (weeks.length === 0) continue;
      clashes.push({
        names: [a.name, b.name],
        day_of_week: a.day_of_week,
        start_section: Math.max(a.start_section, b.start_section),
        end_section: Math.min(a.end_section, b.end_section),
        weeks,
      });
      if (clashes.length === MAX_CLASHES_NAMED) return clashes;
    }
  }
  return clashes;
}
