import { dayOf, NOWHERE, SPOTS_PER_DAY } from '../spot';
import type { Board } from './board';
import type { Chain, Piece } from './piece';
import type { Random } from './random';
import { spotAfter, spotBefore, type Stretch } from './stretch';
import type { Stage } from './stages';

const MAX_STRETCH_LENGTH = 40;
/** How many chains are lifted beside the seed's, and how many draws may be spent on finding them. */
const MAX_OTHER_CHAINS = 3;
const MAX_PROBES = 9;
/** A chain of one piece is quick to put back, so it counts as only part of one. */
const LONE_PIECE_SHARE = 1 / 3;
/** Some ruins span several times the usual days. */
const LONG = { share: 0.1, factor: 3 };

/** How far a stretch goes past the ruined days. */
interface Breadth {
  /** The most pieces at each end: placed ones, which can make way, and unplaced ones. */
  placed: number;
  unplaced: number;
  /** The days at each end that its pieces may spread to. */
  days: number;
}
const NARROW: Breadth = { placed: 2, unplaced: 3, days: 3 };
const WIDE: Breadth = { placed: 20, unplaced: 20, days: 14 };

/** Two pieces with no day in common are never in each other's way. */
function canMeet({ pieces }: Chain, rank: number, otherRank: number): boolean {
  const [piece, other] = [pieces[rank], pieces[otherRank]];
  if (!piece || !other) return false;
  return piece.firstDay <= other.lastDay && other.firstDay <= piece.lastDay;
}

/** Chooses what one step takes off the board: the pieces of a few chains around one day. */
export class Ruin {
  constructor(
    private readonly board: Board,
    private readonly random: Random,
  ) {}

  /** Where the piece is, where it would like to be, or anywhere that its order allows. */
  dayNear(piece: Piece): number {
    const { board, random } = this;
    const spot = board.spotOf(piece);
    if (spot !== NOWHERE && random.chance(0.5)) return dayOf(spot);
    if (random.chance(0.5)) {
      return Math.min(Math.max(piece.idealDay, piece.firstDay), piece.lastDay);
    }
    const first = Math.max(piece.firstDay, dayOf(spotBefore(board, piece.chain, piece.rank)));
    const last = Math.min(piece.lastDay, dayOf(spotAfter(board, piece.chain, piece.rank)));
    return first <= last && random.chance(0.7)
      ? random.between(first, last)
      : random.between(piece.firstDay, piece.lastDay);
  }

  /** The seed's stretch comes first. */
  around(seed: Piece, centre: number, stage: Stage): Stretch[] {
    const { random } = this;
    const breadth = random.chance(stage.wideShare) ? WIDE : NARROW;
    const radius = random.between(0, stage.radius) * (random.chance(LONG.share) ? LONG.factor : 1);
    const firstDay = Math.max(0, centre - random.between(0, radius));
    const lastDay = Math.min(this.board.taken.length - 1, centre + random.between(0, radius));

    const stretches = [this.stretchAround(seed, firstDay, lastDay, breadth)];
    let room = random.between(1, MAX_OTHER_CHAINS);
    for (let probes = 0; probes < MAX_PROBES && room > 0; probes++) {
      const piece = this.pieceOn(random.between(firstDay, lastDay));
      if (!piece || stretches.some(({ chain }) => chain === piece.chain)) continue;
      stretches.push(this.stretchAround(piece, firstDay, lastDay, breadth));
      room -= piece.chain.pieces.length > 1 ? 1 : LONE_PIECE_SHARE;
    }
    return stretches;
  }

  private pieceOn(day: number): Piece | undefined {
    let chosen: Piece | undefined;
    let seen = 0;
    for (let spot = day * SPOTS_PER_DAY; spot < (day + 1) * SPOTS_PER_DAY; spot++) {
      const piece = this.board.starters[spot];
      if (piece && this.random.below(++seen) === 0) chosen = piece;
    }
    return chosen;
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
      const day = this.dayAt(chain, member);
      if (day === NOWHERE) continue;
      stretch.firstDay = Math.min(stretch.firstDay, day);
      stretch.lastDay = Math.max(stretch.lastDay, day);
    }
    stretch.firstDay -= breadth.days;
    stretch.lastDay += breadth.days;
    return stretch;
  }

  /** Walks along a chain until past a day, and then as far as the breadth allows. */
  private reach(
    chain: Chain,
    from: number,
    step: number,
    edgeDay: number,
    breadth: Breadth,
  ): number {
    let margin = this.random.between(0, breadth.placed);
    let { unplaced } = breadth;
    let rank = from;
    while (Math.abs(rank - from) < MAX_STRETCH_LENGTH / 2 && chain.pieces[rank + step]) {
      const day = this.dayAt(chain, rank + step);
      const isPastEdge = day !== NOWHERE && (day - edgeDay) * step > 0;
      if (day === NOWHERE && unplaced-- <= 0) break;
      if (isPastEdge && (margin-- <= 0 || !canMeet(chain, rank, rank + step))) break;
      rank += step;
    }
    return rank;
  }

  private dayAt({ pieces }: Chain, rank: number): number {
    const piece = pieces[rank];
    return piece ? dayOf(this.board.spotOf(piece)) : NOWHERE;
  }
}
