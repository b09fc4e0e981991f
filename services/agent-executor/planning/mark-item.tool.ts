import { markItemInput } from '#contracts/planning/tool-inputs';
import { MarkItems } from '#contracts/schedule/goal-calls';
import { itemOf } from '#domain/schedule';
import { listed } from '#rules/words/english';
import { defineTool } from '../tools/tool';

export const markItem = defineTool({
  name: 'mark_item',
  description: 'Mark study items done, missed or open again.',
  effect: 'write',
  input: markItemInput,
  run: async ({ task_ids, progress }, { saved, calls, caller }) => {
    const names = task_ids.map((id) => `"${itemOf(saved, id).name}"`);
    await calls.send(MarkItems, { task_item_ids: task_ids, progress }, caller);
    const summary = `Marked ${listed(names)} ${progress}.`;
    return { result: { summary }, receipt: { saved: true, summary, changes: [] } };
  },
});
