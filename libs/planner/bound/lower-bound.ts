import { NO_SECTION } from '../model/options';
import type { Board } from '../search/board';
import { type Costs, NO_COSTS, type Tier, TIERS, worsening } from '../search/costs';
import { NOWHERE } from '../search/pieces';
import { absenceOf } from '../search/prices';
import { Bookings } from './bookings';
import { CheapestBooking } from './cheapest-booking';

/** A stiffness so slight that it only sends chains to different places among equally cell ones. */
const TIE_BREAK = 1e-9;
/** Far more than rounding and the tie break can add to a bound. */
const MARGIN = 0.05;
/** The part of its last direction that a round keeps. It damps the zigzag between rounds. */
const MOMENTUM = 0.8;
/** A round aims to close so many times the gap; less after each `patience` rounds without a gain. */
const PACE = { first: 1.3, least: 0.02, slowing: 0.6, patience: 12 };
const LEAST_GAIN = 0.01;
/** The rounds at an effort of 1, and how many times as much the previous tier's tolls are worth. */
const COUNTING = { rounds: 300, inheritance: 1.5 };
const SHAPING = { rounds: 200, inheritance: 7 };

/** Tolls are for sections, so there is a bound only where every piece takes whole ones. */
export function keepsToBells({ pieces }: Board): boolean {
  return pieces.every(
    ({ item, homeOption }) => item.sections && homeOption?.section !== NO_SECTION,
  );
}

export function tiersBefore(tier: Tier): Tier[] {
  return TIERS.slice(0, TIERS.indexOf(tier));
}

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
export class LowerBound {
  /** Holds the tolls of the best proof. */
  readonly best: Bookings;
  private proof: Proof;
  private readonly bookings: Bookings;
  private readonly cheapest: CheapestBooking;
  private readonly earlier: readonly Tier[];
  private readonly charges: Costs;
  private readonly chargeDirection: Costs = { ...NO_COSTS };
  /** By resource and cell. */
  private readonly tollDirection: Float64Array[];
  private pace = PACE.first;
  private idleRounds = 0;

  /** What the previous tier's bound found dear stays dear. */
  constructor(
    private readonly board: Board,
    readonly tier: Tier,
    previous?: LowerBound,
  ) {
    const factor = (tier === 'shape' ? SHAPING : COUNTING).inheritance;
    this.best = new Bookings(board);
    this.bookings = new Bookings(board);
    this.cheapest = new CheapestBooking(board, this.bookings);
    this.earlier = tiersBefore(tier);
    this.charges = { ...NO_COSTS, [tier]: 1 };
    for (const one of this.earlier) {
      this.charges[one] = factor * Math.max(1, previous?.weights[one] ?? 0);
    }
    if (previous) this.bookings.takeTolls(previous.best, factor);
    this.tollDirection = this.bookings.resources.map(({ tolls }) => new Float64Array(tolls.length));
    this.proof = { weights: { ...this.charges }, least: 0 };
  }

  get weights(): Costs {
    return this.proof.weights;
  }

  /** No plan has less of the tier, among those that equal the board's in the tiers before it. */
  get value(): number {
    const count = this.board.costs[this.tier];
    return Math.max(0, Math.ceil(count - this.gapOf(this.proof) - MARGIN));
  }

  get isMet(): boolean {
    return this.board.costs[this.tier] <= this.value;
  }

  /** Ends early once the bound is met, or has stopped rising. */
  tighten(effort: number): void {
    const rounds = effort * (this.tier === 'shape' ? SHAPING : COUNTING).rounds;
    for (let round = 0; round < rounds && this.pace > PACE.least && !this.isMet; round++) {
      const proof = this.evaluate();
      this.keepIfBest(proof);
      this.advance(this.gapOf(proof));
    }
  }

  private gapOf({ weights, least }: Proof): number {
    return worsening(NO_COSTS, this.board.costs, weights) - least;
  }

  /** Plans each chain by itself at the present tolls, and turns the direction to what they overbook. */
  private evaluate(): Proof {
    const { board, bookings } = this;
    const weights = { ...this.charges };
    bookings.cancelAll();
    bookings.open(weights, TIE_BREAK);

    let least = 0;
    for (const piece of board.pieces) least += piece.isHopeless ? absenceOf(piece, weights) : 0;
    for (const chain of board.chains) least += this.cheapest.rebook(chain, weights);
    const booked = this.countBookings();
    this.tollDirection.forEach((direction, index) => {
      const sales = bookings.resources[index]?.sell(direction);
      least -= sales?.profit ?? 0;
      booked.soft += sales?.oversold ?? 0;
    });
    for (const one of this.earlier) {
      this.chargeDirection[one] += booked[one] - board.costs[one];
    }
    return { weights, least };
  }

  private countBookings(): Costs {
    const counts = { ...NO_COSTS };
    for (const piece of this.board.pieces) {
      const option = this.bookings.of(piece);
      if (piece.home !== NOWHERE && piece.home !== option?.first) counts.moved++;
      if (option) counts.soft += option.breaks;
      else counts.lost += piece.loss;
    }
    return counts;
  }

  private keepIfBest(proof: Proof): void {
    const gain = this.gapOf(this.proof) - this.gapOf(proof);
    if (gain > 0) {
      this.proof = proof;
      this.best.takeTolls(this.bookings, 1);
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
    this.bookings.resources.forEach(({ tolls }, index) => {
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
  for (let cell = 0; cell < tolls.length; cell++) {
    const change = direction[cell] ?? 0;
    if (change === 0) continue;
    const toll = Math.max(0, (tolls[cell] ?? 0) + step * change);
    tolls[cell] = toll;
    direction[cell] = toll > 0 ? MOMENTUM * change : 0;
  }
}
