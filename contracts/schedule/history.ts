import { z } from 'zod';
import { scheduleCall } from '../call';
import { actor } from '../envelope';
import { defineEvent } from '../event-catalog';
import { id, instant } from '../values';

const MAX_STEPS_PER_PAGE = 200;
const DEFAULT_STEPS_PER_PAGE = 50;

const stepId = id.describe("The `streamseq` of the step's first event.");

/** Each shares its command with the ordinary events that make the change. */
export const historyEvents = [
  defineEvent('StepUndone', 'An earlier command was reversed.', { stepId }),
  defineEvent('StepRedone', 'A reversed command was carried out again.', { stepId }),
  defineEvent('DraftSaved', 'The events before it, in this command, came from a draft.', {
    lastDraftStep: z.string().optional(),
  }),
] as const;

export const change = z.object({
  entity: z.string().describe('Such as `course`, `item`, `placement` or `calendar_event`.'),
  id,
  name: z.string(),
  action: z.enum(['added', 'changed', 'removed']),
  from: z.string().optional().describe("A placement's slot or an item's progress, before."),
  to: z.string().optional(),
});
export type Change = z.infer<typeof change>;

/** All that one command did to the schedule. */
const step = z.object({
  id: stepId,
  time: instant,
  actor,
  command: z.string(),
  summary: z.string(),
  changes: z.array(change).describe('The first few; `change_count` counts them all.'),
  change_count: z.int(),
  status: z.enum(['applied', 'undone', 'fixed']).describe('A `fixed` step cannot be undone.'),
  reverses: id.nullable().describe('The step that this one undid or redid.'),
});
export type Step = z.infer<typeof step>;

export const GetHistory = scheduleCall('GetHistory', {
  input: z.strictObject({
    before: id.optional().describe('The `next_before` of the page before.'),
    limit: z.int().min(1).max(MAX_STEPS_PER_PAGE).default(DEFAULT_STEPS_PER_PAGE),
  }),
  output: z.object({
    steps: z.array(step).describe('Newest first.'),
    next_before: id.nullable(),
    next_undo: id.nullable().describe('The step that an undo would reverse.'),
    next_redo: id.nullable(),
  }),
});

const stepChoice = z.strictObject({ step_id: id.optional().describe('The latest if absent.') });
export type StepChoice = z.infer<typeof stepChoice>;

export const Undo = scheduleCall('Undo', { input: stepChoice, output: z.object({ step }) });
export const Redo = scheduleCall('Redo', { input: stepChoice, output: z.object({ step }) });
