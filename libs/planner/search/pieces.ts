import { groupBy } from '#collections';
import { DAY_MINUTES, type LocalMinute, type Span } from '#time/span';
import type { Item } from '../model/item';
import type { ItemQuota, Model } from '../model/model';
import { NONE, type Option, Options, type OptionsByDay } from '../model/options';
import {
  driftCostOf,
  lossesAmong,
  PRIZE_FACTOR,
  RUSHED_MINUTES_PER_MOVE,
  spacingCostOf,
} from './costs';
import type { QuotaCount } from './quota-count';

/** The start of what has no place. */
export const NOWHERE: LocalMinute = -1;

/** An item that the search may move: all about it that never changes, and where it is now. */
export class Piece {
  option: Option | undefined = undefined;
  start = NOWHERE;
  end = NOWHERE;

  readonly home: LocalMinute;
  readonly homeOption: Option | undefined;
  /** The first and last day with any option. */
  readonly firstDay: number;
  readonly lastDay: number;
  /** The break that it keeps from other items in minutes. */
  readonly rest: number;
  readonly isExempt: boolean;
  idealDay: number;
  driftCost: number;
  readonly spacingCost: number;
  /** What it costs to leave it out. */
  loss = 0;

  /** The piece before it in study order, or the one that it reviews. */
  leader: Piece | undefined = undefined;
  /** It may have a place only if its leader has one, so that a goal loses its last items. */
  needsLeader = false;
  readonly followers: Piece[] = [];
  chain: Chain = NO_CHAIN;
  rank = 0;
  /** Those of its quotas that not all of its chain is under. */
  ownQuotas: readonly QuotaCount[] = [];

  constructor(
    model: Model,
    readonly item: Item,
    readonly options: OptionsByDay,
    readonly quotas: readonly QuotaCount[],
  ) {
    const home = item.isPacedAnew ? undefined : item.home;
    this.home = home?.start ?? NOWHERE;
    const homeDay = home && model.dayOf(home.start);
    this.homeOption = options[homeDay ?? -1]?.find(
      ({ first, last }) => first === this.home && last === this.home,
    );
    this.firstDay = options.findIndex((own) => own.length > 0);
    this.lastDay = options.findLastIndex((own) => own.length > 0);
    this.rest = item.sections ? 0 : model.settings.breakMinutes;
    this.isExempt = model.isExempt(item);
    this.idealDay = homeDay ?? item.pacedDay;
    this.driftCost = driftCostOf(item);
    this.spacingCost = spacingCostOf(item);
  }

  /** What a start adds to the count of moves: leaving home, and working at the last minute. */
  strainAt(start: LocalMinute, minutes: number): number {
    if (start === this.home) return 0;
    const rush =
      start + minutes > this.item.readyBy ? Math.ceil(minutes / RUSHED_MINUTES_PER_MOVE) : 0;
    return rush + (this.home === NOWHERE ? 0 : 1);
  }

  get isHopeless(): boolean {
    return this.firstDay < 0;
  }

  get isAtHome(): boolean {
    return this.start === this.home && this.home !== NOWHERE;
  }
}

/** Pieces that must keep their order. A piece that keeps none is a chain by itself. */
export interface Chain {
  pieces: readonly Piece[];
  /** Those that every piece is under. */
  quotas: readonly QuotaCount[];
  /** The fewest days from one day with pieces to the next. */
  stride: number;
  firstDay: number;
  lastDay: number;
}

const NO_CHAIN: Chain = { pieces: [], quotas: [], stride: 1, firstDay: 0, lastDay: -1 };

/** What a board that holds only the fixed items leaves to the others. */
interface Room {
  counts: ReadonlyMap<ItemQuota, QuotaCount>;
  /** By day. */
  minutes: readonly number[];
}

/** For each item, the part of its window that the present, and the fixed items it follows or leads, leave. */
function roomsOf(model: Model): Span[] {
  const rooms = model.items.map(({ window }) => ({
    start: Math.max(window.start, model.problem.now),
    end: window.end,
  }));
  const narrow = ({ index }: Item, start: number, end: number): void => {
    const room = rooms[index];
    if (room) rooms[index] = { start: Math.max(room.start, start), end: Math.min(room.end, end) };
  };
  const midnightOf = (minute: LocalMinute): LocalMinute => minute - (minute % DAY_MINUTES);

  for (const item of model.items) {
    const reviewed = model.item(item.review?.afterId);
    if (reviewed?.isFixed && reviewed.home)
      narrow(item, midnightOf(reviewed.home.start) + DAY_MINUTES, Infinity);
    if (!item.isFixed || !item.home || item.isSettled) continue;

    if (reviewed) narrow(reviewed, -Infinity, midnightOf(item.home.start));
    if (!model.rulesOf(item).isOrdered) continue;
    for (const other of item.sequence.filter((one) => model.rulesOf(one).isOrdered)) {
      if (other.index < item.index) narrow(other, -Infinity, item.home.start);
      else narrow(other, item.home.end, Infinity);
    }
  }
  return rooms;
}

