import { sizeOf, startsTouching } from '../sections';
import { SPOTS_PER_DAY } from '../spot';
import type { Board } from './board';
import { type Costs, NO_COSTS, worsening } from './costs';
import type { Piece } from './piece';
import { Prices } from './prices';
import { Random } from './random';
import { Steering } from './steering';
import { wholeOf } from './stretch';
import { Threader } from './threader';

// Every bound reads a board on which no piece is placed yet.

/** No plan costs less than its chains would if each had the calendar to itself. */
export function leastCost(board: Board, weights: Costs): number {
  const exact = { ...weights, tie: 0 };
  const unsteered = new Steering(exact, new Random(0));
  const threader = new Threader(board, new Prices(board, exact, unsteered));
  return board.chains.reduce(
    (cost, chain) => cost - threader.bestSaving(wholeOf(chain, board)),
    worsening(NO_COSTS, board.costs, exact),
  );
}

/** No plan leaves fewer pieces without a place. */
export function leastUnplaced(board: Board): number {
  const byChains = leastCost(board, { ...NO_COSTS, unplaced: 1 });
  return Math.max(byChains, board.pieces.length - mostSeated(board));
}

/** The indexes of the tasks that have no place even with every other piece off the board. */
export function hopelessTasks(board: Board): Set<number> {
  const hasPlace = ({ starts, length, tallies }: Piece): boolean =>
    starts.some(
      (open, day) =>
        open & ~startsTouching(board.taken[day] ?? 0, length) &&
        tallies.every((tally) => tally.isSoft || tally.roomOn(day) > 0),
    );
  return new Set(board.pieces.filter((piece) => !hasPlace(piece)).map(({ index }) => index));
}

/** How many pieces a day can hold: runs that do not overlap, within the limits that all are under. */
function seatsOn(board: Board, day: number, guests: readonly Piece[]): number {
  const taken = board.taken[day] ?? 0;
  const startsByLength = new Uint16Array(SPOTS_PER_DAY + 1);
  for (const { length, starts } of guests) {
    const free = (starts[day] ?? 0) & ~startsTouching(taken, length);
    startsByLength[length] = (startsByLength[length] ?? 0) | free;
  }

  // Always taking the run that ends first takes the most.
  let ends = 0;
  let firstFree = 0;
  for (let end = 1; end <= SPOTS_PER_DAY; end++) {
    const fits = startsByLength.some(
      (starts, length) => end - length >= firstFree && (starts >> (end - length)) & 1,
    );
    if (!fits) continue;
    ends |= 1 << end;
    firstFree = end;
  }
  const limits = (guests[0]?.tallies ?? [])
    .filter((tally) => !tally.isSoft && guests.every(({ tallies }) => tallies.includes(tally)))
    .map((tally) => tally.roomOn(day));
  return Math.min(sizeOf(ends), ...limits);
}

/** The most pieces that each day can hold. */
export function seatsByDay(board: Board): number[] {
  return Array.from(board.taken, (_, day) => {
    const guests = board.pieces.filter(({ starts }) => starts[day]);
    return seatsOn(board, day, guests);
  });
}

/** The largest matching of pieces to the seats of days, their order aside. */
function mostSeated(board: Board): number {
  const days = seatsByDay(board).map((seats) => ({ seats, seated: [] as Piece[], visit: -1 }));

  let matched = 0;
  // Days seen in a failed attempt stay hopeless until the matching grows.
  const seat = (piece: Piece): boolean => {
    const open = days.filter((day, index) => piece.starts[index] && day.visit < matched);
    const vacant = open.find(({ seats, seated }) => seated.length < seats);
    vacant?.seated.push(piece);
    if (vacant) return true;
    for (const day of open) day.visit = matched;
    return open.some(({ seated }) => {
      const leaver = seated.findIndex(seat);
      if (leaver >= 0) seated[leaver] = piece;
      return leaver >= 0;
    });
  };
  for (const piece of board.pieces) {
    if (seat(piece)) matched++;
  }
  return matched;
}
