import { groupBy } from '#collections';
import { overlaps, type Span } from '#time/span';
import { minutesIn, touches, unionOf } from '#time/span-sets';
import { Model } from '../model/model';
import type { Problem, ProblemGoal } from '../problem';
import { Board } from '../search/board';
import { PRIORITIES } from '../search/costs';
import type { Piece } from '../search/pieces';
import { type Edge, Network, type Vertex } from './network';

/** A goal is tight when its slack is less than this part of what it needs. */
const TIGHT_SHARE = 0.25;

export interface Slack {
  goalId: number;
  neededMinutes: number;
  /** What the rules, the settings and the timetable leave it, once the other goals have what they need. */
  usableMinutes: number;
  status: 'ok' | 'tight' | 'short';
}

/** The work of one goal that shares a window. */
interface Demand {
  goal: ProblemGoal;
  pieces: Piece[];
  minutes: number;
  vertex: Vertex;
  intake: Edge;
}

const totalOf = <Value>(values: readonly Value[], amountOf: (value: Value) => number): number =>
  values.reduce((sum, value) => sum + amountOf(value), 0);

const longestOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((most, { item }) => Math.max(most, item.minutes), 0);

/** The time of a day that any of the pieces could cover. Between sections nothing counts. */
function usableOn(day: number, pieces: readonly Piece[], model: Model): Span[] {
  const { sections } = model.day(day);
  const alike = new Map(pieces.map(({ options, item }) => [options[day] ?? [], item]));
  return unionOf(
    [...alike].flatMap(([options, item]) =>
      options.flatMap(({ first, last, minutes }) => {
        const span = { start: first, end: last + minutes };
        return item.sections ? sections.filter((section) => overlaps(section, span)) : [span];
      }),
    ),
  );
}

/** The most minutes of some usable time that breaks, and the limits which bind all of the pieces, allow. */
function allowanceOn(day: number, pieces: readonly Piece[], usable: readonly Span[]): number {
  const longest = longestOf(pieces);
  const rest = pieces.reduce((least, piece) => Math.min(least, piece.rest), Infinity);
  const breaks = totalOf(
    usable,
    ({ start, end }) => rest * Math.floor((end - start) / (longest + rest)),
  );
  const limits = (pieces[0]?.quotas ?? [])
    .filter((quota) => !quota.isSoft && pieces.every(({ quotas }) => quotas.includes(quota)))
    .map((quota) => longest * (quota.roomForPieces[day] ?? 0));
  return Math.min(minutesIn(usable) - breaks, ...limits);
}

/** The minutes that some pieces could take at most, given the gap that they must keep. */
function mostWithGaps(board: Board, pieces: readonly Piece[]): number {
  const gap = Math.min(
    ...pieces.map(({ quotas }) => Math.max(1, ...quotas.map(({ days }) => days))),
  );
  if (gap === 1) return Infinity;
  let count = 0;
  for (let day = 0; day < board.days.length; day++) {
    if (!pieces.some(({ options }) => options[day]?.length)) continue;
    count++;
    day += gap - 1;
  }
  return count * longestOf(pieces);
}

/** Minutes flow from each demand, through its share of a day, to the stretches of the day and the day itself. */
function addDay(network: Network, board: Board, demands: readonly Demand[], day: number): void {
  const guests = demands
    .filter(({ pieces }) => pieces.some(({ options }) => options[day]?.length))
    .map(({ pieces, vertex }) => ({ pieces, vertex, usable: usableOn(day, pieces, board.model) }));
  if (guests.length === 0) return;
  const all = guests.flatMap(({ usable }) => usable);
  const { limit, fixedMinutes } = board.day(day);
  const allowance = allowanceOn(
    day,
    guests.flatMap(({ pieces }) => pieces),
    unionOf(all),
  );
  const whole = network.vertex();
  network.connect(whole, network.sink, Math.min(limit - fixedMinutes, allowance));

  const cuts = [...new Set(all.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  const stretches = cuts.slice(1).map((end, index) => {
    const [span, vertex] = [{ start: cuts[index] ?? end, end }, network.vertex()];
    network.connect(vertex, whole, span.end - span.start);
    return { span, vertex };
  });
  for (const { pieces, vertex, usable } of guests) {
    const share = network.vertex();
    network.connect(vertex, share, allowanceOn(day, pieces, usable));
    for (const stretch of stretches) {
      if (touches(usable, stretch.span)) network.connect(share, stretch.vertex, Infinity);
    }
  }
}

/** It ignores order, and lets items be cut anywhere, so no plan places more than its flow. */
function networkOf(board: Board): { network: Network; demands: Demand[] } {
  const network = new Network();
  const groups = groupBy(board.pieces, ({ item: { goal, window, review } }) =>
    [goal.id, review ? 'reviews' : [window.start, window.end]].join(),
  );
  const demands = [...groups.values()].flatMap((pieces): Demand[] => {
    const [goal, source, vertex] = [pieces[0]?.item.goal, network.vertex(), network.vertex()];
    const minutes = totalOf(pieces, ({ item }) => item.minutes);
    network.connect(source, vertex, mostWithGaps(board, pieces));
    const intake = network.connect(network.source, source, minutes);
    return goal ? [{ goal, pieces, minutes, vertex, intake }] : [];
  });
  board.days.forEach((_, day) => addDay(network, board, demands, day));
  return { network, demands };
}

/** The minutes that no plan can place. */
export function shortfallOf(board: Board): number {
  const { network, demands } = networkOf(board);
  network.fill();
  return totalOf(demands, ({ minutes, intake }) => minutes - intake.flow);
}

/** For each goal with work left: what it needs, against what it can have after all that is as important. */
export function slackOf(problem: Problem): Slack[] {
  const { network, demands } = networkOf(new Board(new Model(problem)));
  const rankOf = ({ priority }: ProblemGoal): number => PRIORITIES.indexOf(priority);
  const fill = (some: readonly Demand[], capacityOf: (demand: Demand) => number): number => {
    for (const demand of some) demand.intake.capacity = capacityOf(demand);
    network.fill();
    return totalOf(some, ({ intake }) => intake.flow);
  };

  return [...groupBy(demands, ({ goal }) => goal)].map(([goal, own]) => {
    const neededMinutes = totalOf(own, ({ minutes }) => minutes);
    const placeable = ({ pieces }: Demand): number =>
      totalOf(pieces, ({ item, isHopeless }) => (isHopeless ? 0 : item.minutes));
    network.drain();
    fill(demands, (other) =>
      other.goal !== goal && rankOf(other.goal) >= rankOf(goal) ? placeable(other) : 0,
    );
    // Spare time in one round does not help another that is short.
    const served = fill(own, placeable);
    const usableMinutes = served < neededMinutes ? served : fill(own, () => Infinity);
    const isTight = usableMinutes < neededMinutes * (1 + TIGHT_SHARE);
    const status = usableMinutes < neededMinutes ? 'short' : isTight ? 'tight' : 'ok';
    return { goalId: goal.id, neededMinutes, usableMinutes, status };
  });
}
