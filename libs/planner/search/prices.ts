import { runMask, startsTouching } from '../sections';
import { dayOf, NOWHERE, type Spot, spotAt, startOf } from '../spot';
import type { Board } from './board';
import { type Costs, CROWDING_COST, EMBEDDING_COST } from './costs';
import type { Piece } from './piece';
import type { Random } from './random';
import type { Tally } from './tally';

const NOISE_TABLE_SIZE = 4096;
/** Odd, and spreads the pieces over the table. */
const NOISE_STRIDE = 613;

/** What placing a piece would cost on the board as it is, blurred so that repairs differ. */
export class Prices {
  /** The size of the random part of a day's price, and of a start's. */
  private dayBlur = 0;
  private startBlur = 0;
  private noiseOffset = 0;
  private readonly noise: Float64Array;
  /** By day, the homes of lifted pieces that have yet to be put back. */
  private readonly claimed: Uint16Array;
  claimPrice = 0;

  constructor(
    private readonly board: Board,
    public weights: Costs,
    private readonly random: Random,
  ) {
    this.noise = new Float64Array(NOISE_TABLE_SIZE).map(() => random.next() - 0.5);
    this.claimed = new Uint16Array(board.taken.length);
  }

  blur(dayBlur: number, startBlur: number): void {
    this.dayBlur = dayBlur;
    this.startBlur = startBlur;
    this.noiseOffset = this.random.below(NOISE_TABLE_SIZE);
  }

  /** Makes a piece's home dear to others, or ordinary again. */
  claimHome({ home, length, starts }: Piece, isClaimed: boolean): void {
    if (home === NOWHERE) return;
    const day = dayOf(home);
    if (!(((starts[day] ?? 0) >> startOf(home)) & 1)) return;
    const sections = runMask(startOf(home), length);
    const others = (this.claimed[day] ?? 0) & ~sections;
    this.claimed[day] = isClaimed ? others | sections : others;
  }

  freeStarts(piece: Piece, day: number): number {
    const starts = piece.starts[day] ?? 0;
    return starts && starts & ~startsTouching(this.board.taken[day] ?? 0, piece.length);
  }

  ofAbsence(piece: Piece): number {
    const { weights } = this;
    return (
      weights.unplaced +
      (piece.isPrized ? weights.lost : 0) +
      (piece.home === NOWHERE ? 0 : weights.moved) +
      piece.tieIfUnplaced * weights.tie
    );
  }

  /** Of one more task under these tallies on a day, after `ahead` others that are not on the board yet. */
  ofLoad(tallies: readonly Tally[], day: number, ahead: number): number {
    let price = 0;
    for (const tally of tallies) {
      if (tally.roomOn(day) <= ahead) price += tally.isSoft ? this.weights.soft : Infinity;
    }
    return price;
  }

  ofCrowd(day: number, ahead: number): number {
    return CROWDING_COST * ((this.board.crowd[day] ?? 0) + ahead) * this.weights.shape;
  }

  /** The part that is the same for every start of a day. */
  ofDay(piece: Piece, day: number): number {
    const drift = Math.abs(day - piece.idealDay) * this.weights.shape;
    const load = piece.ownTallies.length > 0 ? this.ofLoad(piece.ownTallies, day, 0) : 0;
    return drift + load + this.dayBlur * this.noiseAt(day);
  }

  ofStart(piece: Piece, day: number, start: number): number {
    const { weights, board } = this;
    const spot = spotAt(day, start);
    let price = (board.unpopularity[start] ?? 0) * weights.tie;
    price += this.startBlur * this.noiseAt(spot + piece.index * NOISE_STRIDE);
    if (((board.courses[day] ?? 0) >> start) & 1) price += EMBEDDING_COST * weights.shape;
    if (piece.breaks.length > 0) price += (piece.breaks[spot] ?? 0) * weights.soft;
    if (piece.home === NOWHERE || piece.home === spot) return price;
    const isClaimed = (this.claimed[day] ?? 0) & runMask(start, piece.length);
    return price + weights.moved + (isClaimed ? this.claimPrice : 0);
  }

  private noiseAt(key: Spot): number {
    return this.noise[(key + this.noiseOffset) & (NOISE_TABLE_SIZE - 1)] ?? 0;
  }
}
