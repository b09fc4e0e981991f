import { z } from 'zod';
import { hostOf } from '#domain/placements/occupancy';
import { itemOf } from '#domain/schedule';
import { spanOf } from '#domain/time/bells';
import { taskView } from '../positions/tasks';
import { Window } from '../positions/window';
import { defineTool } from '../../tool';

export const getTaskInfo = defineTool({
  name: 'get_task_info',
  description: 'One task.',
  effect: 'read',
  isOnRequest: true,
  input: z.strictObject({ task_id: z.int() }),
  run: ({ task_id }, context) => {
    const { schedule } = context.draft;
    const task = taskView(context, new Window(context), itemOf(schedule, task_id));
    const placement = schedule.placements[task_id];
    const host = placement && hostOf(schedule, spanOf(schedule, placement));
    return {
      result: { ...task, progress: schedule.progress[task_id] ?? 'open', host: host?.name },
    };
  },
});
