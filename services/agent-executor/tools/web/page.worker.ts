import { serveTasks } from '#platform/workers/worker-pool';
import { readableText } from './readable-text';

const tasks = { readableText };
export type PageTasks = typeof tasks;

serveTasks(tasks);
