import { groupBy } from '#collections';
import { Congestion } from '../bound/congestion';
import { keepsToBells, LowerBound } from '../bound/lower-bound';
import type { Model } from '../model/model';
import { Annealer } from './annealer';
import { Board, type Starts } from './board';
import { type Stretch, stretchAround, wholeOf } from './cheapest-path';
import { type Costs, lenient, PRIORITIES, type Tier, TIERS, weightsFor } from './costs';
import { chooseHours } from './hours';
import { type Chain, NOWHERE, type Piece } from './pieces';
import { Random } from './random';
import { baseStepsFor, PLACING, STAGES } from './stages';

/**
 * With a lower bound, each pass does a share of the work, and most problems meet it in a short one.
 * The last looks at its own tier alone, since a gain there outweighs all that comes later.
 */
const PASSES = [
  { share: 1 / 32, foresight: 0.05 },
  { share: 1 / 6, foresight: 0.05 },
  { share: 1, foresight: 0 },
] as const;
/** The share of the work for items in minutes, whose costs are smooth and settle sooner. */
const UNBOUNDED_SHARE = 0.75;
const FULL_EFFORT_PIECES = 100;
/** In a large problem, the second half of the work costs seconds and buys only a little shape. */
const LEAST_EFFORT_SHARE = 0.5;

export interface SearchOptions {
  /** Multiplies the number of steps. */
  effort: number;
  seed: number;
  /** Rather leave several new items without a place than take one placed item off the plan. */
  prizePlaced: boolean;
}

export interface SearchResult {
  board: Board;
  /** Proved: no plan leaves fewer items without a place. */
  leastUnplaced: number;
}

/** The more important first, and then the earliest deadline. */
function byUrgency(a: Chain, b: Chain): number {
  const rankOf = ({ pieces }: Chain): number =>
    PRIORITIES.indexOf(pieces[0]?.item.goal.priority ?? 'normal');
  return rankOf(b) - rankOf(a) || a.lastDay - b.lastDay;
}

function stretchesAround(pieces: readonly Piece[]): Stretch[] {
  return [...groupBy(pieces, ({ chain }) => chain)]
    .sort(([a], [b]) => byUrgency(a, b))
    .map(([chain, own]) => stretchAround(own, chain));
}

function wholeChainsOf(pieces: readonly Piece[]): Stretch[] {
  return [...new Set(pieces.map(({ chain }) => chain))].sort(byUrgency).map(wholeOf);
}

/** What the pieces would cost if none were in another's way. */
function costAlone(tier: Tier, pieces: readonly Piece[]): number {
  const costOf = (piece: Piece): number => {
    if (tier === 'lost') return piece.isHopeless ? piece.loss : 0;
    if (tier !== 'moved' || piece.homeOption) return 0;
    const [earliest] = piece.options[piece.firstDay] ?? [];
    return earliest
      ? piece.strainAt(earliest.first, earliest.minutes)
      : Number(piece.home !== NOWHERE);
  };
  return pieces.reduce((sum, piece) => sum + costOf(piece), 0);
}

class Search {
  private readonly weights: Costs;
  private readonly annealer: Annealer;

  constructor(
    private readonly board: Board,
    private readonly effort: number,
    private readonly random: Random,
  ) {
    this.weights = weightsFor(board.model);
    this.annealer = new Annealer(board, this.weights, random);
  }

  /** Leaves its plan on the board. Gives the bound on what is lost, if one was needed. */
  run(): LowerBound | undefined {
    const { board, annealer } = this;
    this.startFromHomes();

    const bounds = new Map<Tier, LowerBound>();
    let previous: LowerBound | undefined;
    for (const tier of TIERS) {
      if (board.costs[tier] === 0 || this.troubled().length === 0) continue;
      if (keepsToBells(board)) {
        previous = new LowerBound(board, tier, previous);
        bounds.set(tier, previous);
        this.closeGap(previous);
      } else {
        const least = costAlone(tier, board.pieces);
        // A piece that has only one day changes no shape by itself.
        const seeds = this.troubled().filter(
          (one) => tier !== 'shape' || one.firstDay < one.lastDay,
        );
        this.anneal(tier, UNBOUNDED_SHARE, seeds, () => board.costs[tier] <= least);
      }
    }
    annealer.polish(this.troubledStretches());
    chooseHours(board);
    return bounds.get('lost');
  }

