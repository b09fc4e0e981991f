import { dayOf, NOWHERE } from '../spot';
import type { Board } from './board';
import { seatsByDay } from './bound';
import type { Costs } from './costs';
import { Prices } from './prices';
import { Random } from './random';
import { Steering } from './steering';
import { wholeOf } from './stretch';
import { Threader } from './threader';

const ROUNDS = 80;
/** How far one piece too many raises a day's toll, in moves, in the first round and in the last. */
const FIRST_RAISE = 0.2;
const LAST_RAISE = 0.01;

/**
 * By day, what a seat on it is worth to the other chains, by Lagrangian relaxation: each chain plans
 * as if it were alone, and days that are overbooked grow dearer. Tolls are on the scale of a move, so
 * a problem with nothing to move has none. The board must be empty.
 */
export function tollsOn(board: Board, weights: Costs): Float64Array {
  const seats = seatsByDay(board);
  const tolls = new Float64Array(seats.length);
  if (board.pieces.every(({ home }) => home === NOWHERE)) return tolls;

  const steering = new Steering(weights, new Random(0), tolls);
  const threader = new Threader(board, new Prices(board, weights, steering));
  steering.guide();

  for (let round = 0; round < ROUNDS; round++) {
    const excess = seats.map((count) => -count);
    for (const chain of board.chains) {
      threader.thread(wholeOf(chain, board), Infinity);
      for (const piece of chain.pieces) {
        const day = dayOf(board.spotOf(piece));
        if (day !== NOWHERE) excess[day] = (excess[day] ?? 0) + 1;
        board.lift(piece);
      }
    }
    const raise = weights.moved * FIRST_RAISE * (LAST_RAISE / FIRST_RAISE) ** (round / ROUNDS);
    excess.forEach((count, day) => (tolls[day] = Math.max(0, (tolls[day] ?? 0) + raise * count)));
    if (tolls.every((toll) => toll === 0)) break;
  }
  return tolls;
}
