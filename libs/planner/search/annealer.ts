import { dayOf, NOWHERE } from '../spot';
import type { Board } from './board';
import { copyCosts, type Costs, worsening } from './costs';
import type { Piece } from './piece';
import type { Random } from './random';
import { Rebuilder } from './rebuilder';
import { Ruin } from './ruin';
import { wholeOf } from './stretch';
import { P } from './tune';

/** The parts of the score, in the order in which they are worked on. */
export const TIERS = ['unplaced', 'soft', 'moved', 'shape'] as const;
export type Tier = (typeof TIERS)[number];

const SEED_DRAWS = 12;

/** Improves a board by ruin and rebuild, accepting some steps for the worse while it is hot. */
export class Annealer {
  steps = 0;
  private readonly rebuilder: Rebuilder;
  private readonly ruin: Ruin;
  private readonly seeds: Piece[];

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
    private readonly random: Random,
  ) {
    this.rebuilder = new Rebuilder(board, weights, random);
    this.ruin = new Ruin(board, random);
    this.seeds = board.pieces.filter(({ firstDay, lastDay }) => firstDay <= lastDay);
  }

  /** Threads every chain afresh, those that end first going first. */
  build(): void {
    const chains = this.board.chains.toSorted((a, b) => a.lastDay - b.lastDay);
    this.rebuilder.prices.claimSurcharge = this.weights.moved;
    this.rebuilder.rebuild(
      chains.map((chain) => wholeOf(chain, this.board)),
      0,
    );
  }

  /** Gives each chain its best places among the others as they are, ties included. */
  polish(chains = this.board.chains): void {
    this.rebuilder.prices.reblur(0, 0);
    this.rebuilder.prices.hillHeight = 0;
    this.rebuilder.prices.claimSurcharge = 0;
    for (const chain of chains) this.rebuilder.rebuild([wholeOf(chain, this.board)], 0);
  }

  /** Cools from hot to cold on the scale of one tier, and ends on the best plan that it saw. */
  anneal(
    tier: Tier,
    steps: number,
    isGoodEnough: () => boolean,
    judge = this.weights,
    heat?: number[],
  ): void {
    const { board, weights } = this;
    const [hot, cold] = heat ?? (tier === 'shape' ? [P.SH, P.SL] : [P.TH, P.TL]);
    const bestSpots = board.spots.slice();
    const best = { ...board.costs };

    for (let step = 0; step < steps && !isGoodEnough(); step++) {
      const temperature = weights[tier] * hot * (cold / hot) ** (step / steps);
      if (this.step(tier, temperature) && worsening(best, board.costs, judge) < 0) {
        bestSpots.set(board.spots);
        copyCosts(board.costs, best);
      }
    }
    board.restore(bestSpots);
  }

  private step(tier: Tier, temperature: number): boolean {
    const { random, rebuilder, weights } = this;
    const seed = this.seedFor(tier);
    if (!seed) return false;
    this.steps++;

    const stretches = this.ruin.around(seed, random.chance(tier === 'shape' ? P.WS : P.WHOLE));
    const { prices } = rebuilder;
    prices.hillDay = this.ruin.centre;
    prices.hillSlope = random.chance(tier === 'shape' ? P.HS : P.HILL)
      ? random.next() * (tier === 'shape' ? P.SS : P.SLOPE)
      : 0;
    prices.hillHeight = prices.hillSlope * P.HW * random.next();
    if (random.chance(P.ALL)) random.shuffle(stretches);
    const scale =
      tier === 'shape' ? temperature : random.chance(P.WILD) ? temperature * (P.WX ?? 3) : P.UB;
    rebuilder.prices.reblur(P.BLUR * scale * random.next() * 2, P.SB * scale);
    rebuilder.prices.claimSurcharge = P.CLAIM * weights.moved * random.next();
    return rebuilder.rebuild(stretches, -temperature * Math.log(1 - random.next()));
  }

  /** Any piece, but more often one that adds to the tier. */
  private seedFor(tier: Tier): Piece | undefined {
    let seed = this.random.pick(this.seeds);
    if (!this.random.chance(P.FOCUS)) return seed;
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
