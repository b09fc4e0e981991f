import { servedScheduleTasks } from '#platform/workers/schedule-tasks';
import { serveTasks } from '#platform/workers/serve-tasks';
import { SCHEDULE_TASKS } from './tasks';

export default serveTasks(servedScheduleTasks(SCHEDULE_TASKS));
