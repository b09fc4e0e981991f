import type { ClockSpan } from '#contracts/schedule/term';
import { type Entry, MAX_TIMETABLE_ENTRIES } from '#contracts/schedule/timetable';
import { groupBy } from '#collections';
import { tooMuch } from '../files/unreadable';
import { isOnBells, sectionsAt } from './bell-times';
import type { Pattern } from './interpret-row';

function entryOf(pattern: Pattern, bells: ClockSpan[]): Entry {
  const { name, day, weeks, location, teacher, times } = pattern;
  const run = pattern.sections ? pattern.sections : sectionsAt(bells, pattern.times);
  return {
    name,
    day_of_week: day,
    start_section: run.startSection,
    end_section: run.endSection,
    weeks,
    location,
    ...(teacher && { teacher }),
    ...(times && !isOnBells(bells, { sections: run, times }) && { times }),
  };
}

/** One entry for each name, time and room, in the order of the week. */
export function entriesOf(patterns: Pattern[], bells: ClockSpan[]): Entry[] {
  const entries = patterns.map((pattern) => entryOf(pattern, bells));
  const alike = groupBy(entries, ({ weeks, teacher, ...identity }) => JSON.stringify(identity));
  if (alike.size > MAX_TIMETABLE_ENTRIES) throw tooMuch('courses', MAX_TIMETABLE_ENTRIES);
  const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return [...alike.values()]
    .flatMap((group) => {
      const weeks = [...new Set(group.flatMap((entry) => entry.weeks))].sort((a, b) => a - b);
      return group.slice(0, 1).map((first) => ({ ...first, weeks }));
    })
    .sort(
      (a, b) =>
        a.day_of_week - b.day_of_week ||
        a.start_section - b.start_section ||
        a.end_section - b.end_section ||
        compareText(a.name, b.name) ||
        compareText(a.location, b.location),
    );
}
