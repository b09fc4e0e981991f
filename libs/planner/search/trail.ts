import type { Spot } from '../spot';

const INITIAL_CAPACITY = 1024;

/** The index of the empty path. */
export const ROOT = 0;

/** Paths through a chain, each stored as its last placement and the path before that. */
export class Trail {
  size = 1;
  price = new Float64Array(INITIAL_CAPACITY);
  rank = new Int32Array(INITIAL_CAPACITY);
  spot = new Int32Array(INITIAL_CAPACITY);
  previous = new Int32Array(INITIAL_CAPACITY);

  clear(): void {
    this.size = 1;
  }

  extend(previous: number, rank: number, spot: Spot, price: number): number {
    if (this.size === this.price.length) this.grow();
    const path = this.size++;
    this.price[path] = price;
    this.rank[path] = rank;
    this.spot[path] = spot;
    this.previous[path] = previous;
    return path;
  }

  priceOf(path: number): number {
    return this.price[path] ?? 0;
  }

  private grow(): void {
    const doubled = <Values extends Float64Array | Int32Array>(
      from: Values,
      to: Values,
    ): Values => {
      to.set(from);
      return to;
    };
    const capacity = 2 * this.size;
    this.price = doubled(this.price, new Float64Array(capacity));
    this.rank = doubled(this.rank, new Int32Array(capacity));
    this.spot = doubled(this.spot, new Int32Array(capacity));
    this.previous = doubled(this.previous, new Int32Array(capacity));
  }
}
