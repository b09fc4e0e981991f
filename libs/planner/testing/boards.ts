import { Model } from '../model/model';
import { problemOfFile } from '../problem-file';
import { Board } from '../search/board';

/** A board that holds a plan of a problem file. */
export function boardWith(file, placements) {
  const board = new Board(new Model(problemOfFile(file)));
  for (const { task_id, date, start_section } of placements) {
    const { sections } = board.model.calendar.find((day) => day.date === date);
    const piece = board.pieces.find(({ item }) => item.id === task_id);
    if (!board.tryPut(piece, sections[start_section - 1].start))
      throw new Error('Not a valid plan');
  }
  return board;
}
