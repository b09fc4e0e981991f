import { groupBy } from '#collections';
import type { Model, RuleQuota } from '../model';
import { startsTouching } from '../sections';
import { dayOf, NOWHERE, type Spot, SPOTS_PER_DAY, spotAt, startsAt, startsBefore } from '../spot';
import type { Task } from '../task';
import type { Tally } from './tally';

/** More than any start's unpopularity, so that earlier chapters are placed before later ones. */
const TIE_PER_CHAPTER = 16;

/** A task that the search may move, with everything about it that never changes worked out. */
export interface Piece {
  index: number;
  length: number;
  home: Spot;
  idealDay: number;
  isPrized: boolean;
  tieIfUnplaced: number;
  /** By day, the starts that the courses, the hard rules and the fixed tasks leave it. */
  starts: Uint16Array;
  /** The first and last day with any start. */
  firstDay: number;
  lastDay: number;
  /** By spot, how many preferences it breaks there; empty if it is under none. */
  breaks: Uint8Array;
  tallies: Tally[];
  /** Those that not all of its chain is under. */
  ownTallies: Tally[];
  chain: Chain;
  rank: number;
}

/** Pieces that must keep their order. A piece that may go in any order is a chain by itself. */
export interface Chain {
  pieces: Piece[];
  /** Those that every piece is under. */
  tallies: Tally[];
  /** The fewest days from one day with pieces to the next. */
  stride: number;
  /** By day, 1 if its limits allow no second piece there. */
  holdsOne: Uint8Array;
  /** No day holds more of its pieces. */
  mostPerDay: number;
  /** The first and last day on which any piece has a start. */
  firstDay: number;
  lastDay: number;
}

/** A board that holds only the fixed tasks. */
interface Setting {
  tallies: ReadonlyMap<RuleQuota, Tally>;
  taken: Uint16Array;
  isPrized: (task: Task) => boolean;
}

const NO_BREAKS = new Uint8Array(0);

export function hasStarts({ firstDay, lastDay }: Piece): boolean {
  return firstDay <= lastDay;
}

/** The spots between the fixed classmates that come before and after a task. */
function roomAmong(fixed: readonly Task[], task: Task, model: Model): [Spot, Spot] {
  let [first, end] = [model.openFrom, spotAt(model.grid.dayCount, 0)];
  for (const { index, home } of fixed) {
    if (index < task.index) first = Math.max(first, home);
    else end = Math.min(end, home);
  }
  return [first, end];
}

function optionsOf(
  model: Model,
  task: Task,
  [first, end]: [Spot, Spot],
  taken: Uint16Array,
  tallies: readonly Tally[],
): Pick<Piece, 'starts' | 'firstDay' | 'lastDay' | 'breaks'> {
  const { dayCount } = model.grid;
  const { bars } = model.dutiesOf(task);
  const blockStarts = model.grid.blockStarts(task.length);
  const starts = new Uint16Array(dayCount);
  const hasPreferences = bars.some(({ isSoft }) => isSoft);
  const breaks = hasPreferences ? new Uint8Array(dayCount * SPOTS_PER_DAY) : NO_BREAKS;
  let [firstDay, lastDay] = [dayCount, -1];

  for (let day = Math.max(task.firstDay, dayOf(first)); day <= task.lastDay; day++) {
    if (tallies.some((tally) => !tally.isSoft && tally.roomOn(day) <= 0)) continue;
    let open = (blockStarts | startsAt(task.home, day)) & ~model.startsBarredByCourses(task, day);
    open &= startsBefore(end, day) & ~startsBefore(first, day);
    open &= ~startsTouching(taken[day] ?? 0, task.length);
    for (const { bar, isSoft } of bars) {
      if (isSoft) countBreaks(breaks, day, open & bar(task, day));
      else open &= ~bar(task, day);
    }
    starts[day] = open;
    if (open === 0) continue;
    firstDay = Math.min(firstDay, day);
    lastDay = day;
  }
  return { starts, firstDay, lastDay, breaks };
}

function countBreaks(breaks: Uint8Array, day: number, starts: number): void {
  for (let start = 0; starts >> start !== 0; start++) {
    const spot = spotAt(day, start);
    breaks[spot] = (breaks[spot] ?? 0) + ((starts >> start) & 1);
  }
}

export function chainsOf(model: Model, { tallies, taken, isPrized }: Setting): Chain[] {
  const talliesOf = (task: Task): Tally[] =>
    model.dutiesOf(task).quotas.flatMap((quota) => tallies.get(quota) ?? []);
  const lines = groupBy(model.tasks, (task) => (model.dutiesOf(task).isOrdered ? task.goal : task));

  return [...lines.values()].flatMap((line) => {
    const fixed = line.filter(({ isFixed, home }) => isFixed && home !== NOWHERE);
    const movable = line.filter(({ isFixed }) => !isFixed);
    const [head] = movable;
    if (!head) return [];

    const shared = talliesOf(head).filter((tally) =>
      movable.every((task) => talliesOf(task).includes(tally)),
    );
    const stride = Math.max(1, ...shared.map(({ span }) => span));
    const mostPerDay = Math.floor(SPOTS_PER_DAY / Math.min(...movable.map(({ length }) => length)));
    const chain: Chain = {
      pieces: [],
      tallies: shared,
      stride,
      holdsOne: new Uint8Array(model.grid.dayCount).map((_, day) =>
        Number(shared.some((tally) => !tally.isSoft && tally.roomOn(day) <= 1)),
      ),
      mostPerDay,
      firstDay: 0,
      lastDay: 0,
    };
    chain.pieces = movable.map((task, rank) => ({
      index: task.index,
      length: task.length,
      home: task.home,
      idealDay: task.idealDay,
      isPrized: isPrized(task),
      tieIfUnplaced: TIE_PER_CHAPTER * task.itemsAfter,
      ...optionsOf(model, task, roomAmong(fixed, task, model), taken, talliesOf(task)),
      tallies: talliesOf(task),
      ownTallies: talliesOf(task).filter((tally) => !shared.includes(tally)),
      chain,
      rank,
    }));
    chain.firstDay = Math.min(...chain.pieces.map(({ firstDay }) => firstDay));
    chain.lastDay = Math.max(...chain.pieces.map(({ lastDay }) => lastDay));
    return [chain];
  });
}
