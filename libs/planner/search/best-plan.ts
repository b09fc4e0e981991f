import { groupBy } from '#collections';
import type { LocalMinute } from '#time/span';
import type { Board, Starts } from './board';
import { type Costs, worsening } from './costs';
import { NOWHERE, type Piece } from './pieces';

/** The pieces whose places differ, in groups that share no day and do not overtake each other. */
function differences(board: Board, other: Starts): Piece[][] {
  const parents = board.days.map((_, day) => day);
  const groupOf = (start: LocalMinute): number => {
    const own = board.model.dayOf(start);
    let day = own;
    while (parents[day] !== day) day = parents[day] ?? 0;
    parents[own] = day;
    return day;
  };
  const join = (a: LocalMinute, b: LocalMinute): void => {
    if (a !== NOWHERE && b !== NOWHERE) parents[groupOf(a)] = groupOf(b);
  };
  const theirsOf = ({ item }: Piece): LocalMinute => other[item.index] ?? NOWHERE;

  for (const { pieces } of board.chains) {
    let [ourLast, theirLast] = [NOWHERE, NOWHERE];
    for (const piece of pieces) {
      const [ours, theirs] = [piece.start, theirsOf(piece)];
      join(ours, theirs);
      if (ourLast > theirs) join(ourLast, theirs);
      if (theirLast > ours) join(theirLast, ours);
      ourLast = Math.max(ourLast, ours);
      theirLast = Math.max(theirLast, theirs);
    }
  }
  const differing = board.pieces.filter((piece) => piece.start !== theirsOf(piece));
  return [
    ...groupBy(differing, (piece) => groupOf(Math.max(piece.start, theirsOf(piece)))).values(),
  ];
}

/** Takes over each part of another plan that makes the board's better, even if the whole is worse. */
export function adoptBetterParts(board: Board, other: Starts, weights: Costs): void {
  for (const pieces of differences(board, other)) {
    const before = { ...board.costs };
    const ours = pieces.map((piece) => ({ piece, option: piece.option, start: piece.start }));
    for (const piece of pieces) board.lift(piece);
    for (const piece of pieces) board.tryPut(piece, other[piece.item.index] ?? NOWHERE);
    if (board.orphans === 0 && worsening(before, board.costs, weights) <= 0) continue;

    for (const piece of pieces) board.lift(piece);
    for (const { piece, option, start } of ours) if (option) board.put(piece, option, start);
  }
}

/** The best plan that a board has held, starting with its present one. */
export class BestPlan {
  private starts: Starts;
  private costs: Costs;

  constructor(
    private readonly board: Board,
    private readonly weights: Costs,
  ) {
    this.starts = board.starts();
    this.costs = { ...board.costs };
  }

  get isBeaten(): boolean {
    return worsening(this.costs, this.board.costs, this.weights) < 0;
  }

  keep(): void {
    for (const { item, start } of this.board.pieces) this.starts[item.index] = start;
    this.costs = { ...this.board.costs };
  }

  /** Keeps the better parts of the board's plan, and leaves the result on the board. */
  absorb(): void {
    const { board, weights } = this;
    const other = { starts: board.starts(), costs: { ...board.costs }, orphans: board.orphans };
    this.restore();
    adoptBetterParts(board, other.starts, weights);
    // Parts that depend on each other can be better together than one by one.
    if (other.orphans === 0 && worsening(board.costs, other.costs, weights) < 0) {
      board.restore(other.starts);
    }
    this.keep();
  }

  restore(): void {
    this.board.restore(this.starts);
  }
}
