import { z } from 'zod';
import { executorCall } from '../call';
import { changeView } from '../conversation/draft';
import { conversationId } from '../conversation/values';
import { language } from '../language';
import { PLANNING_DEADLINE_MS } from '../planning/deadline';
import { MAX_RULES_PER_CALL, rule } from '../planning/rule';
import { id } from '../values';

const trial = z.object({
  is_possible: z.boolean().describe('Whether all that fits now would still fit.'),
  answer: z.string(),
  changes: z.array(changeView).describe('What would move.'),
  left_out: z.array(z.object({ task_item_id: id, name: z.string(), class_name: z.string() })),
  minutes_short: z.int(),
});
export type Trial = z.infer<typeof trial>;

/** Plans as if these rules held, and stores nothing. */
export const TryPlan = executorCall('TryPlan', {
  input: z.strictObject({
    rules: z.array(rule).min(1).max(MAX_RULES_PER_CALL),
    conversation_id: conversationId.optional().describe('To try it on that draft.'),
    language: language.optional(),
  }),
  output: trial,
  deadlineMs: PLANNING_DEADLINE_MS,
});
