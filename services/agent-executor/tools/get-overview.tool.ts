import { z } from 'zod';
import { placeOf } from '#domain/drafts/receipt';
import { itemsOfClass, taskClassOf } from '#domain/schedule';
import { defineTool } from './tool';

export const getOverview = defineTool({
  name: 'get_overview',
  description: 'List the task classes, and where each of their items is in the draft.',
  effect: 'read',
  input: z.strictObject({}),
  run: (_input, { draft: { schedule }, classIds }) => ({
    result: classIds.map((classId) => {
      const { id, name, startDate, endDate } = taskClassOf(schedule, classId);
      const items = itemsOfClass(schedule, id).map((item) => {
        const placement = schedule.placements[item.id];
        return {
          task_id: item.id,
          name: item.name,
          at: placement ? placeOf(schedule, placement) : null,
        };
      });
      return { id, name, start_date: startDate, end_date: endDate, items };
    }),
  }),
});
