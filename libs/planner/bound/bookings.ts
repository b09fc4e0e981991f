import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import { memoize } from '#collections';
import type { Option } from '../model/options';
import type { Board } from '../search/board';
import { type Costs, CROWDING_COST } from '../search/costs';
import type { Piece } from '../search/pieces';
import type { QuotaCount } from '../search/quota-count';
import { Resource } from './resource';

/** The sections of all days are numbered through. */
export const cellAt = (day: number, section: number): number =>
  day * MAX_SECTIONS_PER_DAY + section;

/** The most pieces that a day can hold: blocks that do not overlap, within the limits that all are under. */
function seatsOn(day: number, pieces: readonly Piece[]): number {
  const guests = pieces.filter(({ options }) => options[day]?.length);
  const blocks = [...new Set(guests.map(({ options }) => options[day] ?? []))].flat();
  let [seats, freeFrom] = [0, 0];
  // Always taking the block that ends first takes the most.
  for (const { first, minutes } of blocks.sort(
    (a, b) => a.first + a.minutes - b.first - b.minutes,
  )) {
    if (first >= freeFrom) [seats, freeFrom] = [seats + 1, first + minutes];
  }
  const limits = (guests[0]?.quotas ?? [])
    .filter((quota) => !quota.isSoft && guests.every(({ quotas }) => quotas.includes(quota)))
    .map((quota) => quota.roomForPieces[day] ?? 0);
  return Math.min(seats, ...limits);
}

const seatsOf = memoize((board: Board) =>
  Int16Array.from(board.days, (_, day) => seatsOn(day, board.pieces)),
);

/** Everything that chains share, and the place that each piece has booked. Unlike a board's, these may clash. */
export class Bookings {
  readonly resources: readonly Resource[];
  /** By item index. */
  private readonly booked: (Option | undefined)[];
  private readonly sections: Resource;
  private readonly seats: Resource;
  /** By the quota's index. */
  private readonly quotas: Resource[];

  constructor(private readonly board: Board) {
    this.booked = board.model.items.map(() => undefined);
    this.sections = new Resource(new Int16Array(cellAt(board.days.length, 0)).fill(1));
    this.seats = new Resource(seatsOf(board));
    this.quotas = board.quotas.map((quota) => new Resource(quota.roomForPieces));
    this.resources = [this.sections, this.seats, ...this.quotas];
  }

  /** Quotes every cell afresh, for a plan whose parts weigh so much. */
  open(weights: Costs, stiffness: number): void {
    this.sections.open({ slope: 0, overPrice: Infinity }, stiffness);
    this.seats.open({ slope: CROWDING_COST * weights.shape, overPrice: Infinity }, stiffness);
    for (const { index, isSoft } of this.board.quotas) {
      const overPrice = isSoft ? weights.soft : Infinity;
      this.quotas[index]?.open({ slope: 0, overPrice }, stiffness);
    }
  }

  cancelAll(): void {
    this.booked.fill(undefined);
    for (const resource of this.resources) resource.cancelBookings();
  }

  takeTolls(from: Bookings, factor: number): void {
    this.resources.forEach(({ tolls }, index) => {
      const theirs = from.resources[index]?.tolls;
      for (let cell = 0; cell < tolls.length; cell++) tolls[cell] = factor * (theirs?.[cell] ?? 0);
    });
  }

  of({ item }: Piece): Option | undefined {
    return this.booked[item.index];
  }

  book(piece: Piece, option: Option): void {
    this.booked[piece.item.index] = option;
    this.changeDemand(piece, option, 1);
  }

  release(piece: Piece): void {
    const option = this.of(piece);
    if (!option) return;
    this.booked[piece.item.index] = undefined;
    this.changeDemand(piece, option, -1);
  }

  quoteSections(cell: number, count: number): number {
    return this.sections.quote(cell, count);
  }

  quoteSeat(day: number): number {
    return this.seats.quote(day, 1);
  }

  quoteQuotas(quotas: readonly QuotaCount[], day: number): number {
    let price = 0;
    for (const { index, days } of quotas) price += this.quotas[index]?.quote(day, days) ?? 0;
    return price;
  }

  /** How much more a second piece under these quotas would pay for a day than the first. */
  riseOn(quotas: readonly QuotaCount[], day: number): number {
    let rise = this.seats.riseOf(day);
    for (const { index } of quotas) rise += this.quotas[index]?.riseOf(day) ?? 0;
    return rise;
  }

  private changeDemand({ item, quotas }: Piece, { day, section }: Option, change: number): void {
    this.sections.book(cellAt(day, section), item.sections, change);
    this.seats.book(day, 1, change);
    for (const { index, days } of quotas) this.quotas[index]?.book(day, days, change);
  }
}
