import { z } from 'zod';
import { executorCall } from '../call';
import { changeReceipt } from './draft';
import { runOptions } from './run-events';
import { conversationId } from './values';

export const MAX_MESSAGE_LENGTH = 20_000;

/** `position` is where the run's updates begin. */
export const PostMessage = executorCall('PostMessage', {
  input: z.object({
    conversationId,
    text: z.string(),
    classIds: z.array(z.int()),
    confirm: z.enum(['accept', 'reject']).optional(),
    options: runOptions,
  }),
  output: z.object({ runId: z.string(), position: z.int() }),
});

const textBlock = z.object({
  round: z.int(),
  channel: z.enum(['text', 'reasoning']),
  attempt: z.string(),
  text: z.string(),
});

const tool = { callId: z.string(), name: z.string() };

/** What a client is told of a run, derived from its events. The gateway turns these into frames. */
const runUpdate = z.discriminatedUnion('kind', [
  textBlock.extend({ kind: z.literal('text') }),
  z.object({ kind: z.literal('status'), stage: z.string(), code: z.string(), summary: z.string() }),
  z.object({ kind: z.literal('tool-call'), ...tool, arguments: z.string() }),
  z.object({
    kind: z.literal('tool-result'),
    ...tool,
    failed: z.boolean(),
    summary: z.string(),
    receipt: changeReceipt.optional(),
  }),
  z.object({
    kind: z.literal('confirm'),
    interactionId: z.string(),
    title: z.string(),
    summary: z.string(),
  }),
  z.object({ kind: z.literal('error'), message: z.string() }),
  z.object({ kind: z.literal('end') }),
]);
export type RunUpdate = z.infer<typeof runUpdate>;

/** The updates of the run that `after` lies in or, without it, of the latest run from its start. */
export const ReadRun = executorCall('ReadRun', {
  input: z.object({ conversationId, after: z.int().min(0).optional() }),
  output: z.object({
    updates: z.array(z.object({ position: z.int(), update: runUpdate })),
    /** There are further updates to read at once. */
    hasMore: z.boolean(),
  }),
});

/** Text that the model is still writing, from `offset` on. It begins after `afterPosition`. */
export type TextDelta = z.infer<typeof textBlock> & { offset: number; afterPosition: number };

/** Carries a `TextDelta` as JSON, or an empty message when there are new updates. */
export const runChannel = (id: string): string => `run:${id}`;
