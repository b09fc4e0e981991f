import { dayOf, NOWHERE } from '../spot';
import type { Exchange } from './exchange';
import type { Chain } from './piece';

/** By rank, the days on which the pieces of one chain look for a place. */
export class Windows {
  readonly firstDays: Int16Array;
  readonly lastDays: Int16Array;

  constructor(pieceCount: number) {
    this.firstDays = new Int16Array(pieceCount);
    this.lastDays = new Int16Array(pieceCount);
  }

  /** Within `reach` days of each piece's booking, or of its neighbours' if it has none. */
  openAround({ pieces }: Chain, exchange: Exchange, reach: number): void {
    let earlier = -Infinity;
    for (const piece of pieces) {
      const spot = exchange.spotOf(piece);
      if (spot !== NOWHERE) earlier = dayOf(spot);
      this.firstDays[piece.rank] = Math.max(piece.firstDay, earlier - reach);
    }

    let later = Infinity;
    for (const piece of pieces.toReversed()) {
      const spot = exchange.spotOf(piece);
      if (spot !== NOWHERE) later = dayOf(spot);
      this.lastDays[piece.rank] = Math.min(piece.lastDay, later + reach);
    }
  }
}
