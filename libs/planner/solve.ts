import { Refusal } from '#contracts/refusal';
import { findingsOn } from './explain/unfit';
import type { Item } from './model/item';
import { Model } from './model/model';
import type { Plan, Problem, Unfit } from './problem';
import type { Board } from './search/board';
import { PRIORITIES } from './search/costs';
import type { Piece } from './search/pieces';
import { search } from './search/search';
import { waysOutOf } from './ways-out/ways-out';

const MAX_MOVABLE_ITEMS = 5000;
const MAX_KEEPING_ROUNDS = 12;
/** Later rounds only fit the rest around the items that stay. */
const KEEPING_EFFORT = 0.25;

export interface SolveOptions {
  /** Multiplies the number of search steps. */
  effort?: number;
  seed?: number;
  /** A placed item that fits nowhere stays where it is, against the rules, instead of leaving the plan. */
  keepPlaced?: boolean;
}

function withFixed(problem: Problem, items: readonly Item[]): Problem {
  const ids = new Set(items.map(({ id }) => id));
  const goals = problem.goals.map((goal) => ({
    ...goal,
    items: goal.items.map((item) => (ids.has(item.id) ? { ...item, isFixed: true } : item)),
  }));
  return { ...problem, goals };
}

/**
 * A review is no use in the wrong place, nor a sitting after its deadline, and an item whose day
 * went to more important work gives way.
 */
function mustStay({ item, homeOption }: Piece, board: Board): boolean {
  if (!item.home || item.review) return false;
  if (item.deadline !== undefined && item.home.end > item.deadline) return false;
  const rankOf = ({ goal }: Item): number => PRIORITIES.indexOf(goal.priority);
  return (
    !homeOption ||
    !board.day(homeOption.day).pieces.some((other) => rankOf(other.item) > rankOf(item))
  );
}

function planOf(
  board: Board,
  explained: ReadonlyMap<number, Unfit>,
  shortfall: Plan['shortfall'],
): Plan {
  const { model, pieces, costs, days } = board;
  const { maxMinutesPerDay, preferredMinutesPerDay = Infinity } = model.settings;
  const spans = board.spans();
  const unfit = model.items.flatMap(({ id, index, isFixed = false }) => {
    const found = explained.get(id);
    return found && (isFixed || !spans[index]) ? [{ ...found, stays: isFixed }] : [];
  });
  const isLong = (day: number, minutes: number): boolean =>
    !maxMinutesPerDay && minutes > preferredMinutesPerDay && day >= model.dayOf(model.problem.now);
  return {
    places: model.items.flatMap(({ id, index }) =>
      spans[index] ? [{ itemId: id, span: spans[index] }] : [],
    ),
    unfit,
    shortfall: unfit.length > 0 ? shortfall : undefined,
    longDays: days.flatMap(({ minutes }, day) =>
      isLong(day, minutes) ? [{ date: model.day(day).date, minutes }] : [],
    ),
    score: [
      pieces.filter(({ option }) => !option).length,
      costs.soft,
      pieces.filter(({ item, isAtHome }) => item.home && !isAtHome).length,
      costs.shape,
    ],
  };
}

/** The same problem and options always give the same plan. */
export function solve(problem: Problem, options: SolveOptions = {}): Plan {
  const { effort = 1, seed = 0, keepPlaced = false } = options;
  let model = new Model(problem);
  const movableCount = model.items.filter(({ isFixed }) => !isFixed).length;
  if (movableCount > MAX_MOVABLE_ITEMS) {
    throw new Refusal(
      'limit-exceeded',
      `classes: one plan takes up to ${MAX_MOVABLE_ITEMS} items, and these have ${movableCount}. Plan fewer classes at a time.`,
    );
  }

  const explained = new Map<number, Unfit>();
  let shortfall: Plan['shortfall'];
  let blameless: ReadonlySet<number> | undefined;
  for (let round = 1; ; round++) {
    const share = round === 1 ? 1 : KEEPING_EFFORT;
    const result = search(model, { effort: effort * share, seed, prizePlaced: keepPlaced });
    const { board } = result;
    const left = board.pieces.filter(({ option }) => !option);
    // An item that was fine at home is not at fault when those that stay crowd it.
    blameless ??= new Set(
      board.pieces.flatMap(({ item, isAtHome }) => (isAtHome ? [item.id] : [])),
    );
    const isBlameless = (piece: Piece): boolean =>
      !!blameless?.has(piece.item.id) && mustStay(piece, board);
    const unexplained = left.filter(
      (piece) => !explained.has(piece.item.id) && !isBlameless(piece),
    );
    if (unexplained.length > 0) {
      const findingOn = findingsOn(result);
      const waysOut = waysOutOf(
        board,
        unexplained.map(({ item }) => item),
      );
      const minutes = left.reduce((sum, { item }) => sum + item.minutes, 0);
      shortfall ??= { items: left.length, minutes, waysOut: waysOut.best() };
      for (const piece of unexplained) {
        const { id: itemId, minutes } = piece.item;
        explained.set(itemId, {
          itemId,
          minutes,
          stays: false,
          ...findingOn(piece),
          waysOut: waysOut.of(piece.item),
        });
      }
    }

    const dropped = keepPlaced ? left.filter((piece) => mustStay(piece, board)) : [];
    if (dropped.length === 0) return planOf(board, explained, shortfall);
    // An item that stays takes room that the plan gave to others, so they are planned again.
    const staying =
      round < MAX_KEEPING_ROUNDS
        ? dropped.map(({ item }) => item)
        : model.items.filter(({ home }) => home);
    model = new Model(withFixed(model.problem, staying));
  }
}
