import { NOWHERE, type Spot, spotAt } from '../spot';
import type { Board } from './board';
import type { Chain } from './piece';

/** Consecutive pieces of a chain, and the days on which they may be put. All ends are included. */
export interface Stretch {
  chain: Chain;
  firstRank: number;
  lastRank: number;
  firstDay: number;
  lastDay: number;
}

export function wholeOf(chain: Chain, board: Board): Stretch {
  const lastRank = chain.pieces.length - 1;
  return { chain, firstRank: 0, lastRank, firstDay: 0, lastDay: board.taken.length - 1 };
}

/** The spot of the nearest placed piece before a rank, or the term's start. */
export function spotBefore(board: Board, { pieces }: Chain, rank: number): Spot {
  for (let earlier = rank - 1; earlier >= 0; earlier--) {
    const piece = pieces[earlier];
    if (piece && board.spotOf(piece) !== NOWHERE) return board.spotOf(piece);
  }
  return 0;
}

/** The spot of the nearest placed piece after a rank, or the term's end. */
export function spotAfter(board: Board, { pieces }: Chain, rank: number): Spot {
  for (let later = rank + 1; later < pieces.length; later++) {
    const piece = pieces[later];
    if (piece && board.spotOf(piece) !== NOWHERE) return board.spotOf(piece);
  }
  return spotAt(board.taken.length, 0);
}
