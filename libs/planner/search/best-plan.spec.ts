import { boardWith } from '../testing/boards';
import { day, item, problemWith, goal } from '../testing/problems';
import { adoptBetterParts } from './best-plan';
import { weightsFor } from './costs';

/** Plans are given as each item's day. */
function merged(classes, ours, theirs) {
  const [board, other] = [ours, theirs].map((days) =>
    boardWith(
      problemWith(classes),
      days.map((offset, index) => ({ task_id: index + 1, date: day(offset), start_section: 3 })),
    ),
  );
  adoptBetterParts(board, other.starts(), weightsFor(board.model));
  return board.pieces.map(({ option }) => option.day);
}

const rapid = (id, items, firstDay = 0) =>
  goal(id, items, { strategy: 'rapid', start_date: day(firstDay) });

it('takes the better part of a plan that is worse as a whole', () => {
  const classes = [rapid(1, [item(1)]), rapid(2, [item(2)], 3)];

  expect(merged(classes, [1, 3], [0, 6])).toEqual([0, 3]);
});

it('takes two chapters together where one alone would overtake the other', () => {
  const classes = [rapid(1, [item(1), item(2)])];

  expect(merged(classes, [3, 4], [0, 1])).toEqual([0, 1]);
});
