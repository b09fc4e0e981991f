import { runMask, sectionsIn, startsTouching } from '../sections';
import { dayOf, NOWHERE, spotAt, startOf } from '../spot';
import type { Board } from './board';
import { absenceOf, type Costs, CROWDING_COST, EMBEDDING_COST } from './costs';
import type { Piece } from './piece';
import type { Steering } from './steering';
import type { Tally } from './tally';

/** What placing a piece would change in the board's cost, plus the surcharges that steer a repair. */
export class Prices {
  /** By day, the homes of lifted pieces that have yet to be put back. */
  private readonly claimed: Uint16Array;
  private readonly claimants: Int16Array;
  /** By task index: what it costs to leave the piece out, and the most that placing it saves. */
  private readonly absences: Float64Array;
  private readonly savings: Float64Array;

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
    private readonly steering: Steering,
  ) {
    this.claimed = new Uint16Array(board.taken.length);
    this.claimants = new Int16Array(board.taken.length);
    this.absences = new Float64Array(board.spots.length);
    this.savings = new Float64Array(board.spots.length);
    for (const piece of board.pieces) {
      this.absences[piece.index] = absenceOf(piece, weights);
      this.savings[piece.index] = -this.leastPriceOf(piece);
    }
  }

  /** Makes a piece's home dear to others, or ordinary again. */
  claimHome({ home, length, starts }: Piece, isClaimed: boolean): void {
    if (home === NOWHERE) return;
    const day = dayOf(home);
    if (!(((starts[day] ?? 0) >> startOf(home)) & 1)) return;
    const sections = runMask(startOf(home), length);
    const others = (this.claimed[day] ?? 0) & ~sections;
    this.claimed[day] = isClaimed ? others | sections : others;
    this.claimants[day] = (this.claimants[day] ?? 0) + (isClaimed ? 1 : -1);
  }

  freeStarts(piece: Piece, day: number): number {
    return (piece.starts[day] ?? 0) & ~startsTouching(this.board.taken[day] ?? 0, piece.length);
  }

  mostSavedBy(piece: Piece): number {
    return this.savings[piece.index] ?? 0;
  }

  /** Of one more task under these tallies on a day, after `ahead` others that are not on the board yet. */
  ofLoad(tallies: readonly Tally[], day: number, ahead: number): number {
    let price = 0;
    for (const tally of tallies) {
      const room = tally.roomOn(day) - ahead;
      if (room <= 0) price += tally.isSoft ? this.weights.soft : Infinity;
      else if (room <= (this.claimants[day] ?? 0)) price += this.steering.claimSurcharge;
    }
    return price;
  }

  /** The part that is the same for every piece. */
  ofCrowd(day: number, ahead: number): number {
    const crowding = CROWDING_COST * ((this.board.crowd[day] ?? 0) + ahead) * this.weights.shape;
    return crowding + this.steering.onDay(day);
  }

  /** The part that is the same for every start of a day. */
  ofDay(piece: Piece, day: number): number {
    const { weights } = this;
    let price = Math.abs(day - piece.idealDay) * weights.shape - (this.absences[piece.index] ?? 0);
    if (piece.home !== NOWHERE && dayOf(piece.home) !== day) price += weights.moved;
    return piece.ownTallies.length > 0 ? price + this.ofLoad(piece.ownTallies, day, 0) : price;
  }

  /** Never negative. */
  ofStart(piece: Piece, day: number, start: number): number {
    const { weights, board } = this;
    const spot = spotAt(day, start);
    let price = (board.unpopularity[start] ?? 0) * weights.tie;
    price += this.steering.onStart(piece, spot);
    if (((board.courses[day] ?? 0) >> start) & 1) price += EMBEDDING_COST * weights.shape;
    if (piece.breaks.length > 0) price += (piece.breaks[spot] ?? 0) * weights.soft;
    if (piece.home === spot) return price;
    if (dayOf(piece.home) === day) price += weights.moved;
    const isClaimed = (this.claimed[day] ?? 0) & runMask(start, piece.length);
    return isClaimed ? price + this.steering.claimSurcharge : price;
  }

  /** Wherever the other pieces are. */
  private leastPriceOf(piece: Piece): number {
    const alone = { ...piece, ownTallies: [] };
    let least = 0;
    for (let day = piece.firstDay; day <= piece.lastDay; day++) {
      const dayPrice = this.ofDay(piece.ownTallies.length > 0 ? alone : piece, day);
      if (dayPrice >= least) continue;
      for (const section of sectionsIn(piece.starts[day] ?? 0)) {
        least = Math.min(least, dayPrice + this.ofStart(piece, day, section - 1));
      }
    }
    return least;
  }
}
