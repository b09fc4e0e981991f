import type { Model } from '../model';
import { runMask } from '../sections';
import { dayOf, NOWHERE, type Spot, SPOTS_PER_DAY, startOf } from '../spot';
import type { Task } from '../task';
import { type Costs, CROWDING_COST, EMBEDDING_COST, NO_COSTS, unpopularityOfStarts } from './costs';
import { type Chain, chainsOf, type Piece } from './piece';
import { seatsOn } from './seats';
import { Tally } from './tally';

/** A plan in the making. Its costs follow each change, and leave out what the fixed tasks cost alone. */
export class Board {
  readonly chains: readonly Chain[];
  readonly pieces: readonly Piece[];
  readonly tallies: readonly Tally[];
  readonly costs: Costs = { ...NO_COSTS };
  /** By task index. */
  readonly spots: Int32Array;
  /** By day: the sections that tasks take, and how many tasks there are. */
  readonly taken: Uint16Array;
  readonly crowd: Uint16Array;
  /** By day: how many fixed tasks there are, and the most pieces that could join them. */
  readonly fixedCrowd: Uint16Array;
  readonly seats: Int16Array;
  readonly courses: Uint16Array;
  readonly unpopularity: Uint8Array;
  /** By spot, the piece that starts there. */
  readonly starters: (Piece | undefined)[];

  /** Every piece starts out unplaced. */
  constructor(
    readonly model: Model,
    isPrized: (task: Task) => boolean = () => false,
  ) {
    const { dayCount } = model.grid;
    this.spots = new Int32Array(model.tasks.length).fill(NOWHERE);
    this.taken = new Uint16Array(dayCount);
    this.crowd = new Uint16Array(dayCount);
    this.courses = model.courses;
    this.unpopularity = unpopularityOfStarts(model);
    this.starters = new Array<Piece | undefined>(dayCount * SPOTS_PER_DAY).fill(undefined);
    for (const task of model.tasks.filter(({ isFixed, home }) => isFixed && home !== NOWHERE)) {
      const day = dayOf(task.home);
      this.spots[task.index] = task.home;
      this.taken[day] = (this.taken[day] ?? 0) | runMask(startOf(task.home), task.length);
      this.crowd[day] = (this.crowd[day] ?? 0) + 1;
    }
    this.fixedCrowd = this.crowd.slice();

    const tallies = new Map(
      model.quotas.map((quota, index) => [quota, new Tally(quota, index, dayCount)]),
    );
    this.tallies = [...tallies.values()];
    this.chains = chainsOf(model, { tallies, taken: this.taken, isPrized });
    this.pieces = this.chains.flatMap(({ pieces }) => pieces);
    this.seats = new Int16Array(dayCount).map((_, day) => seatsOn(day, this.pieces));
    for (const piece of this.pieces) this.chargeAbsence(piece, 1);
  }

  spotOf(piece: Piece): Spot {
    return this.spots[piece.index] ?? NOWHERE;
  }

  /** Whether an unplaced piece may go to a spot, its order aside. */
  admits(piece: Piece, spot: Spot): boolean {
    const day = dayOf(spot);
    return (
      ((piece.starts[day] ?? 0) & (1 << startOf(spot))) !== 0 &&
      ((this.taken[day] ?? 0) & runMask(startOf(spot), piece.length)) === 0 &&
      piece.tallies.every((tally) => tally.isSoft || tally.roomOn(day) > 0)
    );
  }

  put(piece: Piece, spot: Spot): void {
    if (spot === NOWHERE) return;
    this.chargeAbsence(piece, -1);
    this.chargePresence(piece, spot, 1);
    this.occupy(piece, spot, 1);
    this.spots[piece.index] = spot;
    this.starters[spot] = piece;
  }

  lift(piece: Piece): void {
    const spot = this.spotOf(piece);
    if (spot === NOWHERE) return;
    this.spots[piece.index] = NOWHERE;
    this.starters[spot] = undefined;
    this.occupy(piece, spot, -1);
    this.chargePresence(piece, spot, -1);
    this.chargeAbsence(piece, 1);
  }

  clear(): void {
    for (const piece of this.pieces) this.lift(piece);
  }

  /** Takes over a valid plan, given by task index. */
  restore(spots: ArrayLike<Spot>): void {
    this.clear();
    for (const piece of this.pieces) this.put(piece, spots[piece.index] ?? NOWHERE);
  }

  private occupy(piece: Piece, spot: Spot, change: number): void {
    const day = dayOf(spot);
    this.taken[day] = (this.taken[day] ?? 0) ^ runMask(startOf(spot), piece.length);
    this.crowd[day] = (this.crowd[day] ?? 0) + change;
    for (const tally of piece.tallies) tally.count(day, change);
  }

  private chargeAbsence(piece: Piece, sign: number): void {
    const { costs } = this;
    costs.unplaced += sign;
    costs.tie += sign * piece.tieIfUnplaced;
    if (piece.isPrized) costs.lost += sign;
    if (piece.home !== NOWHERE) costs.moved += sign;
  }

  /** The piece itself must not be on the board. */
  private chargePresence(piece: Piece, spot: Spot, sign: number): void {
    const { costs } = this;
    const day = dayOf(spot);
    const isEmbedded = ((this.courses[day] ?? 0) >> startOf(spot)) & 1;
    const crowding = CROWDING_COST * (this.crowd[day] ?? 0);
    costs.shape += sign * (Math.abs(day - piece.idealDay) + crowding + EMBEDDING_COST * isEmbedded);
    costs.tie += sign * (this.unpopularity[startOf(spot)] ?? 0);
    if (piece.home !== NOWHERE && piece.home !== spot) costs.moved += sign;
    if (piece.breaks.length > 0) costs.soft += sign * (piece.breaks[spot] ?? 0);
    for (const tally of piece.tallies) {
      if (tally.isSoft && tally.roomOn(day) <= 0) costs.soft += sign;
    }
  }
}