function link(follower: Piece, leader: Piece, isNeeded: boolean): void {
  follower.leader = leader;
  follower.needsLeader = isNeeded;
  leader.followers.push(follower);
}

/** In study order, hopeless ones included. */
export function piecesOf(model: Model, room: Room, isPrized: (item: Item) => boolean): Piece[] {
  const [options, rooms] = [new Options(model), roomsOf(model)];
  const movable = model.items.filter((item) => !item.isFixed && !model.hasLapsed(item));
  const lossOf = lossesAmong(movable);
  const pieces = new Map<Item | undefined, Piece>();
  const lastOfSequence = new Map<readonly Item[], Piece>();

  for (const item of movable) {
    const quotas = model.rulesOf(item).quotas.flatMap((quota) => room.counts.get(quota) ?? []);
    const reviewed = model.item(item.review?.afterId);
    const leader = item.review ? pieces.get(reviewed) : lastOfSequence.get(item.sequence);
    const firstDay =
      item.review && leader ? (leader.isHopeless ? Infinity : leader.firstDay + 1) : 0;
    const hasRoom = (day: number): boolean =>
      day >= firstDay &&
      (room.minutes[day] ?? 0) >= item.minutes &&
      quotas.every((quota) => quota.isSoft || quota.roomOn(day) > 0);
    const open = options
      .of(item, rooms[item.index] ?? item.window)
      .map((own, day) => (own.length > 0 && hasRoom(day) ? own : NONE));

    const piece = new Piece(model, item, open, quotas);
    piece.loss = lossOf(item) * (isPrized(item) ? PRIZE_FACTOR : 1);
    pieces.set(item, piece);
    if (item.review?.isLast === false && !leader && piece.home === NOWHERE) {
      // With nothing that moves before it, its distance is simply a day.
      if (reviewed?.home) piece.idealDay = model.dayOf(reviewed.home.start) + item.review.idealDays;
      piece.driftCost += piece.spacingCost;
    }
    // An item with no legal place at all holds back no other.
    if (piece.isHopeless) continue;
    if (leader) link(piece, leader, !!item.review || !item.home);
    lastOfSequence.set(item.sequence, piece);
  }
  return [...pieces.values()];
}

/** Also tells each piece its chain. */
export function chainsOf(model: Model, pieces: readonly Piece[]): Chain[] {
  const lines = groupBy(
    pieces.filter(({ isHopeless }) => !isHopeless),
    ({ item }) => (model.rulesOf(item).isOrdered ? item.sequence : item),
  );
  return [...lines.values()].map((line) => {
    const quotas = (line[0]?.quotas ?? []).filter((quota) =>
      line.every((piece) => piece.quotas.includes(quota)),
    );
    const chain: Chain = {
      pieces: line,
      quotas,
      stride: Math.max(1, ...quotas.map(({ days }) => days)),
      firstDay: Math.min(...line.map(({ firstDay }) => firstDay)),
      lastDay: Math.max(...line.map(({ lastDay }) => lastDay)),
    };
    line.forEach((piece, rank) => {
      piece.chain = chain;
      piece.rank = rank;
      piece.ownQuotas = piece.quotas.filter((quota) => !quotas.includes(quota));
    });
    return chain;
  });
}

/** Whether a piece needs the one just before it in its chain. */
export function needsPrevious(piece: Piece | undefined): boolean {
  return piece !== undefined && piece.needsLeader && piece.leader?.chain === piece.chain;
}

/** The nearest placed piece of a chain before a rank (-1) or after it (1). */
export function placedBeside({ pieces }: Chain, rank: number, step: 1 | -1): Piece | undefined {
  for (let other = rank + step; other >= 0 && other < pieces.length; other += step) {
    if (pieces[other]?.option) return pieces[other];
  }
  return undefined;
}
