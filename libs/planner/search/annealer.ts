import type { LocalMinute } from '#time/span';
import type { Option } from '../model/options';
import { BestPlan } from './best-plan';
import type { Board } from './board';
import { CheapestPath, type Stretch, wholeOf } from './cheapest-path';
import { type Costs, type Tier, worsening } from './costs';
import { Neighbourhood, withReviews } from './neighbourhood';
import type { Chain, Piece } from './pieces';
import { Prices } from './prices';
import type { Random } from './random';
import type { Stage } from './stages';
import { Surcharges } from './surcharges';

/** The share of steps that start from a piece that adds to the tier, and the draws to find one. */
const FOCUSED_SHARE = 0.6;
const SEED_DRAWS = 12;
/** Keeps a sum's rounding error from ruling out a path that just meets the budget. */
const ROUNDING = 0.5;
/** The loss that a temperature of 1 stands for, where losses are in minutes. */
const LOSS_UNIT_MINUTES = 30;

interface Lifted {
  piece: Piece;
  option: Option | undefined;
  start: LocalMinute;
}

function addsTo(tier: Tier, piece: Piece): boolean {
  const { option } = piece;
  if (!option) return true;
  switch (tier) {
    case 'lost':
      return false;
    case 'soft':
      return (
        option.breaks > 0 || piece.quotas.some((one) => one.isSoft && one.roomOn(option.day) < 0)
      );
    case 'moved':
      return !piece.isAtHome;
    case 'shape':
      return option.day !== piece.idealDay;
  }
}

/** Improves a board by lifting a few stretches and putting them back, for the worse too while it is hot. */
export class Annealer {
  private readonly surcharges: Surcharges;
  private readonly prices: Prices;
  private readonly paths: CheapestPath;
  private readonly neighbourhood: Neighbourhood;
  private readonly lossUnit: number;

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
    private readonly random: Random,
    /** The weights that choose the best plan, if they are not those that steps are taken by. */
    private readonly standard = weights,
  ) {
    this.surcharges = new Surcharges(weights, random);
    this.prices = new Prices(board, weights, this.surcharges);
    this.paths = new CheapestPath(board, this.prices);
    this.neighbourhood = new Neighbourhood(board, random);
    this.lossUnit = board.pieces.every(({ item }) => item.sections) ? 1 : LOSS_UNIT_MINUTES;
  }

  /** Lifts the stretches together with their reviews, and puts them back in this order unless that is worse. */
  replace(stretches: readonly Stretch[]): void {
    this.surcharges.calm();
    this.rebuild(withReviews(stretches, Infinity), 0);
  }

  /** Gives each stretch its best places among the others as they are. */
  polish(stretches: readonly Stretch[]): void {
    this.surcharges.calm();
    for (const stretch of stretches) this.rebuild(withReviews([stretch], 1), 0);
  }

  /** Places the chains anew on a board that may have orphans, and leaves it with none. */
  mend(chains: readonly Chain[]): void {
    const { board } = this;
    this.surcharges.calm();
    for (const chain of chains) {
      for (const piece of chain.pieces) board.lift(piece);
      this.paths.place(wholeOf(chain), Infinity);
    }
    board.liftOrphans();
  }

  /** Cools from hot to cold on the scale of one tier, and ends on the best plan that it saw. */
  anneal(stage: Stage, steps: number, seeds: readonly Piece[], isGoodEnough: () => boolean): void {
    const { tier, hot, cold } = stage;
    const unit = this.weights[tier] * (tier === 'lost' ? this.lossUnit : 1);
    const best = new BestPlan(this.board, this.standard);

    for (let step = 0, isDone = isGoodEnough(); step < steps && !isDone; step++) {
      const temperature = unit * hot * (cold / hot) ** (step / steps);
      if (!this.step(stage, temperature, seeds) || !best.isBeaten) continue;
      // At a count's temperature shape drifts freely, so only the part that gained is worth having.
      if (tier === 'shape') best.keep();
      else best.absorb();
      isDone = isGoodEnough();
    }
    best.restore();
  }

  private step(stage: Stage, temperature: number, seeds: readonly Piece[]): boolean {
    const { random, neighbourhood } = this;
    const seed = this.seedFor(stage.tier, seeds);
    if (!seed) return false;

    const centre = neighbourhood.dayNear(seed);
    this.surcharges.redraw(centre, stage, temperature);
    const tolerance = -temperature * Math.log(1 - random.next());
    return this.rebuild(neighbourhood.around(seed, centre, stage), tolerance);
  }

  /** Any of the seeds, but more often one that adds to the tier. */
  private seedFor(tier: Tier, seeds: readonly Piece[]): Piece | undefined {
    let seed = this.random.pick(seeds);
    const draws = this.random.chance(FOCUSED_SHARE) ? SEED_DRAWS : 1;
    for (let draw = 1; seed && draw < draws && !addsTo(tier, seed); draw++) {
      seed = this.random.pick(seeds);
    }
    while (seed?.needsLeader && !seed.leader?.option) seed = seed.leader;
    return seed;
  }

  /** Keeps the result unless it is worse by more than `tolerance`, and says whether it did. */
  private rebuild(stretches: readonly Stretch[], tolerance: number): boolean {
    const { board, weights, prices } = this;
    const before = { ...board.costs };
    const lifted: Lifted[] = [];
    // The most that the pieces which are still off the board could save.
    let hope = 0;
    for (const { chain, firstRank, lastRank } of stretches) {
      for (let rank = firstRank, piece; rank <= lastRank && (piece = chain.pieces[rank]); rank++) {
        lifted.push({ piece, option: piece.option, start: piece.start });
        board.lift(piece);
        prices.claimHome(piece);
        hope += prices.mostSavedBy(piece);
      }
    }

    for (const stretch of stretches) {
      const { chain, firstRank, lastRank } = stretch;
      const room = tolerance + ROUNDING - worsening(before, board.costs, weights);
      const isHopeless = room + hope < 0;
      for (let rank = firstRank, piece; rank <= lastRank && (piece = chain.pieces[rank]); rank++) {
        prices.releaseHome(piece);
        hope -= prices.mostSavedBy(piece);
      }
      const allowance = this.surcharges.allowanceFor(lastRank - firstRank + 1);
      if (!isHopeless) this.paths.place(stretch, room + hope + allowance);
    }
    if (board.orphans === 0 && worsening(before, board.costs, weights) <= tolerance) return true;

    for (const { piece } of lifted) board.lift(piece);
    for (const { piece, option, start } of lifted) if (option) board.put(piece, option, start);
    return false;
  }
}
