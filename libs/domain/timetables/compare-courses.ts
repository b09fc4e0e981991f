import type { Course, Lesson } from '#contracts/schedule/course';
import type { Term } from '#contracts/schedule/term';
import type { Clash, EntryView, TimetableChanges } from '#contracts/schedule/timetable';
import { groupBy } from '#collections';
import { dateOfMinute, type Span, timesOf } from '#time/span';
import { ownDateOf } from '../time/lessons';
import { bellsOfTerm, nearestSections, spanInTerm } from '../time/bells';
import { describeTime } from '#time/slots';
import { entryViewOf } from './entries';

const MAX_CLASHES_NAMED = 200;

type NamedLesson = Lesson & { name: string };

function lessonsIn(courses: Course[]): NamedLesson[] {
  return courses.flatMap(({ name, lessons }) =>
    lessons.filter(({ cancelled }) => !cancelled).map((lesson) => ({ ...lesson, name })),
  );
}

const patternOf = (lesson: NamedLesson): string =>
  JSON.stringify([lesson.name, lesson.dayOfWeek, describeTime(lesson), lesson.location]);

/** The lessons that came, went or changed, folded back into one entry per time of the week. */
export function compareCourses(
  term: Term,
  before: Course[],
  after: Course[],
): Pick<TimetableChanges, 'added' | 'removed' | 'changed'> {
  const asEntries = (lessons: NamedLesson[]): EntryView[] =>
    [...groupBy(lessons, patternOf).values()].flatMap((group) =>
      entryViewOf(term, group[0]?.name ?? '', group),
    );
  const keyOf = (lesson: NamedLesson): string => ownDateOf(term, lesson) + patternOf(lesson);
  const older = new Map(lessonsIn(before).map((lesson) => [lesson.id, lesson]));
  const newer = new Map(lessonsIn(after).map((lesson) => [lesson.id, lesson]));
  const pairs = [...newer.values()].flatMap((to) => {
    const from = older.get(to.id);
    return from && keyOf(from) !== keyOf(to) ? [{ from, to }] : [];
  });
  const alike = groupBy(pairs, ({ from, to }) => patternOf(from) + patternOf(to));
  return {
    added: asEntries([...newer.values()].filter(({ id }) => !older.has(id))),
    removed: asEntries([...older.values()].filter(({ id }) => !newer.has(id))),
    changed: [...alike.values()].flatMap((group) => {
      const [from] = asEntries(group.map((pair) => pair.from));
      const [to] = asEntries(group.map((pair) => pair.to));
      return from && to ? [{ from, to }] : [];
    }),
  };
}

function clashOf(term: Term, first: NamedLesson, second: NamedLesson, shared: Span): Clash {
  const sections = nearestSections(bellsOfTerm(term, dateOfMinute(shared.start)), shared);
  const { start, end } = timesOf(shared);
  return {
    names: [first.name, second.name],
    day_of_week: second.dayOfWeek,
    start_section: sections.startSection,
    end_section: sections.endSection,
    start_time: start,
    end_time: end,
    weeks: [],
  };
}

/** The lessons that overlap on the clock, each pair of weekly times once. */
export function clashesAmong(term: Term, courses: Course[]): Clash[] {
  const timed = lessonsIn(courses)
    .map((lesson) => {
      const span = spanInTerm(term, { ...lesson, date: ownDateOf(term, lesson) });
      return { lesson, span, pattern: patternOf(lesson) };
    })
    .sort((a, b) => a.span.start - b.span.start);
  const clashes = new Map<string, Clash>();
  let running: typeof timed = [];
  for (const next of timed) {
    running = running.filter(({ span }) => span.end > next.span.start);
    for (const { lesson, span, pattern } of running) {
      const key = [pattern, next.pattern].sort().join();
      const shared = { start: next.span.start, end: Math.min(span.end, next.span.end) };
      const clash = clashes.get(key) ?? clashOf(term, lesson, next.lesson, shared);
      if (!clash.weeks.includes(next.lesson.week)) clash.weeks.push(next.lesson.week);
      if (clashes.set(key, clash).size === MAX_CLASHES_NAMED) return [...clashes.values()];
    }
    running.push(next);
  }
  return [...clashes.values()];
}
