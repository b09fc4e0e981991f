import type { Model } from '../model';
import { NOWHERE, type Spot } from '../spot';
import { Annealer } from './annealer';
import { Board } from './board';
import { weightsFor } from './costs';
import { Random } from './random';
import { PLACING } from './stages';

const STEPS = 60;

/** Solves a looser problem from a plan in hand. Gives the tasks, by index, that it adds without losing any. */
export function squeezeIn(looser: Model, spots: ArrayLike<Spot>): number[] {
  const board = new Board(looser, ({ index }) => spots[index] !== NOWHERE);
  board.restore(spots);
  const waiting = board.pieces.filter((piece) => board.spotOf(piece) === NOWHERE);

  const annealer = new Annealer(board, weightsFor(looser), new Random(0));
  annealer.polish([...new Set(waiting.map(({ chain }) => chain))]);
  annealer.anneal(PLACING, STEPS, () => board.costs.unplaced === 0);
  if (board.costs.lost > 0) return [];
  return waiting.filter((piece) => board.spotOf(piece) !== NOWHERE).map(({ index }) => index);
}
