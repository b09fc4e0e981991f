import { chinese as app } from '../app/chinese';
import { chinese as history } from '../history/chinese';
import { chinese as inspector } from '../inspector/chinese';
import { chinese as reminders } from '../reminders/chinese';
import { chinese as settings } from '../settings/chinese';
import { chinese as start } from '../start/chinese';
import { chinese as todos } from '../todos/chinese';

/** Each feature keeps its phrases in its own folder. */
export const chinese = {
  ...app,
  ...history,
  ...inspector,
  ...reminders,
  ...settings,
  ...start,
  ...todos,
};
