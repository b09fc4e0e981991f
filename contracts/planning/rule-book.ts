import { z } from 'zod';
import { executorCall } from '../call';
import { conversationId, id, noOutput } from '../values';
import { MAX_RULE_WORDS, MAX_RULES_PER_CALL, rule, ruleView } from './rule';

const maybeInConversation = z.strictObject({ conversation_id: conversationId.optional() });

export const ListRules = executorCall('ListRules', {
  input: maybeInConversation,
  output: z.object({
    rules: z.array(
      /** `overridden`: the conversation's draft changes or drops this standing rule. */
      ruleView.extend({
        overridden: z.boolean(),
        expired: z.boolean().describe('Its time is over.'),
      }),
    ),
  }),
});

/** Without a conversation the rules are standing ones. Nothing is re-planned. */
export const AddRules = executorCall('AddRules', {
  input: maybeInConversation.extend({
    rules: z.array(rule).min(1).max(MAX_RULES_PER_CALL),
    words: z.string().max(MAX_RULE_WORDS).optional(),
  }),
  output: z.object({ added: z.array(ruleView), replaced: z.array(ruleView) }),
});

/** With a conversation the rule is dropped in its draft, whichever its scope. */
export const DropRule = executorCall('DropRule', {
  input: maybeInConversation.extend({ id }),
  output: noOutput,
});
