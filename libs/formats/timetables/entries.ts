import { groupBy } from '#collections';
import {
  MAX_DATES_PER_ENTRY,
  MAX_TIMETABLE_ENTRIES,
  type TimetableEntry,
} from '#contracts/schedule/timetable';
import type { ClockTimes } from '#time/span';
import { tooMuch } from '../files/unreadable';
import { isOnBells } from './bell-times';
import type { RowPattern } from './interpret-row';

export type DoubtedPattern = RowPattern & { doubts: string[] };

/** A lesson follows the bells only if they give it the times that the file does. */
function entryOf(pattern: DoubtedPattern, bells: ClockTimes[]): TimetableEntry {
  const { name, day, weeks, dates, location, teacher, sections, times, doubts } = pattern;
  const isByClock = times !== undefined && !(sections && isOnBells(bells, { sections, times }));
  return {
    name,
    day_of_week: day,
    ...(sections && { start_section: sections.startSection, end_section: sections.endSection }),
    ...(isByClock && { start_time: times.start, end_time: times.end }),
    by_clock: isByClock,
    weeks,
    ...(dates && { dates }),
    location,
    ...(teacher && { teacher }),
    ...(doubts.length > 0 && { doubts }),
  };
}

function united(first: TimetableEntry, alike: TimetableEntry[]): TimetableEntry {
  const all = <Value>(valuesOf: (entry: TimetableEntry) => Value[] | undefined): Value[] => [
    ...new Set(alike.flatMap((entry) => valuesOf(entry) ?? [])),
  ];
  const [dates, doubts] = [all((entry) => entry.dates).sort(), all((entry) => entry.doubts)];
  if (dates.length > MAX_DATES_PER_ENTRY) throw tooMuch('dates of one lesson', MAX_DATES_PER_ENTRY);
  return {
    ...first,
    weeks: all((entry) => entry.weeks).sort((a, b) => a - b),
    ...(dates.length > 0 && { dates }),
    ...(doubts.length > 0 && { doubts }),
  };
}

/** One entry for each name, time and room, in the order of the week. */
export function entriesOf(patterns: DoubtedPattern[], bells: ClockTimes[]): TimetableEntry[] {
  const alike = groupBy(
    patterns.map((pattern) => entryOf(pattern, bells)),
    ({ weeks, dates, teacher, doubts, ...identity }) => JSON.stringify([identity, !dates]),
  );
  if (alike.size > MAX_TIMETABLE_ENTRIES) throw tooMuch('courses', MAX_TIMETABLE_ENTRIES);
  const compareText = (a = '', b = ''): number => Number(a > b) - Number(a < b);
  return [...alike.values()]
    .flatMap((group) => group.slice(0, 1).map((first) => united(first, group)))
    .sort(
      (a, b) =>
        a.day_of_week - b.day_of_week ||
        (a.start_section ?? 0) - (b.start_section ?? 0) ||
        (a.end_section ?? 0) - (b.end_section ?? 0) ||
        compareText(a.start_time, b.start_time) ||
        compareText(a.name, b.name) ||
        compareText(a.location, b.location),
    );
}
