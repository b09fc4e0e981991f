import type { Term } from '../../data/api';
import { minutesOf } from '../../time/dates';

export type Bell = Term['sections'][number];

export const MAX_SECTIONS = 16;
const LAST_MINUTE = 23 * 60 + 59;
const USUAL_BREAK_MINUTES = 10;
const FIRST_HOUR = 8;
const HOURS = 14;

function clockTime(minutes: number): string {
  return new Date(Math.min(minutes, LAST_MINUTE) * 60_000).toISOString().slice(11, 16);
}

const lengthOf = ({ start, end }: Bell): number => minutesOf(end) - minutesOf(start);

/** The same section at another time, as long as it was. */
export function startingAt(bell: Bell, start: string): Bell {
  const isWhole = start && bell.start && bell.end && lengthOf(bell) > 0;
  return { start, end: isWhole ? clockTime(minutesOf(start) + lengthOf(bell)) : bell.end };
}

export function withOneMore(bells: Bell[]): Bell[] {
  const last = bells.at(-1) ?? { start: '', end: '' };
  return [
    ...bells,
    startingAt(last, last.end && clockTime(minutesOf(last.end) + USUAL_BREAK_MINUTES)),
  ];
}

export const HOURLY_BELLS: Bell[] = Array.from({ length: HOURS }, (_, index) => ({
  start: clockTime((FIRST_HOUR + index) * 60),
  end: clockTime((FIRST_HOUR + index + 1) * 60),
}));

/** The sections that begin at 8:00, 13:00 and 18:00. */
export const HOURLY_PART_STARTS = [1, 6, 11];

/** The number of the first section that ends before it starts or overlaps the one before, or 0. */
export function firstMisplaced(bells: Bell[]): number {
  return (
    1 +
    bells.findIndex(
      ({ start, end }, index) => start >= end || start < (bells[index - 1]?.end ?? ''),
    )
  );
}

/** The parts of a day of `count` sections, from the sections that begin one. */
export function partsFrom(starts: number[], count: number): Term['day_parts'] {
  const firsts = [1, ...starts.filter((start) => start > 1 && start <= count)];
  return firsts.map((first, index) => [first, (firsts[index + 1] ?? count + 1) - 1]);
}
