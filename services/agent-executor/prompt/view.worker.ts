import { servedScheduleTasks } from '#platform/workers/schedule-tasks';
import { serveTasks } from '#platform/workers/serve-tasks';
import { VIEW_TASKS } from './view-pool';

export default serveTasks(servedScheduleTasks(VIEW_TASKS));
