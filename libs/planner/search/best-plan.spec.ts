import { Model } from '../model';
import { dayOf } from '../spot';
import { boardWith } from '../testing/boards';
import { day, item, problemWith, goal } from '../testing/problems';
import { weightsFor } from './costs';
import { graft } from './graft';

/** Plans are given as each item's day. */
function grafted(classes, ours, theirs) {
  const model = new Model(problemWith(classes));
  const [board, donor] = [ours, theirs].map((days) =>
    boardWith(
      model,
      days.map((offset, index) => ({ task_id: index + 1, date: day(offset), start_section: 3 })),
    ),
  );
  graft(board, donor.spots, weightsFor(model));
  return Array.from(board.spots, dayOf);
}

const rapid = (id, items, firstDay = 0) =>
  goal(id, items, { strategy: 'rapid', start_date: day(firstDay) });

it('takes the better part of a plan that is worse as a whole', () => {
  const classes = [rapid(1, [item(1)]), rapid(2, [item(2)], 3)];

  expect(grafted(classes, [1, 3], [0, 6])).toEqual([0, 3]);
});

it('takes two chapters together where one alone would overtake the other', () => {
  const classes = [rapid(1, [item(1), item(2)])];

  expect(grafted(classes, [3, 4], [0, 1])).toEqual([0, 1]);
});
