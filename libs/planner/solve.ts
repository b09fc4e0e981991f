import type { Misfit, Plan, Problem } from '#contracts/planning/problem';
import { Refusal } from '#contracts/refusal';
import { explainMisfits } from './explain/misfits';
import { Model } from './model';
import { search, type SearchResult } from './search/search';
import { NOWHERE } from './spot';
import type { Task } from './task';

export const MAX_MOVABLE_ITEMS = 2000;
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

function withFixed(problem: Problem, tasks: readonly Task[]): Problem {
  const ids = new Set(tasks.map(({ id }) => id));
  const classes = problem.classes.map((goal) => ({
    ...goal,
    items: goal.items.map((item) => (ids.has(item.id) ? { ...item, fixed: true } : item)),
  }));
  return { ...problem, classes };
}

function planOf(model: Model, { spots, costs }: SearchResult, misfits: readonly Misfit[]): Plan {
  const spotOf = (task: Task | undefined): number =>
    (task ? spots[task.index] : undefined) ?? NOWHERE;
  return {
    placements: model.tasks
      .filter((task) => spotOf(task) !== NOWHERE)
      .map((task) => ({ task_id: task.id, ...model.grid.positionOf(spotOf(task)) })),
    unplaced: misfits.filter(({ task_id }) => spotOf(model.task(task_id)) === NOWHERE),
    stuck: misfits.filter(({ task_id }) => model.task(task_id)?.isFixed),
    score: [costs.unplaced, costs.soft, costs.moved, costs.shape],
  };
}

/** The same problem and options always give the same plan. */
export function solve(problem: Problem, options: SolveOptions = {}): Plan {
  const { effort = 1, seed = 0, keepPlaced = false } = options;
  let model = new Model(problem);
  const movableCount = model.tasks.filter(({ isFixed }) => !isFixed).length;
  if (movableCount > MAX_MOVABLE_ITEMS) {
    throw new Refusal(
      'limit-exceeded',
      `classes: one plan takes up to ${MAX_MOVABLE_ITEMS} items, and these have ${movableCount}. Plan fewer classes at a time.`,
    );
  }

  const explained = new Map<number, Misfit>();
  for (let round = 1; ; round++) {
    const share = round === 1 ? 1 : KEEPING_EFFORT;
    const result = search(model, { effort: effort * share, seed, prizePlaced: keepPlaced });
    const left = model.tasks.filter(({ index }) => result.spots[index] === NOWHERE);
    const unexplained = left.filter(({ id }) => !explained.has(id));
    for (const misfit of explainMisfits(model, result, unexplained)) {
      explained.set(misfit.task_id, misfit);
    }

    const dropped = left.filter(({ home }) => home !== NOWHERE);
    if (!keepPlaced || dropped.length === 0) return planOf(model, result, [...explained.values()]);
    // An item that stays takes room that the plan gave to others, so they are planned again.
    const staying =
      round < MAX_KEEPING_ROUNDS ? dropped : model.tasks.filter(({ home }) => home !== NOWHERE);
    model = new Model(withFixed(model.problem, staying));
  }
}
