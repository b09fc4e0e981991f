import { z } from 'zod';
import { executorCall } from '../call';
import { conversationId } from '../conversation/values';
import { id, noOutput } from '../values';
import { MAX_RULE_WORDS, MAX_RULES_PER_CALL, rule, ruleView } from './rule';

const maybeInConversation = z.strictObject({ conversation_id: conversationId.optional() });

export const ListRules = executorCall('ListRules', {
  input: maybeInConversation,
  output: z.object({
    rules: z.array(
      /** `overridden`: in this conversation, one of its own rules takes precedence. */
      ruleView.extend({ overridden: z.boolean() }),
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

/** Without a conversation the id is that of a standing rule. */
export const DropRule = executorCall('DropRule', {
  input: maybeInConversation.extend({ id }),
  output: noOutput,
});
