import type { Board } from './board';
import { type Stretch, wholeOf } from './cheapest-path';
import { type Chain, type Piece, placedBeside } from './pieces';
import type { Random } from './random';
import type { Stage } from './stages';

const MAX_STRETCH_LENGTH = 40;
/** How many chains are lifted beside the seed's, and how many draws may be spent on finding them. */
const MAX_OTHER_CHAINS = 3;
const MAX_PROBES = 9;
/** A chain of one piece is quick to put back, so it counts as only part of one. */
const LONE_PIECE_SHARE = 1 / 3;
/** Some steps span several times the usual days. */
const LONG = { share: 0.1, factor: 3 };
/** The share of steps that lift the reviews of what they lift, and the reviews of those. */
const WITH_REVIEWS = { next: 0.75, all: 0.4 };

/** How far a stretch goes past the chosen days. */
interface Breadth {
  /** The most pieces at each end: placed ones, which can make way, and unplaced ones. */
  placed: number;
  unplaced: number;
  /** The days at each end that its pieces may spread to. */
  days: number;
}
const NARROW: Breadth = { placed: 2, unplaced: 3, days: 3 };
const WIDE: Breadth = { placed: 20, unplaced: 20, days: 14 };

const isReview = ({ chain }: Stretch): boolean => chain.pieces[0]?.item.review !== undefined;

/** Adds the reviews of the lifted pieces, so many deep, and puts each after what it reviews. */
export function withReviews(stretches: readonly Stretch[], depth: number): Stretch[] {
  const reviews = new Map(stretches.filter(isReview).map((one) => [one.chain, one]));
  const addReviewsOf = (stretch: Stretch, levels: number): void => {
    for (let rank = stretch.firstRank; rank <= stretch.lastRank; rank++) {
      for (const { item, chain, option } of stretch.chain.pieces[rank]?.followers ?? []) {
        if (!item.review || (option && levels <= 0)) continue;
        const own = wholeOf(chain);
        if (option) {
          const { isLast, idealDays } = item.review;
          const latest = stretch.lastDay + (isLast ? 1 : idealDays);
          const earliest = isLast ? option.day : stretch.firstDay + idealDays;
          own.firstDay = Math.min(option.day, earliest) - NARROW.days;
          own.lastDay = Math.max(option.day, latest) + NARROW.days;
        }
        reviews.set(chain, own);
        addReviewsOf(own, levels - 1);
      }
    }
  };
  for (const stretch of stretches) addReviewsOf(stretch, depth);
  const indexOf = ({ chain }: Stretch): number => chain.pieces[0]?.item.index ?? 0;
  const inOrder = [...reviews.values()].sort((a, b) => indexOf(a) - indexOf(b));
  return [...stretches.filter((one) => !isReview(one)), ...inOrder];
}

/** Chooses what one step takes off the board: the pieces of a few chains around one day. */
export class Neighbourhood {
  private readonly hasReviews: boolean;

  constructor(
    private readonly board: Board,
    private readonly random: Random,
  ) {
    this.hasReviews = board.pieces.some(({ item }) => item.review);
  }

  /** Where the piece is, where it would like to be, or anywhere that its order allows. */
  dayNear(piece: Piece): number {
    const { random } = this;
    const { option, chain, rank, idealDay, firstDay, lastDay } = piece;
    if (option && random.chance(0.5)) return option.day;
    if (random.chance(0.5)) return Math.min(Math.max(idealDay, firstDay), lastDay);

    const first = Math.max(firstDay, placedBeside(chain, rank, -1)?.option?.day ?? 0);
    const last = Math.min(lastDay, placedBeside(chain, rank, 1)?.option?.day ?? Infinity);
    return first <= last && random.chance(0.7)
      ? random.between(first, last)
      : random.between(firstDay, lastDay);
  }

  /** In the order in which they are to be put back. In half of the steps the seed's comes first. */
  around(seed: Piece, centre: number, stage: Stage): Stretch[] {
    const { random, board } = this;
    const breadth = random.chance(stage.wideShare) ? WIDE : NARROW;
    const radius = random.between(0, stage.radius) * (random.chance(LONG.share) ? LONG.factor : 1);
    const firstDay = Math.max(0, centre - random.between(0, radius));
    const lastDay = Math.min(board.days.length - 1, centre + random.between(0, radius));

    const stretches = [this.stretchAround(seed, firstDay, lastDay, breadth)];
    let room = random.between(1, MAX_OTHER_CHAINS);
    for (let probes = 0; probes < MAX_PROBES && room > 0; probes++) {
      const piece = random.pick(board.day(random.between(firstDay, lastDay)).pieces);
      if (!piece || stretches.some(({ chain }) => chain === piece.chain)) continue;
      stretches.push(this.stretchAround(piece, firstDay, lastDay, breadth));
      room -= piece.chain.pieces.length > 1 ? 1 : LONE_PIECE_SHARE;
    }
    if (random.chance(0.5)) random.shuffle(stretches);
    if (!this.hasReviews) return stretches;
    const draw = random.next();
    return withReviews(
      stretches,
      draw < WITH_REVIEWS.all ? Infinity : Number(draw < WITH_REVIEWS.next),
    );
  }

  private stretchAround(
    piece: Piece,
    firstDay: number,
    lastDay: number,
    breadth: Breadth,
  ): Stretch {
    const { chain, rank } = piece;
    const firstRank = this.reach(chain, rank, -1, firstDay, breadth);
    const lastRank = this.reach(chain, rank, 1, lastDay, breadth);
    const stretch = { chain, firstRank, lastRank, firstDay, lastDay };
    for (let member = firstRank; member <= lastRank; member++) {
      const day = chain.pieces[member]?.option?.day;
      if (day === undefined) continue;
      stretch.firstDay = Math.min(stretch.firstDay, day);
      stretch.lastDay = Math.max(stretch.lastDay, day);
    }
    stretch.firstDay -= breadth.days;
    stretch.lastDay += breadth.days;
    return stretch;
  }

  /** Walks along a chain until past a day, and then as far as the breadth allows. */
  private reach(
    { pieces }: Chain,
    from: number,
    step: 1 | -1,
    edgeDay: number,
    breadth: Breadth,
  ): number {
    let margin = this.random.between(0, breadth.placed);
    let { unplaced } = breadth;
    let rank = from;
    for (; Math.abs(rank - from) < MAX_STRETCH_LENGTH / 2 && rank + step >= 0; rank += step) {
      const [piece, next] = [pieces[rank], pieces[rank + step]];
      if (!piece || !next || (!next.option && unplaced-- <= 0)) break;
      const isPastEdge = next.option && (next.option.day - edgeDay) * step > 0;
      // Two pieces with no day in common are never in each other's way.
      const canMeet = piece.firstDay <= next.lastDay && next.firstDay <= piece.lastDay;
      if (isPastEdge && (margin-- <= 0 || !canMeet)) break;
    }
    return rank;
  }
}
