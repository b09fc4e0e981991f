import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import { editDraft, moveTo } from '../moving/edit-draft';
import { defineTool } from '../../tool';
import {
  countsOf,
  currentOf,
  currentView,
  progressOf,
  queueScratch,
  type TaskQueue,
} from './task-queue';

const NEXT_IDS_SHOWN = 5;

function withHead(queue: TaskQueue): TaskQueue {
  const [id, ...pending] = queue.pending;
  return queue.current || id === undefined
    ? queue
    : { ...queue, pending, current: { id, attempts: 0 } };
}

export const queuePopHead = defineTool({
  name: 'queue_pop_head',
  description: 'Make the next queued task current.',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({}),
  run: (_input, context) => {
    const queue = withHead(queueScratch.read(context.conversation));
    return {
      result: {
        tool: 'queue_pop_head',
        has_head: queue.current !== undefined,
        ...countsOf(queue),
        current: currentView(queue, context),
        last_error: queue.current?.lastError,
      },
      events: [queueScratch.write(queue)],
    };
  },
});

export const queueStatus = defineTool({
  name: 'queue_status',
  description: 'Show the queue.',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({}),
  run: (_input, context) => {
    const queue = queueScratch.read(context.conversation);
    return {
      result: {
        tool: 'queue_status',
        ...progressOf(queue),
        last_error: queue.current?.lastError,
        next_task_ids:
          queue.pending.length > 0 ? queue.pending.slice(0, NEXT_IDS_SHOWN) : undefined,
        current: currentView(queue, context),
      },
    };
  },
});

export const queueApplyHeadMove = defineTool({
  name: 'queue_apply_head_move',
  description: 'Move the current task.',
  effect: 'draft',
  isOnRequest: true,
  input: z.strictObject({ new_day: z.int(), new_slot_start: z.int() }),
  run: async ({ new_day, new_slot_start }, context) => {
    const before = queueScratch.read(context.conversation);
    const { id, attempts } = currentOf(before);
    const report = (queue: TaskQueue, result: unknown): object => ({
      tool: 'queue_apply_head_move',
      success: queue.current === undefined,
      task_id: id,
      current_attempt: queue.current?.attempts,
      ...countsOf(queue),
      result,
    });

    try {
      const { result, events = [] } = await editDraft(context, [
        moveTo(context, id, new_day, new_slot_start),
      ]);
      const queue = { ...before, current: undefined, completed: [...before.completed, id] };
      return { result: report(queue, result), events: [...events, queueScratch.write(queue)] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const queue = {
        ...before,
        current: { id, attempts: attempts + 1, lastError: error.message },
      };
      return { result: report(queue, error.message), events: [queueScratch.write(queue)] };
    }
  },
});

export const queueSkipHead = defineTool({
  name: 'queue_skip_head',
  description: 'Skip the current task.',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({ reason: z.string().optional() }),
  run: ({ reason }, { conversation }) => {
    const before = queueScratch.read(conversation);
    const { id } = currentOf(before);
    const queue = { ...before, current: undefined, skipped: [...before.skipped, id] };
    return {
      result: {
        tool: 'queue_skip_head',
        success: true,
        skipped_task_id: id,
        ...countsOf(queue),
        reason,
      },
      events: [queueScratch.write(queue)],
    };
  },
});
