import type { Term } from '#contracts/schedule/term';
import { USUAL_SECTION_MINUTES } from '#contracts/values';
import { groupBy, range } from '#collections';
import { type ClockTimes, DAY_MINUTES, minuteOfDay, timesOf } from '#time/span';

const LAST_MINUTE = DAY_MINUTES - 1;
const AFTERNOON_AND_EVENING = ['12:30', '18:00'];
const USUAL_BREAK_MINUTES = 10;
const MIN_SECTION_MINUTES = 10;

/** A section ends on its own day, so midnight is written 23:59. */
function sectionBetween(start: number, end: number): ClockTimes {
  return timesOf({ start, end: Math.min(end, LAST_MINUTE) });
}

export function hourlySections(fromHour: number, toHour: number): ClockTimes[] {
  return range(fromHour, toHour - 1).map((hour) => sectionBetween(hour * 60, (hour + 1) * 60));
}

/** The index of the first section that is empty or starts before the last one is over, or -1. */
export function firstOutOfOrder(sections: ClockTimes[]): number {
  return sections.findIndex(
    ({ start, end }, index) => start >= end || start < (sections[index - 1]?.end ?? ''),
  );
}

/** Morning, afternoon and evening, told apart by the clock. */
export function dayPartsOf(sections: ClockTimes[]): Term['dayParts'] {
  const parts = groupBy(range(1, sections.length), (section) =>
    AFTERNOON_AND_EVENING.findLast((boundary) => boundary <= (sections[section - 1]?.start ?? '')),
  );
  return [...parts.values()].map((part) => [Math.min(...part), Math.max(...part)]);
}

/** Guesses times for further sections: after the last one, and shorter where the day runs out. */
export function extendedTo(sections: ClockTimes[], count: number): ClockTimes[] {
  const missing = count - sections.length;
  if (missing <= 0) return sections;

  const from = minuteOfDay(sections.at(-1)?.end ?? '00:00');
  const room = Math.floor((LAST_MINUTE - from) / missing);
  if (room < MIN_SECTION_MINUTES) return extendedTo(sections.slice(0, -1), count);

  const step = Math.min(room, USUAL_SECTION_MINUTES + USUAL_BREAK_MINUTES);
  const length = Math.min(step, USUAL_SECTION_MINUTES);
  const added = range(1, missing).map((position) =>
    sectionBetween(from + position * step - length, from + position * step),
  );
  return [...sections, ...added];
}
