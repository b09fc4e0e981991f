import type { Understanding } from '#language/intent';
import { understand } from '#language/understand';
import { serveTasks } from '#platform/workers/serve-tasks';

const tasks = {
  understand: (asked: Parameters<typeof understand>): Understanding => understand(...asked),
};
export type UnderstandTasks = typeof tasks;

export default serveTasks(tasks);
