import { z } from 'zod';
import { scheduleCall } from '../call';
import { instant, noOutput } from '../values';
import { scheduleCommand } from './commands';

export const MAX_DRAFT_COMMANDS = 1000;

/** The draft had made `count` things of one kind, numbered on from the saved schedule's `after`. */
const draftIds = z.object({ after: z.int().min(0), count: z.int().min(1) });

const draftedCommand = z.object({
  command: scheduleCommand,
  /** It is always decided as at this time, so that a goal expands into the same items. */
  at: instant,
  /** By kind of id. The saved schedule may hand out the same ids before the draft is saved. */
  draftIds: z.record(z.string(), draftIds).optional(),
  /** It binds this draft, and is not saved with it. */
  draftOnly: z.boolean().optional(),
});
export type DraftedCommand = z.infer<typeof draftedCommand>;

/** What one wish or one drag added to a draft, and so what one undo takes back. */
export const draftStep = z.object({
  /** Absent in a draft of format 1. */
  id: z.string().optional(),
  commands: z.array(draftedCommand),
});
export type DraftStep = z.infer<typeof draftStep>;

/** All or nothing, as one step to undo. Refused if the calendar has overtaken any part. */
export const ApplyDraft = scheduleCall('ApplyPlan', {
  input: draftStep,
  output: noOutput,
});
