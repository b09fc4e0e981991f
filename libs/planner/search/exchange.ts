import { dayOf, NOWHERE, type Spot, SPOTS_PER_DAY } from '../spot';
import type { Board } from './board';
import { type Costs, CROWDING_COST } from './costs';
import { Market } from './market';
import type { Piece } from './piece';
import type { Tally } from './tally';

/** Everything that chains share, as markets, and the place that each piece has booked in them. */
export class Exchange {
  /** By task index. Unlike those of a board, these places may clash. */
  readonly spots: Int32Array;
  readonly markets: readonly Market[];
  private readonly sections: Market;
  private readonly seats: Market;
  /** By the tally's index. */
  private readonly quotas: Market[];

  constructor(private readonly board: Board) {
    this.spots = new Int32Array(board.spots.length).fill(NOWHERE);
    this.sections = new Market(new Int16Array(board.taken.length * SPOTS_PER_DAY).fill(1));
    this.seats = new Market(board.seats);
    this.quotas = board.tallies.map((tally) => new Market(tally.roomForPieces));
    this.markets = [this.sections, this.seats, ...this.quotas];
  }

  /** Quotes every good afresh, for a plan whose parts weigh so much. */
  open(weights: Costs, stiffness: number): void {
    this.sections.open({ slope: 0, overPrice: Infinity }, stiffness);
    this.seats.open({ slope: CROWDING_COST * weights.shape, overPrice: Infinity }, stiffness);
    for (const { index, isSoft } of this.board.tallies) {
      const overPrice = isSoft ? weights.soft : Infinity;
      this.quotas[index]?.open({ slope: 0, overPrice }, stiffness);
    }
  }

  cancelBookings(): void {
    this.spots.fill(NOWHERE);
    for (const market of this.markets) market.cancelBookings();
  }

  takeTolls(from: Exchange, factor: number): void {
    this.markets.forEach(({ tolls }, index) => {
      const theirs = from.markets[index]?.tolls;
      for (let good = 0; good < tolls.length; good++) tolls[good] = factor * (theirs?.[good] ?? 0);
    });
  }

  spotOf(piece: Piece): Spot {
    return this.spots[piece.index] ?? NOWHERE;
  }

  book(piece: Piece, spot: Spot): void {
    this.spots[piece.index] = spot;
    this.changeDemand(piece, spot, 1);
  }

  release(piece: Piece): void {
    const spot = this.spotOf(piece);
    if (spot === NOWHERE) return;
    this.spots[piece.index] = NOWHERE;
    this.changeDemand(piece, spot, -1);
  }

  quoteSections(spot: Spot, length: number): number {
    return this.sections.quote(spot, length);
  }

  quoteSeat(day: number): number {
    return this.seats.quote(day, 1);
  }

  quoteTallies(tallies: readonly Tally[], day: number): number {
    let price = 0;
    for (const { index, span } of tallies) price += this.quotas[index]?.quote(day, span) ?? 0;
    return price;
  }

  /** How much more a second piece under these tallies would pay for a day than the first. */
  riseOn(tallies: readonly Tally[], day: number): number {
    let rise = this.seats.riseOf(day);
    for (const { index } of tallies) rise += this.quotas[index]?.riseOf(day) ?? 0;
    return rise;
  }

  private changeDemand({ length, tallies }: Piece, spot: Spot, change: number): void {
    this.sections.book(spot, length, change);
    this.seats.book(dayOf(spot), 1, change);
    for (const { index, span } of tallies) this.quotas[index]?.book(dayOf(spot), span, change);
  }
}
