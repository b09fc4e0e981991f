import { NOWHERE } from '../spot';
import type { Annealer } from './annealer';
import { BestPlan } from './best-plan';
import type { Board } from './board';
import type { Costs } from './costs';
import { Exchange } from './exchange';
import type { Chain } from './piece';
import type { Random } from './random';
import type { Relaxation } from './relaxation';
import { Shopper } from './shopper';
import { tiersBefore, weightsOf } from './tiers';

/** The part of the way to the clearing price that a toll goes in a round. */
const TOLL_PACE = 0.3;
/** In stiffnesses. It keeps two chains from dodging each other in step. */
const NOISE = 0.3;
/** Most turns move a piece no more than so many days, which is several times quicker. */
const NEARBY = { share: 0.9, days: 6 };
/** At a relaxation's own charges, giving up an earlier tier would be just worth it. */
const MARK_UP = { factor: 1.3, extra: 2 };
/** About how many units of shape weigh as much as one of a count. */
const SHAPE_PER_COUNT = 10;
/** With more clashes than this, mending seldom gives a plan worth having. */
const MENDABLE = { least: 4, perPiece: 0.01 };

export interface Talks {
  rounds: number;
  /** What a clash costs, in units of the tier. */
  firstStiffness: number;
  lastStiffness: number;
  /** What the later tiers weigh beside this one. */
  foresight: number;
}

function weightsAfter({ tier, weights }: Relaxation, foresight: number): Costs {
  const charges = {
    unplaced: foresight,
    soft: foresight,
    moved: foresight,
    shape: foresight / SHAPE_PER_COUNT,
    [tier]: 1,
  };
  for (const one of tiersBefore(tier)) charges[one] = MARK_UP.factor * weights[one] + MARK_UP.extra;
  return weightsOf(charges);
}

/**
 * Finds plans by negotiated congestion. Starting from a relaxation's tolls, the chains take turns to
 * book their cheapest places, clashes allowed. A clash costs more with every round, until none is left.
 */
export class Negotiation {
  private readonly exchange: Exchange;
  private readonly shopper: Shopper;
  private readonly turns: Chain[];

  constructor(
    private readonly board: Board,
    /** The weights that choose the best plan. */
    private readonly standard: Costs,
    private readonly random: Random,
    private readonly annealer: Annealer,
  ) {
    this.exchange = new Exchange(board);
    this.shopper = new Shopper(board, this.exchange);
    this.turns = [...board.chains];
  }

  /** Leaves the board's plan no worse than it was. Ends early once the bound is met. */
  hold(relaxation: Relaxation, talks: Talks): void {
    const { rounds, firstStiffness, lastStiffness, foresight } = talks;
    const weights = weightsAfter(relaxation, foresight);
    const best = new BestPlan(this.board, this.standard);
    this.exchange.cancelBookings();
    this.exchange.takeTolls(relaxation.best, 1);

    for (let round = 0; round < rounds && !relaxation.isMet; round++) {
      this.takeTurns(
        weights,
        firstStiffness * (lastStiffness / firstStiffness) ** (round / rounds),
      );
      this.settle();
      best.absorb();
    }
  }

  private takeTurns(weights: Costs, stiffness: number): void {
    const { exchange, random } = this;
    const noise = { size: NOISE * stiffness, random };
    exchange.open(weights, stiffness);
    random.shuffle(this.turns);
    for (const chain of this.turns) {
      const reach = random.chance(NEARBY.share) ? NEARBY.days : Infinity;
      this.shopper.rebook(chain, weights, reach, noise);
    }
    for (const market of exchange.markets) market.followDemand(TOLL_PACE);
  }

  /** Puts the bookings on the board. If few of them clash, their chains look for other places. */
  private settle(): void {
    const { board, exchange } = this;
    const refused: Chain[] = [];
    board.clear();
    for (const piece of board.pieces) {
      const spot = exchange.spotOf(piece);
      if (spot === NOWHERE) continue;
      if (board.admits(piece, spot)) board.put(piece, spot);
      else refused.push(piece.chain);
    }
    if (refused.length <= MENDABLE.least + MENDABLE.perPiece * board.pieces.length) {
      this.annealer.polish([...new Set(refused)]);
    }
  }
}
