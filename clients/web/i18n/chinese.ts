import { chinese as app } from '../app/chinese';
import { chinese as start } from '../start/chinese';

/** Each feature keeps its phrases in its own folder. */
export const chinese = {
  ...app,
  ...start,
};
