import type { LocalMinute } from '#time/span';
import type { Option } from '../model/options';
import type { Board } from './board';
import { CROWDING_COST } from './costs';
import { type Chain, needsPrevious, NOWHERE, type Piece, placedBeside } from './pieces';
import type { Prices } from './prices';

const NEIGHBOURS = { least: 3, perPiece: 2 };

/** Consecutive pieces of a chain, and the days on which they may be put. All ends are included. */
export interface Stretch {
  chain: Chain;
  firstRank: number;
  lastRank: number;
  firstDay: number;
  lastDay: number;
}

export function wholeOf(chain: Chain): Stretch {
  const { pieces, firstDay, lastDay } = chain;
  return { chain, firstRank: 0, lastRank: pieces.length - 1, firstDay, lastDay };
}

/** The given pieces of one chain, in order, and enough of their neighbours to make room for them. */
export function stretchAround(pieces: readonly Piece[], chain: Chain): Stretch {
  const margin = NEIGHBOURS.least + NEIGHBOURS.perPiece * pieces.length;
  const whole = wholeOf(chain);
  whole.firstRank = Math.max(0, (pieces[0]?.rank ?? 0) - margin);
  whole.lastRank = Math.min(whole.lastRank, (pieces.at(-1)?.rank ?? Infinity) + margin);
  return whole;
}

/** Places for some pieces of a stretch: the last of them, and the path before that. */
interface Path {
  previous: Path | undefined;
  piece: Piece | undefined;
  option: Option | undefined;
  start: LocalMinute;
  end: LocalMinute;
  /** Relative to leaving the pieces out. */
  price: number;
  /** What it puts on its last day. */
  count: number;
  minutes: number;
  /** What it puts into the week of that day. */
  weekMinutes: number;
}

function emptyPath(price: number): Path {
  const none = undefined;
  return {
    previous: none,
    piece: none,
    option: none,
    start: 0,
    end: 0,
    price,
    count: 0,
    minutes: 0,
    weekMinutes: 0,
  };
}
const EMPTY = emptyPath(0);
const IMPOSSIBLE = emptyPath(Infinity);

const cheaperOf = (a: Path, b: Path): Path => (b.price < a.price ? b : a);

/** Of two paths that end on one day, whether the first is as good in every way. */
const dominates = (a: Path, b: Path): boolean =>
  a.price <= b.price && a.end <= b.end && a.count <= b.count && a.minutes <= b.minutes;

function keepUndominated(paths: Path[], path: Path): void {
  for (const other of paths) if (dominates(other, path)) return;
  let kept = 0;
  for (const other of paths) if (!dominates(path, other)) paths[kept++] = other;
  while (paths.length > kept) paths.pop();
  paths.push(path);
}

/**
 * Puts a lifted stretch into the free time in the cheapest way that keeps its order: a shortest
 * path, day by day. A piece starts as early in a gap as it can; the hours are chosen afterwards.
 */
export class CheapestPath {
  /** By rank: the cheapest path that ends with that piece, among those that the present day may follow. */
  private readonly endingWith: Path[];
  /** By rank, the price above which a path cannot finish within the budget. */
  private readonly ceilings: Float64Array;
  /** The time between the placed pieces on either side of the stretch. */
  private from = 0;
  private until = 0;

  constructor(
    private readonly board: Board,
    private readonly prices: Prices,
  ) {
    this.endingWith = board.pieces.map(() => IMPOSSIBLE);
    this.ceilings = new Float64Array(board.pieces.length);
  }

  /** Looks only at paths priced within the budget. */
  place(stretch: Stretch, budget: number): void {
    const { board } = this;
    const put = ({ previous, piece, option, start }: Path): void => {
      if (!previous || !piece || !option) return;
      put(previous);
      if (piece.needsLeader && !piece.leader?.option) return;
      // A path cannot see how its pieces add up under a quota that only some of them share.
      if (piece.ownQuotas.length > 0) board.tryPut(piece, start, option);
      else board.put(piece, option, start);
    };
    put(this.search(stretch, budget));
  }

  private search(stretch: Stretch, budget: number): Path {
    const { endingWith } = this;
    const { chain, firstRank, lastRank } = stretch;
    const [before, after] = [placedBeside(chain, firstRank, -1), placedBeside(chain, lastRank, 1)];
    this.from = before?.end ?? 0;
    this.until = after?.start ?? Infinity;
    const firstDay = Math.max(stretch.firstDay, chain.firstDay, before?.option?.day ?? 0);
    const lastDay = Math.min(stretch.lastDay, chain.lastDay, after?.option?.day ?? Infinity);
    this.begin(stretch, budget);

    // By day; a chain with a stride follows a path only so many days after its end.
    const found: Path[] = [];
    let [best, settled] = [EMPTY, 0];
    for (let day = firstDay; day <= lastDay; day++) {
      for (
        let path;
        (path = found[settled]) && (path.option?.day ?? 0) <= day - chain.stride;
        settled++
      ) {
        const rank = path.piece?.rank ?? 0;
        endingWith[rank] = cheaperOf(endingWith[rank] ?? IMPOSSIBLE, path);
      }
      this.searchDay(stretch, day, found);
    }
    for (const path of found) best = cheaperOf(best, path);
    return best;
  }

