import type { ClockSpan, Term } from '#contracts/schedule/term';
import { groupBy, range } from '#collections';

const LAST_MINUTE = 23 * 60 + 59;
const AFTERNOON_AND_EVENING = ['12:30', '18:00'];
const USUAL_SECTION_MINUTES = 45;
const USUAL_BREAK_MINUTES = 10;
const MIN_SECTION_MINUTES = 10;

export function minutesOf(clockTime: string): number {
  return Number(clockTime.slice(0, 2)) * 60 + Number(clockTime.slice(3));
}

/** Midnight at the end of the day is written 23:59. */
export function clockTimeOf(minutes: number): string {
  const withinDay = Math.min(minutes, LAST_MINUTE);
  const parts = [Math.floor(withinDay / 60), withinDay % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}

export function hourlySections(fromHour: number, toHour: number): ClockSpan[] {
  return range(fromHour, toHour - 1).map((hour) => ({
    start: clockTimeOf(hour * 60),
    end: clockTimeOf((hour + 1) * 60),
  }));
}

/** The index of the first section that is empty or starts before the last one is over, or -1. */
export function firstOutOfOrder(sections: ClockSpan[]): number {
  return sections.findIndex(
    ({ start, end }, index) => start >= end || start < (sections[index - 1]?.end ?? ''),
  );
}

/** Morning, afternoon and evening, told apart by the clock. */
export function dayPartsOf(sections: ClockSpan[]): Term['dayParts'] {
  const parts = groupBy(range(1, sections.length), (section) =>
    AFTERNOON_AND_EVENING.findLast((boundary) => boundary <= (sections[section - 1]?.start ?? '')),
  );
  return [...parts.values()].map((part) => [Math.min(...part), Math.max(...part)]);
}

/** Guesses times for further sections: after the last one, and shorter where the day runs out. */
export function extendedTo(sections: ClockSpan[], count: number): ClockSpan[] {
  const missing = count - sections.length;
  if (missing <= 0) return sections;

  const from = minutesOf(sections.at(-1)?.end ?? '00:00');
  const room = Math.floor((LAST_MINUTE - from) / missing);
  if (room < MIN_SECTION_MINUTES) return extendedTo(sections.slice(0, -1), count);

  const step = Math.min(room, USUAL_SECTION_MINUTES + USUAL_BREAK_MINUTES);
  const length = Math.min(step, USUAL_SECTION_MINUTES);
  const added = range(1, missing).map((position) => ({
    start: clockTimeOf(from + position * step - length),
    end: clockTimeOf(from + position * step),
  }));
  return [...sections, ...added];
}
