import { NOWHERE, type Spot } from '../spot';
import type { Board } from './board';
import { copyCosts, type Costs, NO_COSTS, worsening } from './costs';
import type { Piece } from './piece';
import { Prices } from './prices';
import type { Steering } from './steering';
import type { Stretch } from './stretch';
import { Threader } from './threader';

/** Keeps a sum's rounding error from ruling out a path that just meets the budget. */
const ROUNDING = 0.5;

/** Takes stretches off the board, threads them back one after another, and keeps or undoes the result. */
export class Rebuilder {
  private readonly prices: Prices;
  private readonly threader: Threader;
  private readonly before: Costs = { ...NO_COSTS };
  private readonly lifted: Piece[] = [];
  private readonly liftedFrom: Spot[] = [];

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
    private readonly steering: Steering,
  ) {
    this.prices = new Prices(board, weights, steering);
    this.threader = new Threader(board, this.prices);
  }

  /** Keeps the result unless it is worse by more than `tolerance`, and says whether it did. */
  rebuild(stretches: readonly Stretch[], tolerance: number): boolean {
    const { board, before, weights } = this;
    copyCosts(board.costs, before);
    this.lifted.length = 0;
    this.liftedFrom.length = 0;

    // The most that the stretches which are still off the board could save.
    let hope = 0;
    for (const stretch of stretches) hope += this.lift(stretch);
    let room = tolerance + ROUNDING - worsening(before, board.costs, weights);

    for (const stretch of stretches) {
      const isHopeless = room + hope < 0;
      hope -= this.release(stretch);
      if (isHopeless) continue;
      const surcharges = this.steering.allowanceFor(stretch.lastRank - stretch.firstRank + 1);
      this.threader.thread(stretch, room + hope + surcharges);
      room = tolerance + ROUNDING - worsening(before, board.costs, weights);
    }
    const isKept = worsening(before, board.costs, weights) <= tolerance;
    if (!isKept) this.undo();
    return isKept;
  }

  /** Gives the most that putting it back could save. */
  private lift({ chain, firstRank, lastRank }: Stretch): number {
    let saving = 0;
    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      if (!piece) continue;
      this.lifted.push(piece);
      this.liftedFrom.push(this.board.spotOf(piece));
      this.board.lift(piece);
      this.prices.claimHome(piece, true);
      saving += this.prices.mostSavedBy(piece);
    }
    return saving;
  }

  /** Gives up the stretch's claim on its homes, and gives the same as `lift`. */
  private release({ chain, firstRank, lastRank }: Stretch): number {
    let saving = 0;
    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      if (!piece) continue;
      this.prices.claimHome(piece, false);
      saving += this.prices.mostSavedBy(piece);
    }
    return saving;
  }

  private undo(): void {
    for (const piece of this.lifted) this.board.lift(piece);
    this.lifted.forEach((piece, index) => this.board.put(piece, this.liftedFrom[index] ?? NOWHERE));
  }
}
