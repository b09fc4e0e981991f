import type { Model } from '../model';
import { NOWHERE, type Spot } from '../spot';
import { Annealer } from './annealer';
import { Board } from './board';
import { type Costs, lenient, weightsFor } from './costs';
import { Negotiation } from './negotiation';
import { hasStarts } from './piece';
import { effortShareFor, PASSES, PROGRAMMES } from './programmes';
import { Random } from './random';
import { Relaxation } from './relaxation';
import { baseStepsFor, type Stage } from './stages';
import { countOf, type Tier, TIERS } from './tiers';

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

class Search {
  private readonly weights: Costs;
  private readonly annealer: Annealer;
  private readonly negotiation: Negotiation;

  constructor(
    private readonly board: Board,
    private readonly effort: number,
    private readonly random: Random,
  ) {
    this.weights = weightsFor(board.model);
    this.annealer = new Annealer(board, this.weights, random);
    this.negotiation = new Negotiation(board, this.weights, random, this.annealer);
  }

  /** Leaves its plan on the board. Gives the bound of each tier that needed work. */
  run(): Map<Tier, number> {
    const { board, annealer } = this;
    annealer.polish(board.chains.toSorted((a, b) => a.lastDay - b.lastDay));

    const bounds = new Map<Tier, number>();
    let previous: Relaxation | undefined;
    for (const tier of TIERS) {
      if (countOf(tier, board.costs) === 0) continue;
      const relaxation = new Relaxation(board, tier, PROGRAMMES[tier].inheritance, previous);
      this.lower(relaxation);
      bounds.set(tier, relaxation.bound);
      previous = relaxation;
    }
    annealer.polish();
    return bounds;
  }

  /** Works on one tier from below and from above, until the two meet or the passes end. */
  private lower(relaxation: Relaxation): void {
    const { boundRounds, talks, stages } = PROGRAMMES[relaxation.tier];
    const baseSteps = baseStepsFor(this.board.pieces.length);
    const isMet = (): boolean => relaxation.isMet;

    for (const { share, foresight } of PASSES) {
      const scaled = (steps: number): number => Math.ceil(this.effort * share * steps);
      relaxation.tighten(scaled(boundRounds));
      if (isMet()) return;

      this.negotiation.hold(relaxation, { ...talks, rounds: scaled(talks.rounds), foresight });
      for (const stage of stages) {
        this.annealerFor(stage)?.anneal(stage, scaled(stage.length * baseSteps), isMet);
      }
    }
  }

  /** Lenience helps only a plan so crowded that it leaves something out or breaks a preference. */
  private annealerFor({ isLenient }: Stage): Annealer | undefined {
    if (!isLenient) return this.annealer;
    const { board, weights, random } = this;
    if (board.costs.unplaced + board.costs.soft === 0) return undefined;
    return new Annealer(board, lenient(weights), random, weights);
  }
}

/** The search's own bound counts prized pieces several times, so it proves nothing about the plain count. */
function leastUnplacedWithoutPrizes({ model, spots }: Board, effort: number): number {
  const board = new Board(model);
  board.restore(spots);
  const relaxation = new Relaxation(board, 'unplaced');
  relaxation.tighten(Math.ceil(effort * PROGRAMMES.unplaced.boundRounds));
  return relaxation.bound;
}

/** Finds a plan, working on one part of the score after another. */
export function search(model: Model, options: SearchOptions = {}): SearchResult {
  const { effort = 1, seed = 0, prizePlaced = false } = options;
  const board = new Board(model, ({ home }) => prizePlaced && home !== NOWHERE);
  const searchEffort = effort * effortShareFor(board.pieces.length);
  const bounds = new Search(board, searchEffort, new Random(seed)).run();

  const { spots, costs, pieces } = board;
  const leastUnplaced =
    costs.unplaced > 0 && pieces.some(({ isPrized }) => isPrized)
      ? leastUnplacedWithoutPrizes(board, effort)
      : (bounds.get('unplaced') ?? 0);
  const hopeless = pieces.filter((piece) => !hasStarts(piece));
  return { spots, costs, leastUnplaced, hopeless: new Set(hopeless.map(({ index }) => index)) };
}