  private begin({ chain, firstRank, lastRank }: Stretch, budget: number): void {
    let ceiling = budget;
    for (let rank = lastRank; rank >= firstRank; rank--) {
      const piece = chain.pieces[rank];
      this.endingWith[rank] = IMPOSSIBLE;
      this.ceilings[rank] = ceiling;
      if (piece) ceiling += this.prices.mostSavedBy(piece);
    }
  }

  /** Adds to `found`, for each piece, the cheapest path that ends with it on this day. */
  private searchDay({ chain, firstRank, lastRank }: Stretch, day: number, found: Path[]): void {
    const { endingWith, prices } = this;
    if (prices.ofQuotas(chain.quotas, day, 0) === Infinity) return;
    let today: Path[] = [];
    let earlier = EMPTY;

    for (let rank = firstRank; rank <= lastRank; rank++) {
      const piece = chain.pieces[rank];
      if (!piece) break;
      const own = endingWith[rank] ?? IMPOSSIBLE;
      const isNeeded = rank < lastRank && needsPrevious(chain.pieces[rank + 1]);
      const opening = this.openingFor(piece, earlier, firstRank);
      earlier = cheaperOf(earlier, own);
      // A path that got as far on an earlier day, for no more, is better in every way.
      const ceiling = Math.min(this.ceilings[rank] ?? 0, (isNeeded ? own : earlier).price);
      const paths = this.extend(opening, today, piece, day, ceiling);

      if (paths) found.push(paths.reduce(cheaperOf));
      if (isNeeded || today.length === 0) today = paths ?? (today.length > 0 ? [] : today);
      else if (paths) for (const path of paths) keepUndominated(today, path);
    }
  }

  /** The path from earlier days that a piece may follow. */
  private openingFor(
    { needsLeader, leader, chain }: Piece,
    earlier: Path,
    firstRank: number,
  ): Path {
    if (!needsLeader || !leader || leader.option) return earlier;
    const isInStretch = leader.chain === chain && leader.rank >= firstRank;
    return isInStretch ? (this.endingWith[leader.rank] ?? IMPOSSIBLE) : IMPOSSIBLE;
  }

  /** The paths under the ceiling that put a piece on a day, as its first there or after today's. */
  private extend(
    opening: Path,
    today: readonly Path[],
    piece: Piece,
    day: number,
    ceiling: number,
  ): Path[] | undefined {
    const options = piece.options[day];
    if (!options?.length || (opening === IMPOSSIBLE && today.length === 0)) return undefined;
    const dayPrice = this.prices.ofDay(piece, day);

    const paths: Path[] = [];
    for (let index = -1; index < today.length; index++) {
      const path = index < 0 ? opening : (today[index] ?? IMPOSSIBLE);
      const price = path.price + dayPrice;
      if (price < ceiling) this.follow(path, piece, day, price, ceiling, paths);
    }
    return paths.length > 0 ? paths : undefined;
  }

  /** Adds to `paths` the ways in which a piece can follow one path on a day. */
  private follow(
    previous: Path,
    piece: Piece,
    day: number,
    basePrice: number,
    ceiling: number,
    paths: Path[],
  ): void {
    const { board, prices } = this;
    const load = board.day(day);
    const lastDay = previous.option?.day;
    const isSameDay = lastDay === day;
    const count = isSameDay ? previous.count : 0;
    const ahead = isSameDay ? previous.minutes : 0;
    const aheadInWeek =
      lastDay !== undefined && board.day(lastDay).week === load.week ? previous.weekMinutes : 0;
    const spacing = isSameDay && previous.piece === piece.leader ? piece.spacingCost : 0;
    const shape = spacing + (piece.item.sections ? CROWDING_COST * count : 0);
    const dayPrice =
      basePrice + prices.ofQuotas(piece.chain.quotas, day, count) + shape * prices.weights.shape;

    // Once a plain start is found, a later one can be better only by being home, or by chance.
    let hasPlainStart = false;
    for (const option of piece.options[day] ?? []) {
      if (hasPlainStart && option !== piece.homeOption) continue;
      const loaded = dayPrice + load.priceOf(option.minutes, ahead, aheadInWeek, prices.weights);
      if (loaded >= ceiling) continue;

      // Its first free start and, if that takes a claimed home, the first that does not.
      for (let from = this.earliestAfter(previous, piece, option); from !== NOWHERE;) {
        const start = board.firstFree(piece, option, from);
        const end = start + option.minutes;
        if (start === NOWHERE || end > this.until) break;
        from = prices.claimedUntil(piece, option, start);
        const price =
          loaded + prices.ofStart(piece, option, start) + (from === NOWHERE ? 0 : prices.ofClaim);
        hasPlainStart ||= from === NOWHERE && prices.isPlain(piece, option);
        if (price >= ceiling) continue;
        const minutes = ahead + option.minutes;
        const weekMinutes = aheadInWeek + option.minutes;
        keepUndominated(paths, {
          previous,
          piece,
          option,
          start,
          end,
          price,
          count: count + 1,
          minutes,
          weekMinutes,
        });
      }
    }
  }

  private earliestAfter(
    { piece: leader, start, end }: Path,
    piece: Piece,
    option: Option,
  ): LocalMinute {
    const areExempt =
      option === piece.homeOption && start === leader?.home && (piece.isExempt || leader.isExempt);
    return Math.max(
      this.from,
      end + (leader && !areExempt ? Math.min(piece.rest, leader.rest) : 0),
    );
  }
}
