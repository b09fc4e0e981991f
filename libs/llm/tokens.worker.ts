import { serveTasks } from '#platform/workers/serve-tasks';
import { countTokens } from './tokens';

const tasks = { count: (texts: string[]): number[] => texts.map(countTokens) };
export type TokenTasks = typeof tasks;

export default serveTasks(tasks);
