import { z } from 'zod';
import { executorCall } from '../call';
import { conversationId, id, noOutput } from '../values';
import { changeReceipt } from './draft';
import { confirmation, inquiry, notice, runError, runOptions, runOutcome } from './run-events';

export const MAX_MESSAGE_LENGTH = 20_000;

/** `position` is where the run's updates begin. */
export const PostMessage = executorCall('PostMessage', {
  input: z.object({
    conversationId,
    text: z.string(),
    goalIds: z.array(z.int()),
    confirm: z.enum(['accept', 'reject']).optional(),
    /** The confirmation or question that the message means to answer. */
    interactionId: z.string().optional(),
    retry: z
      .object({ userMessageId: id, assistantMessageId: id, groupId: z.string().optional() })
      .optional(),
    options: runOptions,
  }),
  output: z.object({ runId: z.string(), position: z.int() }),
});

const MAX_SHOWN_TEXT_LENGTH = 100_000;

export const CancelRun = executorCall('CancelRun', {
  input: z.strictObject({
    conversation_id: conversationId,
    shown_text: z
      .string()
      .max(MAX_SHOWN_TEXT_LENGTH)
      .optional()
      .describe('The unfinished text that the client was showing. The reply keeps it.'),
  }),
  output: noOutput,
});

const textBlock = z.object({
  round: z.int(),
  channel: z.enum(['text', 'reasoning']),
  attempt: z.string(),
  text: z.string(),
  /** The model that wrote it, if one did. */
  model: z.string().optional(),
});

const tool = { callId: z.string(), name: z.string() };

/** What a client is told of a run, derived from its events. The gateway turns these into frames. */
const runUpdate = z.discriminatedUnion('kind', [
  textBlock.extend({ kind: z.literal('text') }),
  notice.extend({
    kind: z.literal('status'),
    tokens: z.object({ before: z.int(), after: z.int().optional() }).optional(),
  }),
  z.object({ kind: z.literal('tool-call'), ...tool, arguments: z.string() }),
  z.object({
    kind: z.literal('tool-result'),
    ...tool,
    failed: z.boolean(),
    summary: z.string(),
    receipt: changeReceipt.optional(),
  }),
  confirmation.extend({ kind: z.literal('confirm') }),
  inquiry.extend({ kind: z.literal('inquiry') }),
  z.object({ kind: z.literal('end'), outcome: runOutcome, error: runError.optional() }),
]);
export type RunUpdate = z.infer<typeof runUpdate>;

/** The rest of the run that `after` lies within, or else the latest run from its start. */
export const ReadRun = executorCall('ReadRun', {
  input: z.object({ conversationId, after: z.int().min(0).optional() }),
  output: z.object({
    updates: z.array(z.object({ position: z.int(), update: runUpdate })),
    /** There are further updates to read at once. */
    hasMore: z.boolean(),
    /** The position up to which the conversation was stored when it was read. */
    storedThrough: z.int(),
    /** The model that the latest run asked for. */
    model: z.string(),
  }),
});

/** Text that the model is still writing, from `offset` on. It begins after `afterPosition`. */
export type TextDelta = z.infer<typeof textBlock> & { offset: number; afterPosition: number };

/** Carries a `TextDelta` as JSON, or an empty message when there are new updates. */
export const runChannel = (conversation: string): string => `run:${conversation}`;
