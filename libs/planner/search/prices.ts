import type { LocalMinute } from '#time/span';
import type { Option } from '../model/options';
import type { Board } from './board';
import { type Costs, CROWDING_COST, EMBEDDING_COST } from './costs';
import { NOWHERE, type Piece } from './pieces';
import type { QuotaCount } from './quota-count';
import type { Surcharges } from './surcharges';

/** What it costs to leave a piece out. */
export function absenceOf({ loss, home, chain, rank }: Piece, weights: Costs): number {
  const tie = (chain.pieces.length - rank) * weights.tie;
  return loss * weights.lost + (home === NOWHERE ? 0 : weights.moved) + tie;
}

/** What placing a piece would change in the board's cost, plus the surcharges that steer a rebuild. */
export class Prices {
  /** By day, the lifted pieces that have their home there and have yet to be put back. */
  private readonly claimants: Piece[][];
  /** By item index, the most that placing a piece can save, wherever the others are. */
  private readonly savings: Float64Array;

  constructor(
    private readonly board: Board,
    readonly weights: Costs,
    private readonly surcharges: Surcharges,
  ) {
    this.claimants = board.days.map(() => []);
    this.savings = new Float64Array(board.model.items.length).fill(NaN);
  }

  /** Makes a piece's home dear to others. */
  claimHome(piece: Piece): void {
    if (piece.homeOption) this.claimants[piece.homeOption.day]?.push(piece);
  }

  releaseHome(piece: Piece): void {
    const claimants = piece.homeOption && this.claimants[piece.homeOption.day];
    claimants?.splice(claimants.indexOf(piece), 1);
  }

  /** Where the last claimed home ends that a piece would take or crowd from this start, if any. */
  claimedUntil(piece: Piece, option: Option, start: LocalMinute): LocalMinute {
    let until = NOWHERE;
    for (const other of this.claimants[option.day] ?? []) {
      const rest = Math.min(piece.rest, other.rest);
      const end = other.home + (other.homeOption?.minutes ?? 0) + rest;
      if (start < end && other.home < start + option.minutes + rest) until = Math.max(until, end);
    }
    return start === piece.home ? NOWHERE : until;
  }

  get ofClaim(): number {
    return this.surcharges.forClaim;
  }

  mostSavedBy(piece: Piece): number {
    const known = this.savings[piece.item.index] ?? NaN;
    if (!Number.isNaN(known)) return known;
    let least = Infinity;
    for (let day = piece.firstDay; day <= piece.lastDay; day++) {
      const drift = piece.driftCost * Math.abs(day - piece.idealDay) * this.weights.shape;
      if (drift >= least) continue;
      for (const option of piece.options[day] ?? []) {
        least = Math.min(least, drift + this.ofOption(piece, option, option.first));
      }
    }
    return (this.savings[piece.item.index] = Math.max(0, absenceOf(piece, this.weights) - least));
  }

  /** Of one more piece under these quotas on a day, after `ahead` others that are not on the board yet. */
  ofQuotas(quotas: readonly QuotaCount[], day: number, ahead: number): number {
    let price = 0;
    for (const quota of quotas) {
      const room = quota.roomOn(day) - ahead;
      if (room <= 0) price += quota.isSoft ? this.weights.soft : Infinity;
      else if (room <= (this.claimants[day]?.length ?? 0)) price += this.ofClaim;
    }
    return price;
  }

  /** The part that is the same for every start of a day. It is relative to leaving the piece out. */
  ofDay(piece: Piece, day: number): number {
    const { weights, board } = this;
    const crowding = piece.item.sections ? CROWDING_COST * board.day(day).crowd : 0;
    let price = (board.shapeOn(piece, day) + crowding) * weights.shape - absenceOf(piece, weights);
    for (const { item, option, homeOption } of piece.followers) {
      // A lifted review cannot go home if what it reviews has passed it.
      if (item.review && !option && homeOption && homeOption.day <= day) price += weights.moved;
    }
    if (piece.ownQuotas.length > 0) price += this.ofQuotas(piece.ownQuotas, day, 0);
    return price + this.surcharges.onDay(day);
  }

  /** Never negative. */
  ofStart(piece: Piece, option: Option, start: LocalMinute): number {
    return this.ofOption(piece, option, start) + this.surcharges.onStart(piece, start);
  }

  /** Whether no later option of the day, other than home, can be cheaper. */
  isPlain(piece: Piece, { breaks, isEmbedded }: Option): boolean {
    return (
      !piece.item.sections && breaks === 0 && !isEmbedded && !this.surcharges.variesStartsOf(piece)
    );
  }

  private ofOption(
    piece: Piece,
    { breaks, isEmbedded, minutes }: Option,
    start: LocalMinute,
  ): number {
    const { weights } = this;
    const moving = piece.strainAt(start, minutes) * weights.moved;
    return moving + breaks * weights.soft + (isEmbedded ? EMBEDDING_COST * weights.shape : 0);
  }
}
