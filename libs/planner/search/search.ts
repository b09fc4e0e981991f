import type { Model } from '../model';
import { NOWHERE, type Spot } from '../spot';
import { Annealer } from './annealer';
import { Board } from './board';
import { hopelessTasks, leastCost, leastUnplaced } from './bound';
import { type Costs, lenient, NO_COSTS, weightsFor, worsening } from './costs';
import { Random } from './random';
import {
  baseStepsFor,
  HOMING,
  PLACING,
  PLEASING,
  ROAMING,
  SHAPING,
  type Stage,
  type Tier,
} from './stages';
import { tollsOn } from './tolls';

export interface SearchOptions {
  /** Multiplies the number of steps. */
  effort?: number;
  seed?: number;
  /** Rather leave several new items without a place than take one placed item off the plan. */
  prizePlaced?: boolean;
}

export interface SearchResult {
  /** By task index. */
  spots: ArrayLike<Spot>;
  costs: Costs;
  /** Proved: no plan leaves fewer tasks without a place. */
  leastUnplaced: number;
  /** Proved: the tasks, by index, that no plan can place. */
  hopeless: ReadonlySet<number>;
}

/** Finds a plan, working on one part of the score after another until it meets its bound or its steps end. */
export function search(model: Model, options: SearchOptions = {}): SearchResult {
  const { effort = 1, seed = 0, prizePlaced = false } = options;
  const board = new Board(model, ({ home }) => prizePlaced && home !== NOWHERE);
  const weights = weightsFor(model);
  const exact = { ...weights, tie: 0 };
  const bounds = { unplaced: leastUnplaced(board), cost: leastCost(board, weights) };
  const hopeless = hopelessTasks(board);
  const haveAllHomes = board.pieces.every(({ home }) => home !== NOWHERE);
  const { costs } = board;

  const isSettled = (tier: Tier): boolean => {
    if (tier === 'unplaced' && costs.lost === 0) return costs.unplaced <= bounds.unplaced;
    if (tier !== 'shape' && costs[tier] === 0) return true;
    // If every piece is at home, there is no other plan with as few moves.
    if (haveAllHomes && costs.moved + costs.soft === 0) return true;
    const units = (cost: number): number => Math.floor(cost / weights[tier]);
    return units(worsening(NO_COSTS, costs, exact)) <= units(bounds.cost);
  };

  const random = new Random(seed);
  const annealer = new Annealer(board, weights, random, { tolls: tollsOn(board, weights) });
  const baseSteps = effort * baseStepsFor(board.pieces.length);
  const run = (stage: Stage, by = annealer): void => {
    by.anneal(stage, Math.ceil(baseSteps * stage.length), () => isSettled(stage.tier));
  };

  annealer.build();
  // Homing also comes first: it mends the easy faults without stirring up the whole plan.
  for (const stage of [HOMING, PLACING, PLEASING, HOMING]) run(stage);
  if (costs.unplaced + costs.soft > 0 && !isSettled('shape')) {
    run(ROAMING, new Annealer(board, lenient(weights), random, { standard: weights }));
  }
  run(SHAPING);
  annealer.polish();
  return {
    spots: board.spots,
    costs,
    leastUnplaced: bounds.unplaced,
    hopeless,
  };
}
