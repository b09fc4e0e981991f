import { MAX_SECTIONS_PER_DAY } from '#contracts/values';
import type { Option } from '../model/options';
import type { Board } from '../search/board';
import { type Costs, CROWDING_COST, EMBEDDING_COST, LATE_COST, NO_COSTS } from '../search/costs';
import { type Chain, needsPrevious, NOWHERE, type Piece } from '../search/pieces';
import { absenceOf } from '../search/prices';
import type { Random } from '../search/random';
import { type Bookings, cellAt } from './bookings';

/** Up to `size` is added to each day's price, by chance. */
interface Noise {
  size: number;
  random: Random;
}

/** Bookings for some pieces of a chain: the last of them, and the path before that. */
interface Path {
  previous: Path | undefined;
  piece: Piece | undefined;
  option: Option | undefined;
  /** The first cell that the next piece may take. */
  end: number;
  /** Relative to leaving the pieces out. */
  price: number;
}

const EMPTY: Path = { previous: undefined, piece: undefined, option: undefined, end: 0, price: 0 };
const IMPOSSIBLE: Path = {
  previous: undefined,
  piece: undefined,
  option: undefined,
  end: 0,
  price: Infinity,
};

/** Paths in the order in which they end, each cheaper than all before it. */
class Frontier {
  private readonly paths: Path[];
  cheapest: Path;

  constructor(first: Path) {
    this.paths = [first];
    this.cheapest = first;
  }

  /** The path must end no earlier than any other. */
  addIfCheaper(path: Path): void {
    if (path.price >= this.cheapest.price) return;
    if (path.end === this.cheapest.end) this.paths.pop();
    this.paths.push((this.cheapest = path));
  }

  /** Adds another's paths, from an index on and up to a cell. Gives the index of its next. */
  merge({ paths }: Frontier, from: number, until: number): number {
    let index = from;
    for (let path; index < paths.length && (path = paths[index]) && path.end <= until; index++) {
      this.addIfCheaper(path);
    }
    return index;
  }

  /** The index of the cheapest path that has ended by a cell, given one that has. */
  indexBy(cell: number, from: number): number {
    const { paths } = this;
    let index = from;
    while (index + 1 < paths.length && this.at(index + 1).end <= cell) index++;
    return index;
  }

  at(index: number): Path {
    return this.paths[index] ?? IMPOSSIBLE;
  }
}

/**
 * Books a chain the cheapest sections that keep its order, at the present quotes and whoever else
 * has booked them: a shortest path, piece by piece.
 */
export class CheapestBooking {
  private weights: Costs = NO_COSTS;
  /** By day: what any of the chain's pieces pays, and how much more for each that is there already. */
  private readonly dayPrices: Float64Array;
  private readonly rises: Float64Array;
  /** By day, 1 if the chain's limits allow no second piece there. */
  private readonly holdsOne: Uint8Array;
  /** By rank, the days on which the chain's pieces look for a place. */
  private readonly firstDays: Int16Array;
  private readonly lastDays: Int16Array;

  constructor(
    private readonly board: Board,
    private readonly bookings: Bookings,
  ) {
    this.dayPrices = new Float64Array(board.days.length);
    this.rises = new Float64Array(board.days.length);
    this.holdsOne = new Uint8Array(board.days.length);
    this.firstDays = new Int16Array(board.pieces.length);
    this.lastDays = new Int16Array(board.pieces.length);
  }

  /** Moves no piece by more than `reach` days. Gives what the chain pays, unplaced pieces included. */
  rebook(chain: Chain, weights: Costs, reach = Infinity, noise?: Noise): number {
    const { bookings } = this;
    this.weights = weights;
    this.chooseDays(chain, reach);
    for (const piece of chain.pieces) bookings.release(piece);
    this.priceDays(chain, noise);

    // Earlier pieces may be skipped even if one is needed, which keeps the search exact as a bound.
    const lastSkippable = chain.pieces.findLastIndex((piece) => !needsPrevious(piece)) - 1;
    let [frontier, best, absences] = [new Frontier(EMPTY), EMPTY, 0];
    for (const piece of chain.pieces) {
      absences += absenceOf(piece, weights);
      frontier = this.extend(frontier, piece, piece.rank <= lastSkippable);
      if (frontier.cheapest.price < best.price) best = frontier.cheapest;
    }
    for (let path: Path | undefined = best; path?.piece && path.option; path = path.previous) {
      bookings.book(path.piece, path.option);
    }
    return absences + best.price;
  }

