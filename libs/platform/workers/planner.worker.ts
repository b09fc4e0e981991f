import { solve } from '#planner/solve';
import { serveTasks } from './worker-pool';

const tasks = { solve };
export type PlannerTasks = typeof tasks;

serveTasks(tasks);
