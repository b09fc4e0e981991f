import { check } from '#test/support/plan-checker';
import { planFileOf, problemOfFile } from './problem-file';
import { solve } from './solve';
import { afterPlan, forAll, fullestPlansOf, solveFile, TINY } from './testing/problems';
import { withChanges } from './ways-out/concessions';

const SMALL = {
  days: 10,
  parts: [
    [1, 4],
    [5, 7],
  ],
  classes: 3,
  itemsPerClass: 5,
};

it('gives only plans that the independent checker passes, and scores them as it does', () =>
  forAll(SMALL, 60, (problem) => {
    const plan = solveFile(problem, { effort: 0.2 });

    expect(check(problem, plan)).toEqual({ faults: [], score: plan.score });
    expect(plan.unplaced).toHaveLength(plan.score[0]);
  }));

it('scores as an exhaustive search does on tiny problems', () =>
  forAll(TINY, 60, (problem) => {
    expect(solveFile(problem).score).toEqual(fullestPlansOf(problem, TINY.days)[0].score);
  }));

it('moves nothing in a complete plan that breaks no rule', () =>
  forAll(SMALL, 40, (drawn) => {
    const problem = { ...drawn, rules: drawn.rules.filter(({ soft }) => !soft) };
    const plan = solveFile(problem, { effort: 0.1 });
    const planned = afterPlan(problem, plan);
    const classes = planned.classes.map((one) => ({
      ...one,
      items: one.items.filter(({ at }) => at),
    }));

    expect(solveFile({ ...planned, classes }, { seed: 7 }).placements).toEqual(plan.placements);
  }));

it('offers only ways out that place that many more when taken', () =>
  forAll(TINY, 25, (file) => {
    const problem = problemOfFile(file);
    const { score, shortfall } = solve(problem);

    for (const { changes, gain } of shortfall?.waysOut ?? []) {
      expect(solve(withChanges(problem, changes)).score[0]).toBeLessThanOrEqual(
        score[0] - gain.items,
      );
    }
  }));

it('takes no placed item off the plan when told to keep them, and names each that breaks a rule', () =>
  forAll(SMALL, 30, (drawn) => {
    const unruled = { ...drawn, rules: [] };
    const problem = {
      ...afterPlan(unruled, solveFile(unruled, { effort: 0.05 })),
      rules: drawn.rules,
    };
    const placedIds = problem.classes.flatMap(({ items }) =>
      items.filter(({ at }) => at).map(({ id }) => id),
    );

    const plan = solve(problemOfFile(problem), { effort: 0.1, keepPlaced: true });
    const { placements } = planFileOf(problem, plan);

    expect(placements.map(({ task_id }) => task_id)).toEqual(expect.arrayContaining(placedIds));
    expect(
      check(
        { ...problem, rules: drawn.rules.filter(({ kind }) => kind === 'any_order') },
        { placements },
      ).faults,
    ).toEqual([]);
    const obedient = placements.filter(
      (one) => !plan.unfit.some(({ itemId }) => itemId === one.task_id),
    );
    expect(check(problem, { placements: obedient }).faults).toEqual([]);
  }));
