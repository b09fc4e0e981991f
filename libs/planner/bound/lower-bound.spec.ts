import { TIERS } from '../search/costs';
import { boardWith } from '../testing/boards';
import { at, forAll, fullestPlansOf, item, problemWith, goal, TINY } from '../testing/problems';
import { LowerBound } from './lower-bound';

function boundOn(tier, problem, placements) {
  const bound = new LowerBound(boardWith(problem, placements), tier);
  bound.tighten(1);
  return bound.value;
}

it('never claims more than an exhaustive search finds, however poor the plan in hand', () =>
  forAll(TINY, 40, (problem) => {
    const plans = fullestPlansOf(problem, TINY.days);
    const best = plans[0].score;

    TIERS.forEach((tier, part) => {
      const worst = plans.findLast(({ score }) =>
        score.slice(0, part).every((count, earlier) => count === best[earlier]),
      );
      const placements = tier === 'lost' ? [] : worst.placements;
      expect(boundOn(tier, problem, placements)).toBeLessThanOrEqual(best[part]);
    });
  }));

it.each([
  [1, 1],
  [2, 0],
])('proves that under a daily limit of %i, %i of two items on a day must move', (limit, moves) => {
  const classes = [goal(1, [item(1, at(2, 1))]), goal(2, [item(2, at(2, 5))])];
  const problem = problemWith(classes, [{ kind: 'daily_limit', max_items: limit }]);
  const bothMoved = [
    { task_id: 1, ...at(0, 1).at },
    { task_id: 2, ...at(4, 1).at },
  ];

  expect(boundOn('moved', problem, bothMoved)).toBe(moves);
});