  /** The pieces that could be better off. The others need move only to make way for these. */
  private troubled(): Piece[] {
    return this.board.pieces.filter(({ isHopeless, isAtHome, option, quotas }) => {
      if (!option || !isAtHome) return !isHopeless;
      return option.breaks > 0 || quotas.some((one) => one.isSoft && one.roomOn(option.day) < 0);
    });
  }

  private troubledStretches(): Stretch[] {
    return stretchesAround(this.troubled());
  }

  private startFromHomes(): void {
    const { board, annealer } = this;
    board.putAtHome();
    board.liftOrphans();
    annealer.replace(this.troubledStretches());
    // What is still left out may need all of its chain to shift.
    annealer.polish(wholeChainsOf(this.troubled().filter(({ option }) => !option)));
  }

  /** Works on one tier from below and from above, until the two meet or the passes end. */
  private closeGap(bound: LowerBound): void {
    const { board, weights, random, annealer } = this;
    const congestion = new Congestion(board, weights, random, annealer);
    const seeds = board.pieces.filter(({ isHopeless }) => !isHopeless);
    for (const { share, foresight } of PASSES) {
      const effort = this.effortFor(seeds) * share;
      bound.tighten(effort);
      if (bound.isMet) return;
      congestion.resolve(bound, effort, foresight);
      this.anneal(bound.tier, share, seeds, () => bound.isMet);
    }
  }

  private effortFor(seeds: readonly Piece[]): number {
    const share = Math.min(1, Math.max(LEAST_EFFORT_SHARE, FULL_EFFORT_PIECES / seeds.length));
    return this.effort * share;
  }

  private anneal(tier: Tier, share: number, seeds: readonly Piece[], isMet: () => boolean): void {
    const { board, weights, random } = this;
    const steps = this.effortFor(seeds) * share * baseStepsFor(seeds.length);
    for (const stage of STAGES[tier]) {
      // Lenience helps only a plan so crowded that it leaves something out or breaks a preference.
      const isCrowded = board.costs.lost > costAlone('lost', board.pieces) || board.costs.soft > 0;
      if (stage.isLenient && !isCrowded) continue;
      const annealer = stage.isLenient
        ? new Annealer(board, lenient(weights), random, weights)
        : this.annealer;
      annealer.anneal(stage, Math.ceil(stage.length * steps), seeds, isMet);
    }
  }
}

/** A bound on what is lost proves nothing about the plain count, unless every item counts as one. */
function leastUnplacedOf(board: Board, bound: LowerBound | undefined, effort: number): number {
  const hopeless = board.pieces.filter(({ isHopeless }) => isHopeless).length;
  if (!bound) return hopeless;
  if (board.pieces.every(({ loss }) => loss === 1)) return bound.value;

  const plain = new Board(board.model);
  if (plain.pieces.some(({ loss }) => loss !== 1)) return hopeless;
  plain.restore(board.starts());
  const plainBound = new LowerBound(plain, 'lost');
  plainBound.tighten(effort);
  return plainBound.value;
}

/** Finds a plan, working on one part of the score after another. */
export function search(model: Model, { effort, seed, prizePlaced }: SearchOptions): SearchResult {
  const board = new Board(model, ({ home, review }) => prizePlaced && !!home && !review);
  const bound = new Search(board, effort, new Random(seed)).run();
  return {
    board,
    leastUnplaced: leastUnplacedOf(board, board.costs.lost > 0 ? bound : undefined, effort),
  };
}

/** Solves a looser problem from a plan in hand. Gives the items, by index, that it adds without losing any. */
export function squeezeIn(looser: Model, starts: Starts, steps: number): number[] {
  const board = new Board(looser, ({ index }) => starts[index] !== NOWHERE);
  board.restore(starts);
  const waiting = board.pieces.filter(({ option, isHopeless }) => !option && !isHopeless);
  const gained = (): number[] =>
    board.pieces.some(({ item, option }) => !option && starts[item.index] !== NOWHERE)
      ? []
      : waiting.filter(({ option }) => option).map(({ item }) => item.index);

  const annealer = new Annealer(board, weightsFor(looser), new Random(0));
  annealer.polish(wholeChainsOf(waiting));
  const polished = gained();
  annealer.anneal(PLACING, steps, waiting, () => waiting.every(({ option }) => option));
  const annealed = gained();
  return annealed.length > polished.length ? annealed : polished;
}
