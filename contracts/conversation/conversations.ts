import { z } from 'zod';
import { executorCall } from '../call';
import { conversationId, id, inConversation, instant, noOutput } from '../values';
import { changeReceipt, draftOutcome } from './draft';
import { understood } from './entry';
import { confirmationType, runError, runOutcome } from './run-events';

const MAX_TITLE_LENGTH = 100;
export const MAX_PAGE_SIZE = 100;

const status = z.enum(['active', 'archived']);
export type ConversationStatus = z.infer<typeof status>;

const conversationMeta = z.object({
  conversation_id: conversationId,
  title: z.string(),
  has_title: z.boolean(),
  message_count: z.int(),
  last_message_at: instant.optional(),
  created_at: instant,
  status,
  is_running: z.boolean().describe('A run is under way; `GET /agent/stream` follows it.'),
  has_draft: z.boolean().optional().describe('It has a preview. Not given in the list.'),
});
export type ConversationMeta = z.infer<typeof conversationMeta>;

export const GetConversation = executorCall('GetConversation', {
  input: inConversation,
  output: conversationMeta,
});

export const ListConversations = executorCall('ListConversations', {
  input: z.object({
    page: z.int().min(0).max(1_000_000).optional(),
    page_size: z.int().min(0).optional(),
    limit: z.int().min(0).optional().describe('Another name for `page_size`, which it overrides.'),
    status: status.optional(),
  }),
  output: z.object({
    list: z.array(conversationMeta),
    page: z.int(),
    page_size: z.int(),
    limit: z.int(),
    total: z.int(),
    has_more: z.boolean(),
  }),
});

const interaction = {
  interaction_id: z.string(),
  pending: z.boolean().describe('It still waits for the user.'),
};

const historyMessage = z.object({
  id,
  role: z.enum(['user', 'assistant']),
  content: z.string(),
  created_at: instant,
  retry_group_id: z.string().nullable(),
  retry_index: z.int().nullable(),
  retry_total: z.int().nullable(),
  reasoning_content: z.string().optional(),
  reasoning_duration_seconds: z.int().optional(),
  answered_by: z.string().optional().describe("The model's name."),
  outcome: runOutcome.optional(),
  error: runError.optional(),
  receipt: changeReceipt.optional(),
  understood: understood
    .optional()
    .describe('What the message was read as, for a card to correct.'),
  draft_outcome: draftOutcome.optional().describe('What has become of an unsaved `receipt`.'),
  confirm: z
    .object({ ...interaction, type: confirmationType, title: z.string(), summary: z.string() })
    .optional(),
  question: z.object({ ...interaction, options: z.array(z.string()) }).optional(),
});
export type HistoryMessage = z.infer<typeof historyMessage>;

export const GetHistory = executorCall('GetHistory', {
  input: inConversation,
  output: z.array(historyMessage),
});

export const ChangeConversation = executorCall('ChangeConversation', {
  input: z.strictObject({
    conversation_id: conversationId,
    title: z.string().trim().min(1).max(MAX_TITLE_LENGTH).optional(),
    status: status.optional(),
  }),
  output: conversationMeta,
});

export const DeleteConversation = executorCall('DeleteConversation', {
  input: inConversation,
  output: noOutput,
});
