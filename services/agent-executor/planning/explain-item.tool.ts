import { explainItemInput } from '#contracts/planning/tool-inputs';
import { explainItem } from '#planning/explain-item';
import { languageOfRun } from '../prompt/phrases';
import { defineTool } from '../tools/tool';

export const explainItemTool = defineTool({
  name: 'explain_item',
  description: 'Say why an item is where it is or, with a date, why not there.',
  effect: 'read',
  input: explainItemInput,
  run: ({ task_id, date, start_section }, { draft, conversation, now }) => {
    const { name, position, allowed, reasons } = explainItem(
      draft.schedule,
      {
        itemId: task_id,
        date,
        startSection: start_section,
        language: languageOfRun(conversation.run),
      },
      { now },
    );
    return { result: { name, position, allowed, reasons } };
  },
});
