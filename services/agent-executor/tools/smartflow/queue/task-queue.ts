import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { taskView, type TaskView } from '../positions/tasks';
import { Window } from '../positions/window';
import { defineScratch } from '../../scratch';
import type { ToolContext } from '../../tool';

const ids = z.array(z.int());
const taskQueue = z.object({
  pending: ids,
  completed: ids,
  skipped: ids,
  current: z
    .object({ id: z.int(), attempts: z.int(), lastError: z.string().optional() })
    .optional(),
});
export type TaskQueue = z.infer<typeof taskQueue>;

export const EMPTY_QUEUE: TaskQueue = { pending: [], completed: [], skipped: [] };

/** Lets a model handle many tasks one at a time. It lasts for one request. */
export const queueScratch = defineScratch('task-queue', taskQueue, EMPTY_QUEUE);

export function withQueued(queue: TaskQueue, taskIds: number[]): TaskQueue {
  const known = new Set([
    ...queue.pending,
    ...queue.completed,
    ...queue.skipped,
    queue.current?.id,
  ]);
  return { ...queue, pending: [...queue.pending, ...taskIds.filter((id) => !known.has(id))] };
}

export function countsOf({ pending, completed, skipped }: TaskQueue): Record<string, number> {
  return {
    pending_count: pending.length,
    completed_count: completed.length,
    skipped_count: skipped.length,
  };
}

export function progressOf(queue: TaskQueue): object {
  const attempts = queue.current?.attempts ?? 0;
  return {
    ...countsOf(queue),
    current_task_id: queue.current?.id,
    current_attempt: attempts > 0 ? attempts : undefined,
  };
}

export function currentOf({ current }: TaskQueue): NonNullable<TaskQueue['current']> {
  if (!current) throw new Refusal('not-found', 'No task is current. Call queue_pop_head first.');
  return current;
}

export function currentView({ current }: TaskQueue, context: ToolContext): TaskView | undefined {
  const item = current && context.draft.schedule.items[current.id];
  return item && taskView(context, new Window(context), item);
}
