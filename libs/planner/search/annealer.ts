import { dayOf, NOWHERE } from '../spot';
import { BestPlan } from './best-plan';
import type { Board } from './board';
import type { Costs } from './costs';
import { type Chain, hasStarts, type Piece } from './piece';
import type { Random } from './random';
import { Rebuilder } from './rebuilder';
import { Ruin } from './ruin';
import { Steering } from './steering';
import { wholeOf } from './stretch';
import type { Stage } from './stages';
import type { Tier } from './tiers';

/** The share of steps that start from a piece that adds to the tier, and the draws to find one. */
const FOCUSED_SHARE = 0.6;
const SEED_DRAWS = 12;
/** The share of steps in which the seed's chain does not get first choice. */
const SHUFFLED_SHARE = 0.5;

/** Improves a board by ruin and rebuild, accepting some steps for the worse while it is hot. */
export class Annealer {
  private readonly steering: Steering;
  private readonly rebuilder: Rebuilder;
  private readonly ruin: Ruin;
  private readonly seeds: Piece[];

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
    private readonly random: Random,
    /** The weights that choose the best plan, if they are not those that steps are taken by. */
    private readonly standard = weights,
  ) {
    this.steering = new Steering(weights, random);
    this.rebuilder = new Rebuilder(board, weights, this.steering);
    this.ruin = new Ruin(board, random);
    this.seeds = board.pieces.filter(hasStarts);
  }

  /** Gives each chain its best places among the others as they are, ties included. */
  polish(chains: readonly Chain[] = this.board.chains): void {
    this.steering.calm();
    for (const chain of chains) this.rebuilder.rebuild([wholeOf(chain, this.board)], 0);
  }

  /** Cools from hot to cold on the scale of one tier, and ends on the best plan that it saw. */
  anneal(stage: Stage, steps: number, isGoodEnough: () => boolean): void {
    const { tier, hot, cold } = stage;
    let isDone = isGoodEnough();
    const best = new BestPlan(this.board, this.standard);

    for (let step = 0; step < steps && !isDone; step++) {
      const temperature = this.weights[tier] * hot * (cold / hot) ** (step / steps);
      if (!this.step(stage, temperature) || !best.isBeaten) continue;
      // At a count's temperature shape drifts freely, so only the part that gained is worth having.
      if (tier === 'shape') best.keep();
      else best.absorb();
      isDone = isGoodEnough();
    }
    best.restore();
  }

  private step(stage: Stage, temperature: number): boolean {
    const { random, rebuilder, ruin } = this;
    const seed = this.seedFor(stage.tier);
    if (!seed) return false;

    const centre = ruin.dayNear(seed);
    const stretches = ruin.around(seed, centre, stage);
    if (random.chance(SHUFFLED_SHARE)) random.shuffle(stretches);
    this.steering.redraw(centre, stage, temperature);
    return rebuilder.rebuild(stretches, -temperature * Math.log(1 - random.next()));
  }

  /** Any piece, but more often one that adds to the tier. */
  private seedFor(tier: Tier): Piece | undefined {
    let seed = this.random.pick(this.seeds);
    if (!this.random.chance(FOCUSED_SHARE)) return seed;
    for (let draws = 1; seed && draws < SEED_DRAWS && !this.addsTo(tier, seed); draws++) {
      seed = this.random.pick(this.seeds);
    }
    return seed;
  }

  private addsTo(tier: Tier, piece: Piece): boolean {
    const spot = this.board.spotOf(piece);
    if (spot === NOWHERE) return true;
    switch (tier) {
      case 'unplaced':
        return false;
      case 'soft':
        return (
          Boolean(piece.breaks[spot]) ||
          piece.tallies.some((tally) => tally.isSoft && tally.roomOn(dayOf(spot)) < 0)
        );
      case 'moved':
        return spot !== piece.home;
      case 'shape':
        return dayOf(spot) !== piece.idealDay;
    }
  }
}
