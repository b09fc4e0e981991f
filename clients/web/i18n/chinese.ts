import { chinese as app } from '../app/chinese';
import { chinese as chat } from '../chat/chinese';
import { chinese as courses } from '../courses/chinese';
import { chinese as history } from '../history/chinese';
import { chinese as importing } from '../import/chinese';
import { chinese as inspector } from '../inspector/chinese';
import { chinese as planning } from '../planning/chinese';
import { chinese as reminders } from '../reminders/chinese';
import { chinese as settings } from '../settings/chinese';
import { chinese as start } from '../start/chinese';
import { chinese as term } from '../term/chinese';
import { chinese as today } from '../today/chinese';
import { chinese as todos } from '../todos/chinese';
import { chinese as week } from '../week/chinese';

/** Each feature keeps its phrases in its own folder. */
export const chinese = {
  ...app,
  ...chat,
  ...courses,
  ...history,
  ...importing,
  ...inspector,
  ...planning,
  ...reminders,
  ...settings,
  ...start,
  ...term,
  ...today,
  ...todos,
  ...week,
};
