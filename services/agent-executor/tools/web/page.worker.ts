import { serveTasks } from '#platform/workers/serve-tasks';
import { readableText } from './readable-text';

const tasks = { readableText };
export type PageTasks = typeof tasks;

export default serveTasks(tasks);
