import { z } from 'zod';
import { itemsOfGoal } from '#domain/schedule';
import { calendarFilter, integer, integers, selectDays } from '../positions/calendar-filter';
import { type TaskView, taskView } from '../positions/tasks';
import { Window } from '../positions/window';
import { defineTool } from '../../tool';
import { EMPTY_QUEUE, progressOf, queueScratch, withQueued } from './task-queue';

const DEFAULT_LIMIT = 16;
const UNPLACED = { day: Number.MAX_SAFE_INTEGER, slot_start: 0 };

function byPosition(a: TaskView, b: TaskView): number {
  const [first, second] = [a.slots[0] ?? UNPLACED, b.slots[0] ?? UNPLACED];
  return first.day - second.day || first.slot_start - second.slot_start || a.task_id - b.task_id;
}

export const queryTargetTasks = defineTool({
  name: 'query_target_tasks',
  description: 'Find tasks and queue them. Saved ones are "existing"; the default is "suggested".',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({
    ...calendarFilter.shape,
    status: z.enum(['all', 'existing', 'suggested', 'pending']).optional(),
    category: z.string().optional(),
    task_ids: integers,
    task_id: integer,
    task_item_ids: integers,
    task_item_id: integer,
    limit: integer,
    enqueue: z.boolean().optional(),
    reset_queue: z.boolean().optional(),
  }),
  run: (query, context) => {
    const { status = 'suggested', category, enqueue = true, limit = 0 } = query;
    const window = new Window(context);
    const { days, applied, isNarrowed } = selectDays(window, query);
    const wantedIds = [
      query.task_ids,
      query.task_id,
      query.task_item_ids,
      query.task_item_id,
    ].flatMap((given) => given ?? []);

    const matches = context.goalIds
      .flatMap((goalId) => itemsOfGoal(context.draft.schedule, goalId))
      .map((item) => taskView(context, window, item))
      .filter((task) => status === 'all' || task.status === status)
      .filter((task) => !category || task.category === category)
      .filter((task) => wantedIds.length === 0 || wantedIds.includes(task.task_id))
      .filter(({ slots: [slot] }) => !isNarrowed || days.some(({ day }) => day === slot?.day))
      .sort(byPosition);
    const items = matches.slice(0, limit > 0 ? limit : DEFAULT_LIMIT);
    const found = {
      tool: 'query_target_tasks',
      count: items.length,
      total: matches.length,
      status,
      ...applied,
      enqueue,
    };
    if (!enqueue) return { result: { ...found, enqueued: 0, items } };

    const before = query.reset_queue ? EMPTY_QUEUE : queueScratch.read(context.conversation);
    const queue = withQueued(
      before,
      items.map(({ task_id }) => task_id),
    );
    return {
      result: {
        ...found,
        enqueued: queue.pending.length - before.pending.length,
        queue: progressOf(queue),
        items,
      },
      events: [queueScratch.write(queue)],
    };
  },
});
