import { DAY_MINUTES, type LocalMinute, type Span } from '#time/span';
import type { Item } from '../model/item';
import type { Model } from '../model/model';
import type { Option } from '../model/options';
import { type Costs, CROWDING_COST, EMBEDDING_COST, LATE_COST, NO_COSTS } from './costs';
import { type DayLoad, dayLoadsOf, setComfort, weighWeeks } from './day-load';
import { type Chain, chainsOf, NOWHERE, type Piece, piecesOf, placedBeside } from './pieces';
import { QuotaCount } from './quota-count';

/** A plan as each item's start, by its index. */
export type Starts = Int32Array;

/** Of the distance between a piece and its leader. A review must come on a later day. */
export function spacingOf({ item: { review }, leader, spacingCost }: Piece, days: number): number {
  if (!review) return days === 0 ? spacingCost : 0;
  if (days < 1) return Infinity;
  if (!review.isLast) return spacingCost * Math.abs(days - review.idealDays);
  // The last one belongs near the exam. Its distance need only be greater than the one before.
  const least = Math.min(review.idealDays, (leader?.item.review?.idealDays ?? 0) + 2);
  return spacingCost * Math.max(0, least - days);
}

/** The first start from which a piece clears some others, which are in order of time. */
function clearOf(others: readonly Piece[], piece: Piece, minutes: number, from: number): number {
  let start = from;
  for (const other of others) {
    let rest = other.rest < piece.rest ? other.rest : piece.rest;
    if (start === piece.home && other.isAtHome && (piece.isExempt || other.isExempt)) rest = 0;
    if (start < other.end + rest && other.start < start + minutes + rest) {
      start = other.end + Math.min(other.rest, piece.rest);
    }
  }
  return start;
}

/** A plan in the making. Its costs follow each change, and leave out what the fixed items cost alone. */
export class Board {
  readonly costs: Costs = { ...NO_COSTS };
  /** Placed pieces that lack the leader they need. A finished plan has none. */
  orphans = 0;
  readonly days: readonly DayLoad[];
  readonly quotas: readonly QuotaCount[];
  readonly pieces: readonly Piece[];
  readonly chains: readonly Chain[];
  /** Whether an item can be in the way of one that starts on another day. */
  private readonly hasNights: boolean;

  /** Every piece starts out unplaced. */
  constructor(
    readonly model: Model,
    isPrized: (item: Item) => boolean = () => false,
  ) {
    const counts = new Map(
      model.quotas.map((one, index) => [one, new QuotaCount(model, one, index)]),
    );
    this.quotas = [...counts.values()];
    this.days = dayLoadsOf(model);
    const minutes = this.days.map((day) => day.limit - day.minutes);
    this.pieces = piecesOf(model, { counts, minutes }, isPrized);
    this.chains = chainsOf(model, this.pieces);
    weighWeeks(model, this.days, this.pieces);
    setComfort(model, this.days, this.pieces);
    this.hasNights = [...model.hours, ...model.items.flatMap(({ home }) => home ?? [])].some(
      ({ start, end }) =>
        (start % DAY_MINUTES) + end - start + model.settings.breakMinutes > DAY_MINUTES,
    );
    for (const piece of this.pieces) this.chargeAbsence(piece, 1);
  }

  day(index: number): DayLoad {
    const day = this.days[index];
    if (!day) throw new Error(`The board has no day ${index}`);
    return day;
  }

  /** The first start of an option, from a moment on, at which an unplaced piece meets no other. */
  firstFree(piece: Piece, option: Option, from: LocalMinute): LocalMinute {
    let start = from > option.first ? from : option.first;
    if (start > option.last) return NOWHERE;
    const reach = this.hasNights ? 1 : 0;
    for (let day = Math.max(0, option.day - reach); day <= option.day + reach; day++) {
      const others = this.days[day]?.pieces;
      if (others) start = clearOf(others, piece, option.minutes, start);
    }
    return start <= option.last ? start : NOWHERE;
  }

  optionAt(piece: Piece, start: LocalMinute): Option | undefined {
    if (start === NOWHERE) return undefined;
    if (start === piece.home && piece.homeOption) return piece.homeOption;
    const options = piece.options[this.model.dayOf(start)];
    return options?.find(({ first, last }) => first <= start && start <= last);
  }

  /** The shape that a piece has on a day, given its placed leader and followers; infinite if they forbid it. */
  shapeOn(piece: Piece, day: number): number {
    const late = day - piece.item.lastSafeDay;
    let shape =
      piece.driftCost * Math.abs(day - piece.idealDay) + (late > 0 ? LATE_COST * late : 0);
    if (piece.leader?.option) shape += spacingOf(piece, day - piece.leader.option.day);
    for (const follower of piece.followers) {
      if (follower.option) shape += spacingOf(follower, follower.option.day - day);
    }
    return shape;
  }

