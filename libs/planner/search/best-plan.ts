import type { Board } from './board';
import { copyCosts, type Costs, worsening } from './costs';
import { graft } from './graft';

/** The best plan that a board has held, starting with its present one. */
export class BestPlan {
  private readonly spots: Int32Array;
  private readonly costs: Costs;

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
  ) {
    this.spots = board.spots.slice();
    this.costs = { ...board.costs };
  }

  get isBeaten(): boolean {
    return worsening(this.costs, this.board.costs, this.weights) < 0;
  }

  keep(): void {
    this.spots.set(this.board.spots);
    copyCosts(this.board.costs, this.costs);
  }

  /** Keeps the better parts of the board's plan, and leaves the result on the board. */
  absorb(): void {
    const { board, weights } = this;
    const donor = { spots: board.spots.slice(), costs: { ...board.costs } };
    this.restore();
    graft(board, donor.spots, weights);
    // Parts that depend on each other can be better together than one by one.
    if (worsening(board.costs, donor.costs, weights) < 0) board.restore(donor.spots);
    this.keep();
  }

  restore(): void {
    this.board.restore(this.spots);
  }
}
