import { ACTIONS } from '#contracts/actions';
import { planned } from './outcome';
import {
  idsFreedBy,
  lacksLeaveToReorder,
  reorderingQuestion,
} from '../smartflow/moving/reordering';
import { defineTool } from '../tool';

export const arrange = defineTool({
  name: 'arrange',
  ...ACTIONS.arrange,
  effect: 'draft',
  needsAccept: ({ rules }, context) =>
    lacksLeaveToReorder(idsFreedBy(context.draft.schedule, rules), context),
  question: ({ rules }, context) =>
    reorderingQuestion(idsFreedBy(context.draft.schedule, rules), context),
  // The message is not kept with the rules: they outlive the conversation, and it must not.
  run: (input, context) => {
    // With no wish and no goal, it is asked to give all work a place, past items included.
    const limits = [
      ...input.rules,
      ...(input.task_class_ids ?? []),
      ...context.conversation.goalIds,
    ];
    return planned({ context, said: [] }, { ...input, catch_up: limits.length === 0 || undefined });
  },
});
