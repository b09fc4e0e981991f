import type { Plan, Problem } from '#contracts/planning/problem';
import { slackOf } from '#planner/slack/slack';
import { solve, type SolveOptions } from '#planner/solve';
import { serveTasks } from './worker-pool';

const tasks = {
  solve: ({ problem, ...options }: SolveOptions & { problem: Problem }): Plan =>
    solve(problem, options),
  slack: slackOf,
};
export type PlannerTasks = typeof tasks;

serveTasks(tasks);
