import { PLANNING_TASKS } from '#planning/tasks';
import { servedScheduleTasks } from './schedule-tasks';
import { serveTasks } from './serve-tasks';

export default serveTasks(servedScheduleTasks(PLANNING_TASKS));
