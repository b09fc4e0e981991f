import { dayOf, NOWHERE, SPOTS_PER_DAY } from '../spot';
import type { Board } from './board';
import type { Chain, Piece } from './piece';
import type { Random } from './random';
import { spotAfter, spotBefore, type Stretch } from './stretch';
import { P } from './tune';

const MAX_STRETCH_LENGTH = 40;
const PROBES_PER_CHAIN = 3;

/** Chooses what one step takes off the board: the pieces of a few chains around one day. */
export class Ruin {
  private wide = false;
  constructor(
    private readonly board: Board,
    private readonly random: Random,
  ) {}

  /** The seed's stretch comes first. */
  centre = 0;
  around(seed: Piece, isWhole: boolean): Stretch[] {
    this.wide = isWhole;
    const { random } = this;
    const centre = this.dayNear(seed);
    this.centre = centre;
    const radius = random.below(P.R + 1) * (random.chance(P.LONG) ? 3 : 1);
    const firstDay = Math.max(0, centre - random.between(0, radius));
    const lastDay = Math.min(this.board.taken.length - 1, centre + random.between(0, radius));

    const stretches = [this.stretchAround(seed, firstDay, lastDay)];
    let room = random.between(1, P.K);
    for (let probes = PROBES_PER_CHAIN * P.K; probes > 0 && room > 0; probes--) {
      const piece = this.pieceOn(random.between(firstDay, lastDay));
      if (!piece || stretches.some(({ chain }) => chain === piece.chain)) continue;
      stretches.push(this.stretchAround(piece, firstDay, lastDay));
      room -= piece.chain.pieces.length > 1 ? 1 : 1 / 3;
    }
    return stretches;
  }

  /** Where the piece is, where it would like to be, or anywhere that its order allows. */
  private dayNear(piece: Piece): number {
    const { board, random } = this;
    const spot = board.spotOf(piece);
    if (spot !== NOWHERE && random.chance(0.5)) return dayOf(spot);
    if (random.chance(0.5))
      return Math.min(Math.max(piece.idealDay, piece.firstDay), piece.lastDay);
    const first = Math.max(piece.firstDay, dayOf(spotBefore(board, piece.chain, piece.rank)));
    const last = Math.min(piece.lastDay, dayOf(spotAfter(board, piece.chain, piece.rank)));
    return first <= last && random.chance(0.7)
      ? random.between(first, last)
      : random.between(piece.firstDay, piece.lastDay);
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

  private stretchAround(piece: Piece, firstDay: number, lastDay: number): Stretch {
    const { chain, rank } = piece;
    const firstRank = this.reach(chain, rank, -1, firstDay);
    const lastRank = this.reach(chain, rank, 1, lastDay);
    const stretch = { chain, firstRank, lastRank, firstDay, lastDay };
    for (let member = firstRank; member <= lastRank; member++) {
      const day = this.dayAt(chain, member);
      if (day === NOWHERE) continue;
      stretch.firstDay = Math.min(stretch.firstDay, day);
      stretch.lastDay = Math.max(stretch.lastDay, day);
    }
    stretch.firstDay -= this.wide ? P.WP : P.PAD;
    stretch.lastDay += this.wide ? P.WP : P.PAD;
    return stretch;
  }

  /** Walks along a chain until past a day, and then a few pieces more, which can make way. */
  private reach(chain: Chain, from: number, step: number, edgeDay: number): number {
    let margin = this.random.between(0, this.wide ? P.WM : P.M);
    let unplaced = this.wide ? P.WM : P.UN;
    let rank = from;
    while (Math.abs(rank - from) < MAX_STRETCH_LENGTH / 2 && chain.pieces[rank + step]) {
      const day = this.dayAt(chain, rank + step);
      if (day === NOWHERE ? unplaced-- <= 0 : (day - edgeDay) * step > 0 && margin-- <= 0) break;
      rank += step;
    }
    return rank;
  }

  private dayAt({ pieces }: Chain, rank: number): number {
    const piece = pieces[rank];
    return piece ? dayOf(this.board.spotOf(piece)) : NOWHERE;
  }
}
