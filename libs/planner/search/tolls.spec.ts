import { Model } from '../model';
import { at, item, problemWith, taskClass } from '../testing/problems';
import { Board } from './board';
import { weightsFor } from './costs';
import { tollsOn } from './tolls';

function tollsInMoves(max_items) {
  const classes = [taskClass(1, [item(1, at(2, 1))]), taskClass(2, [item(2, at(2, 5))])];
  const model = new Model(problemWith(classes, [{ kind: 'daily_limit', max_items }]));
  const weights = weightsFor(model);
  return Array.from(tollsOn(new Board(model), weights), (toll) => Math.round(toll / weights.moved));
}

it('prices a day that two classes contend for at the move that one must make', () => {
  expect(tollsInMoves(1).slice(0, 5)).toEqual([0, 0, 1, 0, 0]);
});

it('charges nothing where there is room for both', () => {
  expect(Math.max(...tollsInMoves(2))).toBe(0);
});
