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
  run: (input, context) => planned({ context, said: [] }, input),
});
