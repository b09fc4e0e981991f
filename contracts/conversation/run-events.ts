import { z } from 'zod';
import { defineEvent, type EventOf } from '../event-catalog';
import { id } from '../values';
import { changeReceipt } from './draft';
import { toolCall, usage } from './messages';

export const runOptions = z.object({
  model: z.string(),
  thinking: z.boolean().nullable(),
  alwaysExecute: z.boolean(),
});
export type RunOptions = z.infer<typeof runOptions>;

export const confirmation = z.object({
  interactionId: z.string(),
  callId: z.string(),
  title: z.string(),
  summary: z.string(),
  /** An accept holds for this revision of the draft only. */
  draftRevision: z.int(),
});
export type Confirmation = z.infer<typeof confirmation>;

export const runEvents = [
  defineEvent('ConversationStarted', 'A user began a conversation.', { userId: id }),
  defineEvent('ClassesChosen', 'The conversation is about these task classes.', {
    classIds: z.array(id),
  }),
  defineEvent('MessagePosted', 'The user wrote, which starts a run.', {
    runId: z.string(),
    text: z.string(),
    options: runOptions,
  }),
  defineEvent('RunClaimed', 'An executor took the run. Older epochs can write no more.', {
    epoch: z.int(),
  }),
  defineEvent('ModelReplied', "The model's whole reply, recorded before its tools run.", {
    round: z.int(),
    /** Tells the deltas of this reply from those of a lost attempt at the same round. */
    attempt: z.string(),
    model: z.string(),
    text: z.string(),
    reasoning: z.string(),
    toolCalls: z.array(toolCall),
    usage: usage.optional(),
  }),
  defineEvent('ToolAnswered', 'A tool call got its result.', {
    callId: z.string(),
    name: z.string(),
    result: z.string(),
    failed: z.boolean(),
    receipt: changeReceipt.optional(),
  }),
  defineEvent('ConfirmationRequested', 'A tool call waits for the user.', { confirmation }),
  defineEvent('ConfirmationAnswered', 'The user accepted or declined it.', {
    accepted: z.boolean(),
  }),
  defineEvent('RunEnded', 'The run is over.', {
    outcome: z.enum(['completed', 'paused', 'cancelled', 'failed']),
    error: z.string().optional(),
  }),
] as const;
export type RunEvent = EventOf<typeof runEvents>;
