import { arrangeInput } from '#contracts/planning/tool-inputs';
import { languageOfRun } from '../prompt/phrases';
import { idsFreedBy, lacksLeaveToReorder, reorderingQuestion } from '../tools/moving/reordering';
import { defineTool } from '../tools/tool';
import { toolOutcomeOf } from './digest';
import { replan } from './replan';

export const arrange = defineTool({
  name: 'arrange',
  description: [
    'Add rules and re-plan the draft, moving as little as possible. Earlier rules still hold; a new one replaces any it contradicts. rules:[] just plans.',
    'Kinds: avoid/only (days_of_week, sections, weeks, dates; given fields must all match), between (from, to: YYYY-MM-DD), same_week (items stay in their week), pin (do not move), daily_limit (max_items), min_gap (days), any_order.',
    'In a rule, task_class_ids/task_ids narrow it and soft makes it a preference. Rules are saved with the plan; remember:false keeps them to this draft. allow_unplace: may take items off the plan.',
  ].join(' '),
  effect: 'draft',
  input: arrangeInput,
  needsAccept: ({ rules }, context) =>
    lacksLeaveToReorder(idsFreedBy(context.draft.schedule, rules), context),
  question: ({ rules }, context) =>
    reorderingQuestion(idsFreedBy(context.draft.schedule, rules), context),
  // The message is not kept with the rules: they outlive the conversation, and it must not.
  run: async (input, context) =>
    toolOutcomeOf(await replan(input, context, languageOfRun(context.conversation.run))),
});
