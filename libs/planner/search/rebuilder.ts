import { NOWHERE, type Spot } from '../spot';
import type { Board } from './board';
import { type Costs, NO_COSTS, worsening } from './costs';
import type { Piece } from './piece';
import { Prices } from './prices';
import type { Random } from './random';
import type { Stretch } from './stretch';
import { Threader } from './threader';

/** Takes stretches off the board, threads them back one after another, and keeps or undoes the result. */
export class Rebuilder {
  readonly prices: Prices;
  private readonly threader: Threader;
  private readonly before: Costs = { ...NO_COSTS };
  private readonly lifted: Piece[] = [];
  private readonly liftedFrom: Spot[] = [];

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
    random: Random,
  ) {
    this.prices = new Prices(board, weights, random);
    this.threader = new Threader(board, this.prices);
  }

  /** Keeps the result unless it is worse by more than `tolerance`, and says whether it did. */
  rebuild(stretches: readonly Stretch[], tolerance: number): boolean {
    const { board, before } = this;
    before.lost = board.costs.lost;
    before.unplaced = board.costs.unplaced;
    before.soft = board.costs.soft;
    before.moved = board.costs.moved;
    before.shape = board.costs.shape;
    before.tie = board.costs.tie;
    this.lifted.length = 0;
    this.liftedFrom.length = 0;

    for (const stretch of stretches) this.lift(stretch);
    for (const stretch of stretches) {
      this.releaseHomes(stretch);
      this.threader.thread(stretch);
    }
    const isKept = worsening(before, board.costs, this.weights) <= tolerance;
    if (!isKept) this.undo();
    return isKept;
  }

  private lift({ chain, firstRank, lastRank }: Stretch): void {
    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      if (!piece) continue;
      this.lifted.push(piece);
      this.liftedFrom.push(this.board.spotOf(piece));
      this.board.lift(piece);
      this.prices.claimHome(piece, true);
    }
  }

  private releaseHomes({ chain, firstRank, lastRank }: Stretch): void {
    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      if (piece) this.prices.claimHome(piece, false);
    }
  }

  private undo(): void {
    for (const piece of this.lifted) this.board.lift(piece);
    this.lifted.forEach((piece, index) => this.board.put(piece, this.liftedFrom[index] ?? NOWHERE));
  }
}
