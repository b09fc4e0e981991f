import { groupBy } from '#collections';
import { dayOf, NOWHERE, type Spot } from '../spot';
import type { Board } from './board';
import { type Costs, worsening } from './costs';
import type { Piece } from './piece';
import { spotAfter, spotBefore } from './stretch';

/** Days in groups that can be joined. */
class DayGroups {
  private readonly parents: Int16Array;

  constructor(dayCount: number) {
    this.parents = new Int16Array(dayCount).map((_, day) => day);
  }

  groupOf(spot: Spot): number {
    let day = dayOf(spot);
    while (this.parents[day] !== day) day = this.parents[day] ?? 0;
    this.parents[dayOf(spot)] = day;
    return day;
  }

  join(spot: Spot, other: Spot): void {
    if (spot !== NOWHERE && other !== NOWHERE)
      this.parents[this.groupOf(spot)] = this.groupOf(other);
  }
}

/** The pieces whose places differ, in groups that share no day and do not overtake each other. */
function differences(board: Board, donor: ArrayLike<Spot>): Piece[][] {
  const days = new DayGroups(board.taken.length);
  const theirsOf = ({ index }: Piece): Spot => donor[index] ?? NOWHERE;
  for (const { pieces } of board.chains) {
    let [ourLast, theirLast] = [NOWHERE, NOWHERE];
    for (const piece of pieces) {
      const [ours, theirs] = [board.spotOf(piece), theirsOf(piece)];
      days.join(ours, theirs);
      if (ourLast > theirs) days.join(ourLast, theirs);
      if (theirLast > ours) days.join(theirLast, ours);
      ourLast = Math.max(ourLast, ours);
      theirLast = Math.max(theirLast, theirs);
    }
  }
  const differing = board.pieces.filter((piece) => board.spotOf(piece) !== theirsOf(piece));
  const groupOf = (piece: Piece): number =>
    days.groupOf(Math.max(board.spotOf(piece), theirsOf(piece)));
  return [...groupBy(differing, groupOf).values()];
}

function fits(board: Board, piece: Piece, spot: Spot): boolean {
  const { chain, rank } = piece;
  return (
    board.admits(piece, spot) &&
    spotBefore(board, chain, rank) <= spot &&
    spot < spotAfter(board, chain, rank)
  );
}

/** Takes over each part of another plan that makes the board's better, even if the whole is worse. */
export function graft(board: Board, donor: ArrayLike<Spot>, weights: Costs): void {
  for (const pieces of differences(board, donor)) {
    const before = { ...board.costs };
    const ours = pieces.map((piece) => board.spotOf(piece));
    for (const piece of pieces) board.lift(piece);
    for (const piece of pieces) {
      const spot = donor[piece.index] ?? NOWHERE;
      if (spot !== NOWHERE && fits(board, piece, spot)) board.put(piece, spot);
    }
    if (worsening(before, board.costs, weights) <= 0) continue;

    for (const piece of pieces) board.lift(piece);
    pieces.forEach((piece, index) => board.put(piece, ours[index] ?? NOWHERE));
  }
}
