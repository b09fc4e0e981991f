import { type Spot, SPOTS_PER_DAY } from '../spot';

const INITIAL_CAPACITY = 1024;
const END_BITS = 5;
const STATE_COUNT = (SPOTS_PER_DAY + 1) << END_BITS;

/** The empty path, whose price is 0. */
export const ROOT = 0;

/** Paths that end on one day differ only in how many pieces they have there and where the last ends. */
export const stateOf = (count: number, end: number): number => (count << END_BITS) | end;
export const countOf = (state: number): number => state >> END_BITS;
export const endOf = (state: number): number => state & ((1 << END_BITS) - 1);

/** Paths through a chain, each stored as its last placement and the path before that. */
export class Trail {
  size = 1;
  /** How many states have a path that ends on the present day, and the lowest price among them. */
  stateCount = 0;
  leastPriceToday = Infinity;
  private readonly states = new Int32Array(STATE_COUNT);
  private readonly pathsByState = new Int32Array(STATE_COUNT);

  private prices = new Float64Array(INITIAL_CAPACITY);
  private ranks = new Int32Array(INITIAL_CAPACITY);
  private spots = new Int32Array(INITIAL_CAPACITY);
  private previous = new Int32Array(INITIAL_CAPACITY);

  clear(): void {
    this.size = 1;
  }

  openDay(): void {
    while (this.stateCount > 0) this.pathsByState[this.stateAt(--this.stateCount)] = ROOT;
    this.leastPriceToday = Infinity;
  }

  /** Keeps a path that ends on the present day, if it is the cheapest in its state. */
  offer(previous: number, rank: number, spot: Spot, price: number, state: number): void {
    const rival = this.pathIn(state);
    if (price >= this.priceOf(rival)) return;
    if (rival === ROOT) this.states[this.stateCount++] = state;
    if (price < this.leastPriceToday) this.leastPriceToday = price;
    if (this.size === this.prices.length) this.grow();

    const path = this.size++;
    this.pathsByState[state] = path;
    this.prices[path] = price;
    this.ranks[path] = rank;
    this.spots[path] = spot;
    this.previous[path] = previous;
  }

  stateAt(index: number): number {
    return this.states[index] ?? 0;
  }

  pathIn(state: number): number {
    return this.pathsByState[state] ?? ROOT;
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
