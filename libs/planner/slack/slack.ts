import type { ClassSlack } from '#contracts/planning/insight';
import type { Problem, ProblemClass } from '#contracts/planning/problem';
import { groupBy, range } from '#collections';
import { Model } from '../model';
import { Board } from '../search/board';
import type { Piece } from '../search/piece';
import { sectionsIn, sectionsReached, startsTouching } from '../sections';
import { type Edge, Network, type Vertex } from './network';

/** A class is tight when its slack is less than this part of what it needs. */
const TIGHT_SHARE = 0.25;

interface Demand {
  goal: ProblemClass;
  pieces: Piece[];
  vertex: Vertex;
  intake: Edge;
  needed: number;
}

const lengthOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { length }) => sum + length, 0);

/** Limits count items, which become sections by the items' mean length. */
const inSections = (itemCount: number, pieces: readonly Piece[]): number =>
  Math.round((itemCount * lengthOf(pieces)) / pieces.length);

function usableSections(board: Board, pieces: readonly Piece[], day: number): number {
  return pieces.reduce((usable, { starts, length }) => {
    const free = (starts[day] ?? 0) & ~startsTouching(board.taken[day] ?? 0, length);
    return usable | sectionsReached(free, length);
  }, 0);
}

/** The sections that the hard limits which bind all of the pieces allow on a day. */
function allowanceOn(day: number, pieces: readonly Piece[]): number {
  const rooms = (pieces[0]?.tallies ?? [])
    .filter((tally) => !tally.isSoft && pieces.every(({ tallies }) => tallies.includes(tally)))
    .map((tally) => Math.max(0, tally.roomOn(day)));
  return pieces.length > 0 ? inSections(Math.min(...rooms), pieces) : 0;
}

/** The sections that a class could take at most, given the gap that its items must keep. */
function mostWithGaps(board: Board, pieces: readonly Piece[]): number {
  const gaps = pieces.map(({ tallies }) => Math.max(1, ...tallies.map(({ span }) => span)));
  const gap = Math.min(...gaps);
  if (gap === 1) return Infinity;
  let count = 0;
  for (let day = 0; day < board.taken.length; day++) {
    if (!usableSections(board, pieces, day) || !allowanceOn(day, pieces)) continue;
    count++;
    day += gap - 1;
  }
  return inSections(count, pieces);
}

/** Sections flow from each class, through its share of a day, to the sections and then the day itself. */
function addDay(network: Network, board: Board, demands: readonly Demand[], day: number): void {
  const guests = demands
    .map(({ pieces, vertex }) => ({ pieces, vertex, usable: usableSections(board, pieces, day) }))
    .filter(({ usable }) => usable !== 0);
  const whole = network.vertex();
  network.connect(
    whole,
    network.sink,
    allowanceOn(
      day,
      guests.flatMap(({ pieces }) => pieces),
    ),
  );

  const sections = new Map<number, Vertex>();
  for (const section of new Set(guests.flatMap(({ usable }) => sectionsIn(usable)))) {
    const vertex = network.vertex();
    network.connect(vertex, whole, 1);
    sections.set(section, vertex);
  }
  for (const { pieces, vertex, usable } of guests) {
    const share = network.vertex();
    network.connect(vertex, share, allowanceOn(day, pieces));
    for (const section of sectionsIn(usable))
      network.connect(share, sections.get(section) ?? whole, 1);
  }
}

function statusOf(needed: number, slack: number): ClassSlack['status'] {
  if (slack < 0) return 'short';
  return slack < needed * TIGHT_SHARE ? 'tight' : 'ok';
}

/** For each class with work left: the sections it needs, against those it can have once the others are served. */
export function slackOf(problem: Problem): ClassSlack[] {
  const model = new Model(problem);
  const board = new Board(model);
  const network = new Network();
  const byClass = groupBy(board.pieces, ({ index }) => model.tasks[index]?.goal);
  const demands = problem.classes.flatMap((goal): Demand[] => {
    const pieces = byClass.get(goal);
    if (!pieces) return [];
    const [source, vertex] = [network.vertex(), network.vertex()];
    network.connect(source, vertex, mostWithGaps(board, pieces));
    const needed = lengthOf(pieces);
    return [
      {
        goal,
        pieces,
        vertex,
        needed,
        intake: network.connect(network.source, source, needed),
      },
    ];
  });
  for (const day of range(0, model.grid.dayCount - 1)) addDay(network, board, demands, day);

  return demands.map(({ goal, intake, needed }) => {
    network.drain();
    intake.capacity = 0;
    network.fill();
    intake.capacity = Infinity;
    network.fill();
    intake.capacity = needed;
    return {
      task_class_id: goal.id,
      name: goal.name,
      end_date: goal.end_date,
      needed_sections: needed,
      usable_sections: intake.flow,
      slack_sections: intake.flow - needed,
      status: statusOf(needed, intake.flow - needed),
    };
  });
}
