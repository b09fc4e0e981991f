import { serveTasks } from '#platform/workers/worker-pool';
import { countTokens } from './tokens';

const tasks = { count: (texts: string[]): number[] => texts.map(countTokens) };
export type TokenTasks = typeof tasks;

serveTasks(tasks);
