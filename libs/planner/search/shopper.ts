import { dayOf, NOWHERE, type Spot, SPOTS_PER_DAY, spotAt } from '../spot';
import type { Board } from './board';
import { absenceOf, type Costs, CROWDING_COST, EMBEDDING_COST, NO_COSTS } from './costs';
import type { Exchange } from './exchange';
import type { Chain, Piece } from './piece';
import type { Random } from './random';
import { Staircase } from './staircase';
import { ROOT, Trail } from './trail';
import { Windows } from './windows';

/** Up to `size` is added to each day's price, by chance. */
export interface Noise {
  size: number;
  random: Random;
}

/**
 * Books a chain the cheapest places that keep its order, at an exchange's quotes and whoever else
 * has booked them: a shortest path, piece by piece. Prices are relative to leaving a piece out.
 */
export class Shopper {
  private readonly windows: Windows;
  private readonly trail = new Trail();
  /** The best paths through the pieces before the present one, and those that may include it. */
  private before: Staircase;
  private after: Staircase;
  /** The first step of `before` that `after` has not been offered. */
  private unmerged = 1;
  private weights: Costs = NO_COSTS;
  /** By day: what any of the chain's pieces pays, and how much more for each that is there already. */
  private readonly dayPrices: Float64Array;
  private readonly rises: Float64Array;

  constructor(
    private readonly board: Board,
    private readonly exchange: Exchange,
  ) {
    const dayCount = board.taken.length;
    this.windows = new Windows(board.pieces.length);
    this.before = new Staircase(dayCount * SPOTS_PER_DAY);
    this.after = new Staircase(dayCount * SPOTS_PER_DAY);
    this.dayPrices = new Float64Array(dayCount);
    this.rises = new Float64Array(dayCount);
  }

  /** Moves no piece by more than `reach` days. Gives what the chain pays, unplaced pieces included. */
  rebook(chain: Chain, weights: Costs, reach = Infinity, noise?: Noise): number {
    const { exchange, trail } = this;
    this.weights = weights;
    this.windows.openAround(chain, exchange, reach);
    for (const piece of chain.pieces) exchange.release(piece);
    this.priceDays(chain, noise);

    trail.clear();
    this.before.clear();
    let absences = 0;
    for (const piece of chain.pieces) {
      absences += absenceOf(piece, weights);
      this.extendBy(piece);
    }

    const best = this.before.pathOf(this.before.size - 1);
    for (let path = best; path !== ROOT; path = trail.previousOf(path)) {
      const piece = chain.pieces[trail.rankOf(path)];
      if (piece) exchange.book(piece, trail.spotOf(path));
    }
    return absences + trail.priceOf(best);
  }

  private priceDays({ firstDay, lastDay, tallies, pieces }: Chain, noise?: Noise): void {
    const { exchange, board } = this;
    for (let day = firstDay; day <= lastDay; day++) {
      this.dayPrices[day] =
        exchange.quoteSeat(day) +
        exchange.quoteTallies(tallies, day) +
        CROWDING_COST * this.weights.shape * (board.fixedCrowd[day] ?? 0) +
        (noise ? noise.size * noise.random.next() : 0);
      if (pieces.length > 1) this.rises[day] = exchange.riseOn(tallies, day);
    }
  }

  private extendBy(piece: Piece): void {
    const { before, after, weights, windows } = this;
    const { rank, starts, idealDay, home, ownTallies } = piece;
    const basePrice = (home === NOWHERE ? 0 : weights.moved) - absenceOf(piece, weights);
    after.clear();
    this.unmerged = 1;

    let dusk = 0;
    const lastDay = windows.lastDays[rank] ?? 0;
    for (let day = windows.firstDays[rank] ?? 0; day <= lastDay; day++) {
      if (starts[day] === 0) continue;
      const dawn = before.stepBy(spotAt(day, 0), dusk);
      dusk = before.stepBy(spotAt(day, SPOTS_PER_DAY - 1), dawn);

      let price = basePrice + (this.dayPrices[day] ?? 0) + Math.abs(day - idealDay) * weights.shape;
      if (ownTallies.length > 0) price += this.exchange.quoteTallies(ownTallies, day);
      const least = before.priceOf(dusk) + price - (day === dayOf(home) ? weights.moved : 0);
      if (least < after.lowestPrice) this.tryStarts(piece, day, price, dawn);
    }
    after.merge(before, this.unmerged, Infinity);
    this.before = after;
    this.after = before;
  }

  /** `dawn` is the best step that ends on an earlier day. */
  private tryStarts(piece: Piece, day: number, dayPrice: number, dawn: number): void {
    const { before, after, trail } = this;
    const { chain, rank, length } = piece;

    let latest = dawn;
    for (let rest = piece.starts[day] ?? 0; rest !== 0; rest &= rest - 1) {
      const start = 31 - Math.clz32(rest & -rest);
      const spot = spotAt(day, start);
      latest = before.stepBy(spot, latest);
      let path = before.pathOf(dawn);
      let price = before.priceOf(dawn);
      if (latest !== dawn) {
        const stacked = before.priceOf(latest) + this.riseAfter(before.pathOf(latest), day);
        if (stacked < price) path = before.pathOf(latest);
        price = Math.min(price, stacked);
      }
      price += dayPrice + this.priceOfStart(piece, spot, start);
      if (price >= after.lowestPrice) continue;

      const end = chain.holdsOne[day] ? spotAt(day + chain.stride, 0) : spot + length;
      this.unmerged = after.merge(before, this.unmerged, end);
      if (price < after.lowestPrice) after.add(trail.add(path, rank, spot, price), end, price);
    }
  }

  /** For one more piece on the day on which a path ends. */
  private riseAfter(last: number, day: number): number {
    const { trail } = this;
    let rise = 0;
    for (let path = last; path !== ROOT && dayOf(trail.spotOf(path)) === day;) {
      rise += this.rises[day] ?? 0;
      path = trail.previousOf(path);
    }
    return rise;
  }

  private priceOfStart({ length, breaks, home }: Piece, spot: Spot, start: number): number {
    const { weights } = this;
    let price = this.exchange.quoteSections(spot, length);
    if (((this.board.courses[dayOf(spot)] ?? 0) >> start) & 1) {
      price += EMBEDDING_COST * weights.shape;
    }
    if (breaks.length > 0) price += (breaks[spot] ?? 0) * weights.soft;
    return spot === home ? price - weights.moved : price;
  }
}