  /** Within `reach` days of each piece's booking, or of its neighbours' if it has none. */
  private chooseDays({ pieces }: Chain, reach: number): void {
    let [earlier, later] = [-Infinity, Infinity];
    for (const piece of pieces) {
      earlier = this.bookings.of(piece)?.day ?? earlier;
      this.firstDays[piece.rank] = Math.max(piece.firstDay, earlier - reach);
    }
    for (const piece of pieces.toReversed()) {
      later = this.bookings.of(piece)?.day ?? later;
      this.lastDays[piece.rank] = Math.min(piece.lastDay, later + reach);
    }
  }

  private priceDays({ firstDay, lastDay, quotas, pieces }: Chain, noise?: Noise): void {
    const { bookings, board } = this;
    for (let day = firstDay; day <= lastDay; day++) {
      this.dayPrices[day] =
        bookings.quoteSeat(day) +
        bookings.quoteQuotas(quotas, day) +
        CROWDING_COST * this.weights.shape * board.day(day).fixedCrowd +
        (noise ? noise.size * noise.random.next() : 0);
      if (pieces.length === 1) continue;
      this.rises[day] = bookings.riseOn(quotas, day);
      this.holdsOne[day] = Number(
        quotas.some((one) => !one.isSoft && (one.roomForPieces[day] ?? 0) <= 1),
      );
    }
  }

  /** The best paths that include a piece, and those without it if it may be skipped. */
  private extend(before: Frontier, piece: Piece, maySkip: boolean): Frontier {
    const { weights, bookings } = this;
    const { chain, rank, item, idealDay, home, homeOption, ownQuotas } = piece;
    const basePrice = (home === NOWHERE ? 0 : weights.moved) - absenceOf(piece, weights);
    const after = new Frontier(maySkip ? EMPTY : IMPOSSIBLE);
    let [unmerged, dusk] = [1, 0];

    for (let day = this.firstDays[rank] ?? 0; day <= (this.lastDays[rank] ?? 0); day++) {
      const options = piece.options[day];
      if (!options?.length) continue;
      // The best paths that end on an earlier day, and by the end of this one.
      const dawn = before.indexBy(cellAt(day, 0), dusk);
      dusk = before.indexBy(cellAt(day, MAX_SECTIONS_PER_DAY - 1), dawn);
      const shape = Math.abs(day - idealDay) + LATE_COST * Math.max(0, day - item.lastSafeDay);
      let dayPrice = basePrice + (this.dayPrices[day] ?? 0) + shape * weights.shape;
      if (ownQuotas.length > 0) dayPrice += bookings.quoteQuotas(ownQuotas, day);
      const least =
        before.at(dusk).price + dayPrice - (day === homeOption?.day ? weights.moved : 0);
      if (least >= after.cheapest.price) continue;

      let latest = dawn;
      for (const option of options) {
        const cell = cellAt(day, option.section);
        latest = before.indexBy(cell, latest);
        const stacked = latest === dawn ? Infinity : this.priceAfter(before.at(latest), day);
        const previous = before.at(stacked < before.at(dawn).price ? latest : dawn);
        const price =
          Math.min(stacked, before.at(dawn).price) + dayPrice + this.priceOf(piece, option);
        if (price >= after.cheapest.price) continue;

        const end = this.holdsOne[day] ? cellAt(day + chain.stride, 0) : cell + item.sections;
        if (maySkip) unmerged = after.merge(before, unmerged, end);
        after.addIfCheaper({ previous, piece, option, end, price });
      }
    }
    if (maySkip) after.merge(before, unmerged, Infinity);
    return after;
  }

  /** Of a path, with what one more piece adds on the day on which it ends. */
  private priceAfter(last: Path, day: number): number {
    let { price } = last;
    for (let path: Path | undefined = last; path?.option?.day === day; path = path.previous) {
      price += this.rises[day] ?? 0;
    }
    return price;
  }

  private priceOf({ item, homeOption }: Piece, option: Option): number {
    const { weights } = this;
    return (
      this.bookings.quoteSections(cellAt(option.day, option.section), item.sections) +
      (option.isEmbedded ? EMBEDDING_COST * weights.shape : 0) +
      option.breaks * weights.soft -
      (option === homeOption ? weights.moved : 0)
    );
  }
}
