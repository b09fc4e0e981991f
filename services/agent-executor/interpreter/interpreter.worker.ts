import { servedScheduleTasks } from '#platform/workers/schedule-tasks';
import { serveTasks } from '#platform/workers/serve-tasks';
import { INTERPRETER_TASKS } from './interpreter-pool';

export default serveTasks(servedScheduleTasks(INTERPRETER_TASKS));