  /** Whether an unplaced piece may start there. */
  admits(piece: Piece, option: Option, start: LocalMinute): boolean {
    const day = this.day(option.day);
    return (
      this.firstFree(piece, option, start) === start &&
      day.minutes + option.minutes <= day.limit &&
      piece.quotas.every((quota) => quota.isSoft || quota.roomOn(option.day) > 0) &&
      this.shapeOn(piece, option.day) < Infinity &&
      (placedBeside(piece.chain, piece.rank, -1)?.start ?? -Infinity) < start &&
      (placedBeside(piece.chain, piece.rank, 1)?.start ?? Infinity) > start
    );
  }

  /** Puts an unplaced piece there if the board admits it, and says whether it did. */
  tryPut(piece: Piece, start: LocalMinute, option = this.optionAt(piece, start)): boolean {
    if (!option || !this.admits(piece, option, start)) return false;
    this.put(piece, option, start);
    return true;
  }

  put(piece: Piece, option: Option, start: LocalMinute): void {
    this.chargeAbsence(piece, -1);
    this.chargePresence(piece, option, start, 1);
    this.count(piece, option, 1);
    piece.option = option;
    piece.start = start;
    piece.end = start + option.minutes;

    const { pieces } = this.day(option.day);
    let index = pieces.push(piece) - 1;
    for (
      let earlier;
      index > 0 && (earlier = pieces[index - 1]) && earlier.start > start;
      index--
    ) {
      pieces[index] = earlier;
    }
    pieces[index] = piece;
  }

  lift(piece: Piece): void {
    const { option, start } = piece;
    if (!option) return;
    const { pieces } = this.day(option.day);
    for (let index = pieces.indexOf(piece) + 1; index < pieces.length; index++) {
      pieces[index - 1] = pieces[index] ?? piece;
    }
    pieces.pop();

    piece.option = undefined;
    piece.start = piece.end = NOWHERE;
    this.count(piece, option, -1);
    this.chargePresence(piece, option, start, -1);
    this.chargeAbsence(piece, 1);
  }

  /** Where two homes cannot both be kept, the one that the student chose stays. */
  putAtHome(): void {
    for (const piece of this.pieces.toSorted((a, b) => Number(b.isExempt) - Number(a.isExempt))) {
      if (piece.homeOption) this.tryPut(piece, piece.home);
    }
  }

  /** Leaders come before their followers, so one pass finds them all. */
  liftOrphans(): void {
    for (const piece of this.pieces) {
      if (piece.needsLeader && !piece.leader?.option) this.lift(piece);
    }
  }

  starts(): Starts {
    const starts = new Int32Array(this.model.items.length).fill(NOWHERE);
    for (const { item, start } of this.pieces) starts[item.index] = start;
    return starts;
  }

  /** Takes over a plan that is known to be valid. */
  restore(starts: Starts): void {
    const differing = this.pieces.filter(({ item, start }) => start !== starts[item.index]);
    for (const piece of differing) this.lift(piece);
    for (const piece of differing) {
      const start = starts[piece.item.index] ?? NOWHERE;
      const option = this.optionAt(piece, start);
      if (option) this.put(piece, option, start);
    }
  }

  /** By item index, fixed items included. */
  spans(): (Span | undefined)[] {
    const spans = this.model.items.map(({ isFixed, home }) => (isFixed ? home : undefined));
    for (const { item, option, start, end } of this.pieces) {
      if (option) spans[item.index] = { start, end };
    }
    return spans;
  }

  private count(piece: Piece, option: Option, change: number): void {
    const day = this.day(option.day);
    day.minutes += change * option.minutes;
    day.week.minutes += change * option.minutes;
    if (piece.item.sections) day.crowd += change;
    for (const quota of piece.quotas) quota.count(option.day, change);
  }

  private chargeAbsence(piece: Piece, sign: number): void {
    const { costs } = this;
    costs.lost += sign * piece.loss;
    costs.tie += sign * (piece.chain.pieces.length - piece.rank);
    if (piece.home !== NOWHERE) costs.moved += sign;
  }

  /** The piece itself must not be on the board. */
  private chargePresence(piece: Piece, option: Option, start: LocalMinute, sign: number): void {
    const { costs } = this;
    const day = this.day(option.day);
    const fuller = day.minutes + option.minutes;
    const crowding = piece.item.sections ? CROWDING_COST * day.crowd : 0;
    const load =
      day.shapeAt(fuller) - day.shapeAt(day.minutes) + day.week.riseOf(option.minutes, 0);
    const embedding = option.isEmbedded ? EMBEDDING_COST : 0;
    costs.shape += sign * (this.shapeOn(piece, option.day) + crowding + load + embedding);
    costs.moved += sign * (day.crammingAt(fuller) - day.crammingAt(day.minutes));
    costs.moved += sign * piece.strainAt(start, option.minutes);
    costs.soft += sign * option.breaks;
    for (const quota of piece.quotas) {
      if (quota.isSoft && quota.roomOn(option.day) <= 0) costs.soft += sign;
    }

    if (piece.needsLeader && !piece.leader?.option) this.orphans += sign;
    for (const follower of piece.followers) {
      if (follower.needsLeader && follower.option) this.orphans -= sign;
    }
  }
}
