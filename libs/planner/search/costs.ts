import type { Model } from '../model';
import { NOWHERE, SPOTS_PER_DAY } from '../spot';
import type { Piece } from './piece';

/** The shape cost of an item inside a course. */
export const EMBEDDING_COST = 2;
/** The shape cost that an item adds for each other item on its day, so that n items cost n(n-1). */
export const CROWDING_COST = 2;

/** How many other items may go without a place so that one prized item keeps having one. */
export const PRIZE = 8;
/** What a move weighs, in units of shape, while the search roams. */
const LENIENT_MOVE = 60;
const TIE_WEIGHT = 1e-5;
const FIRST_BLOCK_LENGTH = 2;

/** The parts of a score, or what one unit of each weighs. */
export interface Costs {
  /** Prized items without a place; they count as unplaced too. */
  lost: number;
  unplaced: number;
  soft: number;
  moved: number;
  shape: number;
  /** Not in the score: it decides between equal plans as a student would. */
  tie: number;
}

export const NO_COSTS: Readonly<Costs> = {
  lost: 0,
  unplaced: 0,
  soft: 0,
  moved: 0,
  shape: 0,
  tie: 0,
};

/** Weights under which one unit of a part outweighs all that the later parts can add up to. */
export function weightsFor(model: Model): Costs {
  const movable = model.tasks.filter(({ isFixed }) => !isFixed);
  const worstShape = model.grid.dayCount + EMBEDDING_COST + CROWDING_COST * SPOTS_PER_DAY;
  const worstMoved = movable.filter(({ home }) => home !== NOWHERE).length;
  const worstSoft = movable
    .map((task) => model.dutiesOf(task))
    .flatMap(({ bars, quotas }) => [...bars, ...quotas])
    .filter(({ isSoft }) => isSoft).length;

  const moved = movable.length * worstShape + 1;
  const soft = moved * (worstMoved + 1);
  const unplaced = soft * (worstSoft + 1);
  return { lost: PRIZE * unplaced, unplaced, soft, moved, shape: 1, tie: TIE_WEIGHT };
}

/** The same weights, but with the counts so light that shape can outweigh them. */
export function lenient(weights: Costs): Costs {
  const { lost, unplaced, soft, moved } = weights;
  const scale = LENIENT_MOVE / moved;
  return {
    ...weights,
    lost: lost * scale,
    unplaced: unplaced * scale,
    soft: soft * scale,
    moved: LENIENT_MOVE,
  };
}

/** Field by field, since the search does this at every step. */
export function copyCosts(from: Costs, to: Costs): void {
  to.lost = from.lost;
  to.unplaced = from.unplaced;
  to.soft = from.soft;
  to.moved = from.moved;
  to.shape = from.shape;
  to.tie = from.tie;
}

/** How much worse `after` is than `before`. Subtracting first keeps the small parts exact. */
export function worsening(before: Costs, after: Costs, weights: Costs): number {
  return (
    (after.lost - before.lost) * weights.lost +
    (after.unplaced - before.unplaced) * weights.unplaced +
    (after.soft - before.soft) * weights.soft +
    (after.moved - before.moved) * weights.moved +
    (after.shape - before.shape) * weights.shape +
    (after.tie - before.tie) * weights.tie
  );
}

export function totalOf(costs: Costs, weights: Costs): number {
  return worsening(NO_COSTS, costs, weights);
}

/** What it costs to leave a piece out. */
export function absenceOf({ isPrized, home, tieIfUnplaced }: Piece, weights: Costs): number {
  const { lost, unplaced, moved, tie } = weights;
  return unplaced + (isPrized ? lost : 0) + (home === NOWHERE ? 0 : moved) + tieIfUnplaced * tie;
}

/** By start: daytime is best, then the day's first block, then the evening; in each, the earlier. */
export function unpopularityOfStarts({ grid }: Model): Uint8Array {
  const eveningStart = grid.parts.length > 2 ? (grid.parts.at(-1)?.[0] ?? 0) - 1 : SPOTS_PER_DAY;
  return new Uint8Array(SPOTS_PER_DAY).map((_, start) => {
    if (start >= eveningStart) return start;
    return (start - FIRST_BLOCK_LENGTH + eveningStart) % eveningStart;
  });
}
