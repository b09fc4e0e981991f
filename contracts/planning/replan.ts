import { z } from 'zod';
import { executorCall } from '../call';
import { changeReceipt } from '../conversation/draft';
import { language } from '../language';
import { timeInput } from '../schedule/time';
import { conversationId, id, localDate } from '../values';
import { replanRequest } from './replan-request';
import { ruleView } from './rule';
import { PLANNING_DEADLINE_MS } from './time-limits';
import { shortfall, unfitItem } from './unfit';

/** The changes are those of this step; the preview has the whole draft. */
const draftStep = changeReceipt.extend({ conversation_id: conversationId, revision: z.int() });

const replanReport = z.object({
  unfit: z.array(unfitItem),
  /** Earlier rules that the new ones replaced or narrowed, as they were. */
  replaced_rules: z.array(ruleView),
  broken_preferences: z.int(),
  shortfall: shortfall.optional().describe('Absent if everything fits.'),
  long_days: z
    .array(z.object({ date: localDate, minutes: z.int() }))
    .describe('Days over six hours, while the student has set no daily limit.'),
  notes: z.array(z.string()).describe('What the student should know about the plan, in sentences.'),
});
export type ReplanReport = z.infer<typeof replanReport>;

/** Like the other draft edits here, it starts the conversation if the id is unused. */
export const Replan = executorCall('Replan', {
  input: replanRequest.extend({
    conversation_id: conversationId,
    language: language.optional().describe('Of reasons, notes and ways out.'),
  }),
  output: draftStep.extend(replanReport.shape),
  deadlineMs: PLANNING_DEADLINE_MS,
});

export const MoveInDraft = executorCall('MoveInDraft', {
  input: z.strictObject({
    conversation_id: conversationId,
    task_item_id: id,
    /** `null` takes the item off the plan. */
    to: timeInput.extend({ date: localDate }).strict().nullable(),
  }),
  output: draftStep,
});
