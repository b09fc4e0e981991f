import { z } from 'zod';
import { executorCall } from '../call';
import { defineEvent, type EventOf } from '../event-catalog';
import { language } from '../language';
import { keptRule } from '../planning/rule';
import { shortfall, unfitItem } from '../planning/unfit';
import { GetAgenda } from '../schedule/agenda';
import { draftStep } from '../schedule/draft';
import { change } from '../schedule/history';
import { planChange } from '../schedule/placement';
import {
  clockTime,
  conversationId,
  dayOfWeek,
  id,
  inConversation,
  instant,
  localDate,
  noInput,
  noOutput,
  section,
} from '../values';

const place = z.object({
  date: localDate,
  week: z.int(),
  day_of_week: dayOfWeek,
  section_from: section,
  section_to: section,
  start_time: clockTime.optional().describe('Absent only in a receipt of format 1.'),
  end_time: clockTime.optional(),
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
  edits: z.array(change).optional().describe('What changed besides places: goals, rules, events.'),
  unfit: z.array(unfitItem).optional().describe('What found no place, and the ways out.'),
  shortfall: shortfall.optional(),
});
export type ChangeReceipt = z.infer<typeof changeReceipt>;

const draftShortfall = shortfall.extend({
  task_item_ids: z.array(id),
  names: z.array(z.string()).describe('Of the first few task classes concerned.'),
  reasons: z.array(z.string()),
});
export type DraftShortfall = z.infer<typeof draftShortfall>;

export const draftOutcome = z.enum(['saved', 'discarded']);
export type DraftOutcome = z.infer<typeof draftOutcome>;

export const draftEvents = [
  defineEvent('DraftExtended', 'A step was added to the draft.', { step: draftStep }),
  defineEvent('DraftRewritten', "One step took the place of all the draft's steps.", {
    step: draftStep,
  }),
  defineEvent('DraftStepUndone', "The draft's last step was taken back.", {}),
  defineEvent('DraftStepRedone', 'The step last taken back is part of the draft again.', {}),
  defineEvent('DraftClosed', 'The draft was saved or discarded, and is empty again.', {
    outcome: draftOutcome,
  }),
  defineEvent('ShortfallFound', "What the draft's last plan could not fit, if anything.", {
    shortfall: draftShortfall.nullable(),
  }),
  defineEvent('RepairProposed', 'The draft is a repair that nobody asked for.', {
    step: draftStep,
  }),
  defineEvent('ProposalWithdrawn', 'The plan changed, so that repair is no longer offered.', {}),
  defineEvent('DraftRepaired', 'The calendar had overtaken the draft, which was planned anew.', {
    clashes: z.array(z.string()),
    receipt: changeReceipt,
  }),
  defineEvent('DraftChanged', "Format 1 only: the draft's moves are now these.", {
    changes: z.array(planChange),
  }),
  defineEvent('RulesChanged', "Format 1 only: the draft's rules are now these.", {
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
  input: inConversation.extend({
    language: language.optional().describe('Of `overtaken`, and of the rules in `edits`.'),
  }),
  output: z.object({
    conversation_id: conversationId,
    revision: z.int(),
    summary: z.string(),
    candidate_plans: z.array(z.never()),
    hybrid_entries: z.array(previewEntry).optional(),
    changes: z.array(changeView),
    edits: changeReceipt.shape.edits.unwrap(),
    shortfall: draftShortfall
      .optional()
      .describe('What its last plan could not fit, while that holds.'),
    can_undo: z.boolean(),
    can_redo: z.boolean(),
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

const draftAfterUndo = changeReceipt.extend({ revision: z.int() });

/** The receipt tells what taking the step back, or making it again, changed in the draft. */
export const UndoDraftStep = executorCall('UndoDraftStep', {
  input: inConversation,
  output: draftAfterUndo,
});

export const RedoDraftStep = executorCall('RedoDraftStep', {
  input: inConversation,
  output: draftAfterUndo,
});

export const ListDrafts = executorCall('ListDrafts', {
  input: noInput,
  output: z.object({
    drafts: z
      .array(z.object({ conversation_id: conversationId, title: z.string(), changed_at: instant }))
      .describe('Those with something to save, the latest first.'),
  }),
});

/** The agenda as it will be once the draft is saved. It leaves out the deadlines of to-dos. */
export const GetDraftAgenda = executorCall('GetDraftAgenda', {
  input: GetAgenda.input.omit({ as_of: true }).extend({ conversation_id: conversationId }),
  output: GetAgenda.output,
});
