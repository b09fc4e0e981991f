import type { Plan, Problem } from '#contracts/planning/problem';
import { slackOf } from '#planner/slack/slack';
import { solve, type SolveOptions } from '#planner/solve';
import { serveTasks } from './serve-tasks';

const tasks = {
  solve: ({ problem, ...options }: SolveOptions & { problem: Problem }): Plan =>
    solve(problem, options),
  slack: slackOf,
};
export type PlannerTasks = typeof tasks;

export default serveTasks(tasks);
