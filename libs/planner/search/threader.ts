import { dayOf, SPOTS_PER_DAY, spotAt, startsBefore } from '../spot';
import type { Board } from './board';
import { countOf, DayPaths, endOf, stateOf } from './day-paths';
import type { Piece } from './piece';
import type { Prices } from './prices';
import { spotAfter, spotBefore, type Stretch } from './stretch';
import { ROOT, Trail } from './trail';

/**
 * Threads a lifted stretch through the free sections in the cheapest way that keeps its order:
 * a shortest path, day by day. Prices are relative to leaving a piece out, so skipping one is free.
 */
export class Threader {
  private readonly trail = new Trail();
  private readonly today = new DayPaths(this.trail);
  /** By rank, the cheapest path that ends with that piece on an earlier day. */
  private readonly endingWith: Int32Array;
  /** By rank, the price above which a path cannot finish within the budget. */
  private readonly ceilings: Float64Array;
  /** What the present day charges for the stretch's first piece on it, its second, and so on. */
  private readonly loadPrices = new Float64Array(SPOTS_PER_DAY + 1);

  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
  ) {
    this.endingWith = new Int32Array(board.pieces.length);
    this.ceilings = new Float64Array(board.pieces.length);
  }

  /** Puts the stretch on the board, looking only at paths priced within the budget. */
  thread(stretch: Stretch, budget: number): void {
    const { trail, board } = this;
    for (let path = this.search(stretch, budget); path !== ROOT; path = trail.previousOf(path)) {
      const piece = stretch.chain.pieces[trail.rankOf(path)];
      const spot = trail.spotOf(path);
      // A path cannot see how its pieces add up under a quota that only some of them share.
      if (piece && (piece.ownTallies.length === 0 || board.admits(piece, spot))) {
        board.put(piece, spot);
      }
    }
  }

  private search(stretch: Stretch, budget: number): number {
    const { trail, board } = this;
    const { chain, firstRank, lastRank } = stretch;
    const first = spotBefore(board, chain, firstRank);
    const end = spotAfter(board, chain, lastRank);
    const firstDay = Math.max(stretch.firstDay, dayOf(first), chain.firstDay);
    const lastDay = Math.min(stretch.lastDay, dayOf(end), chain.lastDay);
    this.begin(stretch, budget);

    let settled = ROOT + 1;
    for (let day = firstDay; day <= lastDay; day++) {
      if (!this.priceLoads(stretch, day)) continue;
      settled = this.settle(settled, day - chain.stride);
      this.searchDay(stretch, day, startsBefore(end, day) & ~startsBefore(first, day));
    }
    this.settle(settled, lastDay);

    let best = ROOT;
    for (let rank = firstRank; rank <= lastRank; rank++) {
      best = trail.cheaperOf(best, this.endingWith[rank] ?? ROOT);
    }
    return best;
  }

  private begin({ chain, firstRank, lastRank }: Stretch, budget: number): void {
    this.trail.clear();
    let ceiling = budget;
    for (let rank = lastRank; rank >= firstRank; rank--) {
      const piece = chain.pieces[rank];
      this.endingWith[rank] = ROOT;
      this.ceilings[rank] = ceiling;
      if (piece) ceiling += this.prices.mostSavedBy(piece);
    }
  }

  /** Says whether the day has room for any piece. */
  private priceLoads({ chain, firstRank, lastRank }: Stretch, day: number): boolean {
    const most = Math.min(lastRank - firstRank, chain.mostPerDay);
    for (let ahead = 0; ahead <= most; ahead++) {
      const price = this.prices.ofLoad(chain.tallies, day, ahead);
      this.loadPrices[ahead] = price + this.prices.ofCrowd(day, ahead);
      if (price === Infinity) return ahead > 0;
    }
    return true;
  }

  /** Lets later days build on the paths that end by `day`. Gives the first path that does not. */
  private settle(from: number, day: number): number {
    const { trail, endingWith } = this;
    let path = from;
    for (; path < trail.size && dayOf(trail.spotOf(path)) <= day; path++) {
      const rank = trail.rankOf(path);
      endingWith[rank] = trail.cheaperOf(endingWith[rank] ?? ROOT, path);
    }
    return path;
  }

  private searchDay({ chain, firstRank, lastRank }: Stretch, day: number, open: number): void {
    const { trail, today, prices } = this;
    const firstLoad = this.loadPrices[0] ?? 0;
    today.clear();

    let before = ROOT;
    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      // A path that got as far on an earlier day, for no more, is better in every way.
      const rival = trail.cheaperOf(before, this.endingWith[rank] ?? ROOT);
      if (piece && open & (piece.starts[day] ?? 0)) {
        const ceiling = Math.min(trail.priceOf(rival), this.ceilings[rank] ?? 0);
        const price = prices.ofDay(piece, day);
        const least = Math.min(trail.priceOf(before), today.leastPrice) + firstLoad + price;
        if (least < ceiling) this.tryStarts(piece, day, open, before, price, ceiling);
      }
      before = rival;
    }
  }

  private tryStarts(
    piece: Piece,
    day: number,
    open: number,
    before: number,
    dayPrice: number,
    ceiling: number,
  ): void {
    const { prices, trail, today, loadPrices } = this;
    const { rank, length } = piece;
    const earlierStates = today.stateCount;

    // Latest first, so that a piece never follows itself.
    for (let rest = open & prices.freeStarts(piece, day); rest !== 0;) {
      const start = 31 - Math.clz32(rest);
      rest ^= 1 << start;
      const price = dayPrice + prices.ofStart(piece, day, start);
      const spot = spotAt(day, start);
      const opening = trail.priceOf(before) + price + (loadPrices[0] ?? 0);
      if (opening < ceiling) today.offer(before, rank, spot, opening, stateOf(1, start + length));

      for (let index = 0; index < earlierStates; index++) {
        const state = today.stateAt(index);
        if (endOf(state) > start) continue;
        const path = today.pathIn(state);
        const ahead = countOf(state);
        const total = trail.priceOf(path) + price + (loadPrices[ahead] ?? 0);
        if (total < ceiling)
          today.offer(path, rank, spot, total, stateOf(ahead + 1, start + length));
      }
    }
  }
}
