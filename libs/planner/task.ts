import type { Problem, ProblemClass } from '#contracts/planning/problem';
import type { Scope } from '#contracts/planning/rule';
import type { Grid } from './grid';
import { dayOf, NOWHERE, type Spot } from './spot';

/** An item as the planner sees it. */
export interface Task {
  /** Its place among all tasks, class by class and in study order. */
  index: number;
  id: number;
  name: string;
  goal: ProblemClass;
  length: number;
  /** Where it is before planning. */
  home: Spot;
  isFixed: boolean;
  /** How many items of its class follow it in study order. */
  itemsAfter: number;
  /** Its class's dates, cut to what is left of the term. */
  firstDay: number;
  lastDay: number;
  /** Where its class's strategy would put it. */
  strategyDay: number;
  idealDay: number;
}

export function tasksOf(problem: Problem, grid: Grid, openFrom: Spot): Task[] {
  let index = 0;
  return problem.classes.flatMap((goal) => {
    const firstDay = Math.max(grid.dayOn(goal.start_date), dayOf(openFrom));
    const lastDay = Math.min(grid.dayOn(goal.end_date), grid.dayCount - 1);
    const homes = goal.items.map(({ at }) => (at ? grid.spotOf(at) : NOWHERE));
    // The days that are left are shared among the items that are left.
    const isAhead = homes.map((home) => home === NOWHERE || home >= openFrom);
    const share = (lastDay - firstDay + 1) / 2;
    const shareCount = Math.max(1, isAhead.filter(Boolean).length);
    let rank = 0;

    return goal.items.map(({ id, name, duration, fixed = false }, order): Task => {
      const home = homes[order] ?? NOWHERE;
      const offset = Math.floor(((2 * rank + 1) * share) / shareCount);
      const strategyDay = firstDay + (goal.strategy === 'rapid' ? 0 : offset);
      if (isAhead[order]) rank++;
      return {
        index: index++,
        id,
        name,
        goal,
        length: duration,
        home,
        isFixed: fixed,
        itemsAfter: goal.items.length - order - 1,
        firstDay,
        lastDay,
        strategyDay,
        idealDay: home === NOWHERE ? strategyDay : dayOf(home),
      };
    });
  });
}

export function covers(scope: Scope, itemId: number, goalId: number): boolean {
  return (
    (scope.task_class_ids?.includes(goalId) ?? true) &&
    (scope.task_ids?.includes(itemId) ?? true) &&
    !scope.except_task_class_ids?.includes(goalId) &&
    !scope.except_task_ids?.includes(itemId)
  );
}
