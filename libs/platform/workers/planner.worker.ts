import { type Plan, type Problem, slackOf, solve, type SolveOptions } from '#planner';
import { serveTasks } from './serve-tasks';

const tasks = {
  solve: ({ problem, ...options }: SolveOptions & { problem: Problem }): Plan =>
    solve(problem, options),
  slack: slackOf,
};
export type PlannerTasks = typeof tasks;

export default serveTasks(tasks);
