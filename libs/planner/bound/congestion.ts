import type { Annealer } from '../search/annealer';
import { BestPlan } from '../search/best-plan';
import type { Board } from '../search/board';
import type { Costs } from '../search/costs';
import type { Chain } from '../search/pieces';
import type { Random } from '../search/random';
import { Bookings } from './bookings';
import { CheapestBooking } from './cheapest-booking';
import { type LowerBound, tiersBefore } from './lower-bound';

/** The rounds at an effort of 1, and what a clash costs in the first and the last, in units of the tier. */
const COUNTING = { rounds: 400, firstStiffness: 0.05, lastStiffness: 0.7 };
const SHAPING = { rounds: 120, firstStiffness: 0.5, lastStiffness: 7 };
/** The part of the way to the clearing price that a toll goes in a round. */
const TOLL_PACE = 0.3;
/** In stiffnesses. It keeps two chains from dodging each other in step. */
const NOISE = 0.3;
/** Most turns move a piece no more than so many days, which is several times quicker. */
const NEARBY = { share: 0.9, days: 6 };
/** At a bound's own charges, giving up an earlier tier would be just worth it. */
const MARK_UP = { factor: 1.3, extra: 2 };
/** About how many units of shape weigh as much as one of a count. */
const SHAPE_PER_COUNT = 10;
/** With more clashes than this, mending seldom gives a plan worth having. */
const MENDABLE = { least: 4, perPiece: 0.01 };

/** `foresight` is what the later tiers weigh beside the bound's own. */
function weightsAfter({ tier, weights }: LowerBound, foresight: number): Costs {
  const shape = foresight / SHAPE_PER_COUNT;
  const charges = { lost: foresight, soft: foresight, moved: foresight, shape, tie: 0, [tier]: 1 };
  for (const one of tiersBefore(tier)) charges[one] = MARK_UP.factor * weights[one] + MARK_UP.extra;
  return charges;
}

/**
 * Finds plans by negotiated congestion. Starting from a bound's tolls, the chains take turns to book
 * their cheapest places, clashes allowed. A clash costs more with every round, until none is left.
 */
export class Congestion {
  private readonly bookings: Bookings;
  private readonly cheapest: CheapestBooking;
  private readonly turns: Chain[];

  constructor(
    private readonly board: Board,
    /** The weights that choose the best plan. */
    private readonly standard: Costs,
    private readonly random: Random,
    private readonly annealer: Annealer,
  ) {
    this.bookings = new Bookings(board);
    this.cheapest = new CheapestBooking(board, this.bookings);
    this.turns = [...board.chains];
  }

  /** Leaves the board's plan no worse than it was. Ends early once the bound is met. */
  resolve(bound: LowerBound, effort: number, foresight: number): void {
    const {
      rounds: most,
      firstStiffness,
      lastStiffness,
    } = bound.tier === 'shape' ? SHAPING : COUNTING;
    const rounds = Math.ceil(effort * most);
    const weights = weightsAfter(bound, foresight);
    const best = new BestPlan(this.board, this.standard);
    this.bookings.cancelAll();
    this.bookings.takeTolls(bound.best, 1);

    for (let round = 0; round < rounds && !bound.isMet; round++) {
      this.takeTurns(
        weights,
        firstStiffness * (lastStiffness / firstStiffness) ** (round / rounds),
      );
      this.putOnBoard();
      best.absorb();
    }
  }

  private takeTurns(weights: Costs, stiffness: number): void {
    const { bookings, random } = this;
    const noise = { size: NOISE * stiffness, random };
    bookings.open(weights, stiffness);
    random.shuffle(this.turns);
    for (const chain of this.turns) {
      const reach = random.chance(NEARBY.share) ? NEARBY.days : Infinity;
      this.cheapest.rebook(chain, weights, reach, noise);
    }
    for (const resource of bookings.resources) resource.followDemand(TOLL_PACE);
  }

  /** If few of the bookings clash, their chains look for other places. */
  private putOnBoard(): void {
    const { board, bookings } = this;
    const refused: Chain[] = [];
    for (const piece of board.pieces) board.lift(piece);
    for (const piece of board.pieces) {
      const option = bookings.of(piece);
      if (option && !board.tryPut(piece, option.first, option)) refused.push(piece.chain);
    }
    if (refused.length > MENDABLE.least + MENDABLE.perPiece * board.pieces.length) return;
    this.annealer.mend([...new Set(refused)]);
  }
}
