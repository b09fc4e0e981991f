import type { Spot } from '../spot';

const INITIAL_CAPACITY = 1024;

/** The empty path, whose price is 0. */
export const ROOT = 0;

/** Paths through a chain, each stored as its last placement and the path before that. */
export class Trail {
  size = 1;
  private prices = new Float64Array(INITIAL_CAPACITY);
  private ranks = new Int32Array(INITIAL_CAPACITY);
  private spots = new Int32Array(INITIAL_CAPACITY);
  private previous = new Int32Array(INITIAL_CAPACITY);

  clear(): void {
    this.size = 1;
  }

  add(previous: number, rank: number, spot: Spot, price: number): number {
    if (this.size === this.prices.length) this.grow();
    const path = this.size++;
    this.prices[path] = price;
    this.ranks[path] = rank;
    this.spots[path] = spot;
    this.previous[path] = previous;
    return path;
  }

  priceOf(path: number): number {
    return this.prices[path] ?? 0;
  }

  rankOf(path: number): number {
    return this.ranks[path] ?? 0;
  }

  spotOf(path: number): Spot {
    return this.spots[path] ?? 0;
  }

  previousOf(path: number): number {
    return this.previous[path] ?? ROOT;
  }

  cheaperOf(path: number, other: number): number {
    return this.priceOf(other) < this.priceOf(path) ? other : path;
  }

  private grow(): void {
    const copied = <Values extends Float64Array | Int32Array>(from: Values, to: Values): Values => {
      to.set(from);
      return to;
    };
    const capacity = 2 * this.size;
    this.prices = copied(this.prices, new Float64Array(capacity));
    this.ranks = copied(this.ranks, new Int32Array(capacity));
    this.spots = copied(this.spots, new Int32Array(capacity));
    this.previous = copied(this.previous, new Int32Array(capacity));
  }
}
