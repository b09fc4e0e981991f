import { Board } from '../search/board';
import { NOWHERE } from '../spot';

/** A board that holds a plan. */
export function boardWith(model, placements) {
  const board = new Board(model);
  board.restore(
    model.tasks.map(({ id }) => {
      const position = placements.find(({ task_id }) => task_id === id);
      return position ? model.grid.spotOf(position) : NOWHERE;
    }),
  );
  return board;
}
