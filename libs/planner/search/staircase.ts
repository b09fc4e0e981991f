import type { Spot } from '../spot';
import { ROOT } from './trail';

/** Paths in the order in which they end, each cheaper than all before it. Step 0 is the empty path. */
export class Staircase {
  size = 1;
  lowestPrice = 0;
  private readonly paths: Int32Array;
  private readonly ends: Int32Array;
  private readonly prices: Float64Array;

  /** No two steps end on the same spot, so there are never more steps than spots. */
  constructor(spotCount: number) {
    this.paths = new Int32Array(spotCount + 1);
    this.ends = new Int32Array(spotCount + 1);
    this.prices = new Float64Array(spotCount + 1);
  }

  clear(): void {
    this.size = 1;
    this.lowestPrice = 0;
  }

  /** The path must be the cheapest so far, and end no earlier than any other. */
  add(path: number, end: Spot, price: number): void {
    const step = this.ends[this.size - 1] === end ? this.size - 1 : this.size++;
    this.paths[step] = path;
    this.ends[step] = end;
    this.prices[step] = price;
    this.lowestPrice = price;
  }

  /** Adds another's steps, from one of them up to a time, where they are cheaper. Gives its next step. */
  merge(other: Staircase, from: number, until: Spot): number {
    let step = from;
    for (; step < other.size && (other.ends[step] ?? 0) <= until; step++) {
      const price = other.priceOf(step);
      if (price < this.lowestPrice) this.add(other.pathOf(step), other.ends[step] ?? 0, price);
    }
    return step;
  }

  /** The cheapest step that has ended by a time, given one that has. */
  stepBy(time: Spot, from: number): number {
    let step = from;
    while (step + 1 < this.size && (this.ends[step + 1] ?? 0) <= time) step++;
    return step;
  }

  pathOf(step: number): number {
    return this.paths[step] ?? ROOT;
  }

  priceOf(step: number): number {
    return this.prices[step] ?? 0;
  }
}
