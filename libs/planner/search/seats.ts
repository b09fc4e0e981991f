import { SPOTS_PER_DAY } from '../spot';
import type { Piece } from './piece';

/** The most pieces that a day can hold: runs that do not overlap, within the limits that all are under. */
export function seatsOn(day: number, pieces: readonly Piece[]): number {
  const guests = pieces.filter(({ starts }) => starts[day]);
  const startsByLength = new Uint16Array(SPOTS_PER_DAY + 1);
  for (const { length, starts } of guests) {
    startsByLength[length] = (startsByLength[length] ?? 0) | (starts[day] ?? 0);
  }
  const limits = (guests[0]?.tallies ?? [])
    .filter((tally) => !tally.isSoft && guests.every(({ tallies }) => tallies.includes(tally)))
    .map((tally) => tally.roomOn(day));
  return guests.length === 0 ? 0 : Math.min(mostRuns(startsByLength), ...limits);
}

/** Always taking the run that ends first takes the most. */
function mostRuns(startsByLength: Uint16Array): number {
  let count = 0;
  let firstFree = 0;
  for (let end = 1; end <= SPOTS_PER_DAY; end++) {
    for (let start = firstFree; start < end; start++) {
      if (!(((startsByLength[end - start] ?? 0) >> start) & 1)) continue;
      count++;
      firstFree = end;
      break;
    }
  }
  return count;
}
