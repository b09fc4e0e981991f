import { z } from 'zod';
import { executorCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { keptRule } from '../planning/rule';
import { unfitItem } from '../planning/unfit';
import { planChange } from '../schedule/placement';
import { dayOfWeek, id, instant, localDate, section, noOutput } from '../values';
import { conversationId, inConversation } from './values';

const place = z.object({
  date: localDate,
  week: z.int(),
  day_of_week: dayOfWeek,
  section_from: section,
  section_to: section,
});
export type Place = z.infer<typeof place>;

export const changeView = z.object({
  task_item_id: id,
  name: z.string(),
  from: place.nullable(),
  to: place.nullable(),
});
export type ChangeView = z.infer<typeof changeView>;

/** What changed, computed from the diff and never worded by the model. */
export const changeReceipt = z.object({
  saved: z.boolean(),
  summary: z.string(),
  changes: z.array(changeView),
  unfit: z.array(unfitItem).optional().describe('What found no place, and the ways out.'),
});
export type ChangeReceipt = z.infer<typeof changeReceipt>;

export const draftEvents = [
  defineEvent('DraftChanged', 'The draft now differs from the calendar by these changes.', {
    changes: z.array(planChange),
  }),
  defineEvent('DraftRepaired', 'The calendar had overtaken the draft, which was planned anew.', {
    clashes: z.array(z.string()),
    receipt: changeReceipt,
  }),
  defineEvent('RulesChanged', "The conversation's rules are now these.", {
    rules: z.array(keptRule),
  }),
] as const;
export type DraftEvent = EventOf<typeof draftEvents>;

const previewEntry = place.omit({ date: true }).extend({
  name: z.string(),
  type: z.enum(['course', 'task']),
  status: z.enum(['existing', 'suggested']),
  task_item_id: id.optional(),
  event_id: id.optional(),
  can_be_embedded: z.boolean().optional(),
  block_for_suggested: z.boolean().optional(),
});
export type PreviewEntry = z.infer<typeof previewEntry>;

export const GetPreview = executorCall('GetPreview', {
  input: inConversation,
  output: z.object({
    conversation_id: conversationId,
    revision: z.int(),
    summary: z.string(),
    candidate_plans: z.array(z.never()),
    hybrid_entries: z.array(previewEntry).optional(),
    changes: z.array(changeView),
    overtaken: z.array(z.string()).describe('Why drafted changes are no longer possible.'),
    generated_at: instant,
  }),
});

export const SaveDraft = executorCall('SaveDraft', {
  input: z.strictObject({ conversation_id: conversationId, revision: z.int().optional() }),
  output: changeReceipt,
});

export const DiscardDraft = executorCall('DiscardDraft', {
  input: inConversation,
  output: noOutput,
});
