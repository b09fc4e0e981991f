import { dayOf, SPOTS_PER_DAY, spotAt, startsBefore } from '../spot';
import type { Board } from './board';
import type { Piece } from './piece';
import type { Prices } from './prices';
import { spotAfter, spotBefore, type Stretch } from './stretch';
import { ROOT, Trail } from './trail';

/** A path within a day is told apart by how many pieces it has there and where the last one ends. */
const END_BITS = 5;
const END_MASK = (1 << END_BITS) - 1;
const STATE_COUNT = (SPOTS_PER_DAY + 1) << END_BITS;

/**
 * Threads a lifted stretch through the free sections in the cheapest way that keeps its order:
 * a shortest path, day by day. Prices are relative to leaving a piece out, so skipping one is free.
 */
export class Threader {
  private readonly trail = new Trail();
  /** By rank, the cheapest path that ends with that piece on an earlier day. */
  private readonly endingWith: Int32Array;
  /** By state, the cheapest path that ends on the present day, and the states that have one. */
  private readonly today = new Int32Array(STATE_COUNT);
  private readonly states = new Int32Array(STATE_COUNT);
  private stateCount = 0;
  /** What the present day charges for the stretch's first piece on it, its second, and so on. */
  private readonly loadPrices = new Float64Array(SPOTS_PER_DAY + 1);

  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
  ) {
    this.endingWith = new Int32Array(board.pieces.length);
  }

  /** Puts the stretch on the board. */
  thread(stretch: Stretch): void {
    const { trail, board } = this;
    for (let path = this.search(stretch); path !== ROOT; path = trail.previous[path] ?? ROOT) {
      const piece = stretch.chain.pieces[trail.rank[path] ?? 0];
      const spot = trail.spot[path] ?? 0;
      // A path cannot see how its pieces add up under a quota that only some of them share.
      if (piece && (piece.ownTallies.length === 0 || board.admits(piece, spot))) {
        board.put(piece, spot);
      }
    }
  }

  /** The most that putting the stretch on the board could save. */
  bestSaving(stretch: Stretch): number {
    return -this.trail.priceOf(this.search(stretch));
  }

  private search(stretch: Stretch): number {
    const { trail, board } = this;
    const { chain, firstRank, lastRank } = stretch;
    const first = spotBefore(board, chain, firstRank);
    const end = spotAfter(board, chain, lastRank);
    const lastDay = Math.min(stretch.lastDay, dayOf(end), chain.lastDay);
    trail.clear();
    this.endingWith.fill(ROOT, firstRank, lastRank + 1);

    let settled = 1;
    for (
      let day = Math.max(stretch.firstDay, dayOf(first), chain.firstDay);
      day <= lastDay;
      day++
    ) {
      if (!this.priceLoads(stretch, day)) continue;
      settled = this.settle(settled, day - chain.stride);
      this.searchDay(stretch, day, startsBefore(end, day) & ~startsBefore(first, day));
    }
    this.settle(settled, lastDay);

    let best = ROOT;
    for (let rank = firstRank; rank <= lastRank; rank++) best = this.cheaper(best, rank);
    return best;
  }

  /** Says whether the day has room for any piece. */
  private priceLoads({ chain, firstRank, lastRank }: Stretch, day: number): boolean {
    const most = Math.min(lastRank - firstRank, SPOTS_PER_DAY);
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
    for (; path < trail.size && dayOf(trail.spot[path] ?? 0) <= day; path++) {
      const rank = trail.rank[path] ?? 0;
      if (trail.priceOf(path) < trail.priceOf(endingWith[rank] ?? ROOT)) endingWith[rank] = path;
    }
    return path;
  }

  private cheaper(path: number, rank: number): number {
    const other = this.endingWith[rank] ?? ROOT;
    return this.trail.priceOf(other) < this.trail.priceOf(path) ? other : path;
  }

  private searchDay({ chain, firstRank, lastRank }: Stretch, day: number, open: number): void {
    let before = ROOT;
    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      const starts = piece ? open & this.prices.freeStarts(piece, day) : 0;
      if (piece && starts !== 0) this.tryStarts(piece, day, starts, before);
      before = this.cheaper(before, rank);
    }
    while (this.stateCount > 0) this.today[this.states[--this.stateCount] ?? 0] = ROOT;
  }

  private tryStarts(piece: Piece, day: number, starts: number, before: number): void {
    const { prices, trail, states, today, loadPrices } = this;
    const dayPrice = prices.ofDay(piece, day) - prices.ofAbsence(piece);
    const earlierStates = this.stateCount;

    // Latest first, so that a piece never follows itself.
    for (let rest = starts; rest !== 0;) {
      const start = 31 - Math.clz32(rest);
      rest ^= 1 << start;
      const price = dayPrice + prices.ofStart(piece, day, start);
      const spot = spotAt(day, start);
      const end = start + piece.length;
      const opening = trail.priceOf(before) + price + (loadPrices[0] ?? 0);
      this.offer((1 << END_BITS) | end, before, piece.rank, spot, opening);

      for (let index = 0; index < earlierStates; index++) {
        const state = states[index] ?? 0;
        if ((state & END_MASK) > start) continue;
        const ahead = state >> END_BITS;
        const path = today[state] ?? ROOT;
        const total = trail.priceOf(path) + price + (loadPrices[ahead] ?? 0);
        this.offer(((ahead + 1) << END_BITS) | end, path, piece.rank, spot, total);
      }
    }
  }

  private offer(state: number, previous: number, rank: number, spot: number, price: number): void {
    const rival = this.today[state] ?? ROOT;
    if (price >= this.trail.priceOf(rival)) return;
    if (rival === ROOT) this.states[this.stateCount++] = state;
    this.today[state] = this.trail.extend(previous, rank, spot, price);
  }
}
