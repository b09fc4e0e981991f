import { noInput } from '#contracts/values';
import { stillMissed } from '#domain/planning/progress';
import { languageOfRun } from '../prompt/phrases';
import { defineTool } from '../tools/tool';
import { toolOutcomeOf } from './digest';
import { replan } from './replan';

export const catchUp = defineTool({
  name: 'catch_up',
  description: 'Re-plan the items marked missed, in the draft.',
  effect: 'draft',
  input: noInput,
  run: async (_input, context) => {
    if (stillMissed(context.draft).size > 0) {
      const language = languageOfRun(context.conversation.run);
      return toolOutcomeOf(await replan({ catch_up: true }, context, language));
    }
    const counts = { placed: 0, moved: 0, unplaced: 0, unfit: 0 };
    return { result: { summary: 'No item is marked missed.', counts, changes: [] } };
  },
});
