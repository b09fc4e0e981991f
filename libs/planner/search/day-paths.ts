import { type Spot, SPOTS_PER_DAY } from '../spot';
import { ROOT, type Trail } from './trail';

const END_BITS = 5;
const STATE_COUNT = (SPOTS_PER_DAY + 1) << END_BITS;

/** Paths that end on one day differ only in how many pieces they have there and where the last ends. */
export const stateOf = (count: number, end: number): number => (count << END_BITS) | end;
export const countOf = (state: number): number => state >> END_BITS;
export const endOf = (state: number): number => state & ((1 << END_BITS) - 1);

/** Of the paths that end on one day, the cheapest in each state. */
export class DayPaths {
  stateCount = 0;
  leastPrice = Infinity;
  private readonly states = new Int32Array(STATE_COUNT);
  private readonly pathsByState = new Int32Array(STATE_COUNT);

  constructor(private readonly trail: Trail) {}

  clear(): void {
    while (this.stateCount > 0) this.pathsByState[this.stateAt(--this.stateCount)] = ROOT;
    this.leastPrice = Infinity;
  }

  offer(previous: number, rank: number, spot: Spot, price: number, state: number): void {
    const rival = this.pathIn(state);
    if (price >= this.trail.priceOf(rival)) return;
    if (rival === ROOT) this.states[this.stateCount++] = state;
    if (price < this.leastPrice) this.leastPrice = price;
    this.pathsByState[state] = this.trail.add(previous, rank, spot, price);
  }

  stateAt(index: number): number {
    return this.states[index] ?? 0;
  }

  pathIn(state: number): number {
    return this.pathsByState[state] ?? ROOT;
  }
}
