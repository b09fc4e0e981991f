import { NOWHERE } from '../spot';
import type { Board } from './board';
import { type Costs, NO_COSTS, totalOf } from './costs';
import { Exchange } from './exchange';
import { Shopper } from './shopper';
import { countOf, type Tier, tiersBefore, weightsOf } from './tiers';

/** A stiffness so slight that it only sends chains to different places among equally good ones. */
const TIE_BREAK = 1e-9;
/** Far more than rounding and the tie break can add to a bound. */
const MARGIN = 0.05;
/** The part of its last direction that a round keeps. It damps the zigzag between rounds. */
const MOMENTUM = 0.8;
/** A round aims to close so many times the gap; less after each `patience` rounds without a gain. */
const PACE = { first: 1.3, least: 0.02, slowing: 0.6, patience: 12 };
const LEAST_GAIN = 0.01;

/** No plan's total under these weights is below `least`. */
interface Proof {
  weights: Costs;
  least: number;
}

/**
 * A lower bound on one tier, by Lagrangian relaxation. Chains may clash but pay tolls, and the
 * earlier tiers may grow but are charged for. Any tolls and charges give a true bound; each round
 * moves them along a subgradient, towards a bound that the board's plan would meet.
 */
export class Relaxation {
  /** Holds the tolls of the best proof. */
  readonly best: Exchange;
  private proof: Proof;
  private readonly exchange: Exchange;
  private readonly shopper: Shopper;
  private readonly earlier: readonly Tier[];
  private readonly charges: Record<Tier, number>;
  private readonly chargeDirection: Record<Tier, number> = { ...NO_COSTS };
  /** By market and good. */
  private readonly tollDirection: Float64Array[];
  private pace = PACE.first;
  private idleRounds = 0;

  /** What the previous tier's relaxation found dear stays dear, `factor` times as much. */
  constructor(
    private readonly board: Board,
    readonly tier: Tier,
    factor = 1,
    previous?: Relaxation,
  ) {
    this.best = new Exchange(board);
    this.exchange = new Exchange(board);
    this.shopper = new Shopper(board, this.exchange);
    this.earlier = tiersBefore(tier);
    this.charges = { ...NO_COSTS, [tier]: 1 };
    for (const one of this.earlier) {
      this.charges[one] = factor * Math.max(1, previous?.weights[one] ?? 0);
    }
    if (previous) this.exchange.takeTolls(previous.best, factor);
    this.tollDirection = this.exchange.markets.map(({ tolls }) => new Float64Array(tolls.length));
    this.proof = { weights: weightsOf(this.charges), least: 0 };
  }

  get weights(): Costs {
    return this.proof.weights;
  }

  /** No plan has less of the tier, among those that equal the board's in the tiers before it. */
  get bound(): number {
    const count = countOf(this.tier, this.board.costs);
    return Math.max(0, Math.ceil(count - this.gapOf(this.proof) - MARGIN));
  }

  get isMet(): boolean {
    return countOf(this.tier, this.board.costs) <= this.bound;
  }

  /** Ends early once the bound is met, or has stopped rising. */
  tighten(rounds: number): void {
    for (let round = 0; round < rounds && this.pace > PACE.least && !this.isMet; round++) {
      const proof = this.evaluate();
      this.keepIfBest(proof);
      this.advance(this.gapOf(proof));
    }
  }

  private gapOf({ weights, least }: Proof): number {
    return totalOf(this.board.costs, weights) - least;
  }

  /** Plans each chain by itself at the present tolls, and turns the direction to what they overbook. */
  private evaluate(): Proof {
    const { board, exchange } = this;
    const weights = weightsOf(this.charges);
    exchange.cancelBookings();
    exchange.open(weights, TIE_BREAK);

    let least = 0;
    for (const chain of board.chains) least += this.shopper.rebook(chain, weights);
    const booked = this.countBookings();
    this.tollDirection.forEach((direction, index) => {
      const sales = exchange.markets[index]?.sell(direction);
      least -= sales?.profit ?? 0;
      booked.soft += sales?.oversold ?? 0;
    });
    for (const one of this.earlier) {
      this.chargeDirection[one] += countOf(one, booked) - countOf(one, board.costs);
    }
    return { weights, least };
  }

  private countBookings(): Costs {
    const counts = { ...NO_COSTS };
    for (const piece of this.board.pieces) {
      const spot = this.exchange.spotOf(piece);
      if (piece.home !== NOWHERE && piece.home !== spot) counts.moved++;
      if (spot === NOWHERE) counts.unplaced++;
      else if (piece.breaks.length > 0) counts.soft += piece.breaks[spot] ?? 0;
      if (spot === NOWHERE && piece.isPrized) counts.lost++;
    }
    return counts;
  }

  private keepIfBest(proof: Proof): void {
    const gain = this.gapOf(this.proof) - this.gapOf(proof);
    if (gain > 0) {
      this.proof = proof;
      this.best.takeTolls(this.exchange, 1);
    }
    this.idleRounds = gain > LEAST_GAIN ? 0 : this.idleRounds + 1;
    if (this.idleRounds % PACE.patience === PACE.patience - 1) this.pace *= PACE.slowing;
  }

  /** Polyak's step: the longer the gap and the shorter the direction, the further. */
  private advance(gap: number): void {
    const { charges, chargeDirection, tollDirection, earlier } = this;
    let squares = 0;
    for (const one of earlier) squares += chargeDirection[one] ** 2;
    for (const direction of tollDirection) squares += sumOfSquares(direction);
    const step = squares > 0 ? (this.pace * gap) / squares : 0;

    for (const one of earlier) {
      charges[one] = Math.max(0, charges[one] + step * chargeDirection[one]);
      chargeDirection[one] *= charges[one] > 0 ? MOMENTUM : 0;
    }
    this.exchange.markets.forEach(({ tolls }, index) => {
      const direction = tollDirection[index];
      if (direction) moveTolls(tolls, direction, step);
    });
  }
}

function sumOfSquares(values: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += (values[index] ?? 0) ** 2;
  return sum;
}

/** A toll that has fallen to nothing loses its momentum. */
function moveTolls(tolls: Float64Array, direction: Float64Array, step: number): void {
  for (let good = 0; good < tolls.length; good++) {
    const change = direction[good] ?? 0;
    if (change === 0) continue;
    const toll = Math.max(0, (tolls[good] ?? 0) + step * change);
    tolls[good] = toll;
    direction[good] = toll > 0 ? MOMENTUM * change : 0;
  }
}
