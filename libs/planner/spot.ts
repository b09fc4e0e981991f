import { ALL_SECTIONS } from './sections';

/** A day of the term and a start on it, both from 0, in one integer that sorts by time. */
export type Spot = number;

export const NOWHERE: Spot = -1;
export const SPOTS_PER_DAY = 16;

export function spotAt(day: number, start: number): Spot {
  return (day << 4) | start;
}

export function dayOf(spot: Spot): number {
  return spot >> 4;
}

export function startOf(spot: Spot): number {
  return spot & 15;
}

/** The spot as a set of starts on a day, which is empty on any other day. */
export function startsAt(spot: Spot, day: number): number {
  return spot !== NOWHERE && dayOf(spot) === day ? 1 << startOf(spot) : 0;
}

/** The starts of a day that come before a spot. */
export function startsBefore(spot: Spot, day: number): number {
  if (day === dayOf(spot)) return (1 << startOf(spot)) - 1;
  return day < dayOf(spot) ? ALL_SECTIONS : 0;
}

/** The starts of a day that come after a spot. */
export function startsAfter(spot: Spot, day: number): number {
  return ALL_SECTIONS & ~startsBefore(spot + 1, day);
}
