import { z } from 'zod';
import { Refusal } from '#contracts/refusal';
import type { Item } from '#contracts/schedule/goal';
import { itemOf } from '#domain/schedule';
import { integer, integers } from '../positions/calendar-filter';
import type { ToolContext } from '../../tool';
import { presentSlot } from './edit-draft';

const MAX_TASKS = 200;

export const taskChoice = z.strictObject({ task_ids: integers, task_id: integer });

/** The distinct placed tasks that a tool is to rearrange. */
export function chosenTasks(
  { task_ids, task_id }: z.infer<typeof taskChoice>,
  context: ToolContext,
): Item[] {
  const ids = [...new Set(task_ids ?? (task_id === undefined ? [] : [task_id]))];
  if (ids.length < 2 || ids.length > MAX_TASKS) {
    throw new Refusal('invalid-input', `task_ids: give 2 to ${MAX_TASKS} different tasks.`);
  }
  for (const id of ids) presentSlot(context, id);
  return ids.map((id) => itemOf(context.draft.schedule, id));
}
