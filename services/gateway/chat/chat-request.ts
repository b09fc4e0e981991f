import { z } from 'zod';
import type { InputOf } from '#contracts/call';
import { MAX_MESSAGE_LENGTH, type PostMessage } from '#contracts/conversation/chat';
import { entry } from '#contracts/conversation/entry';
import { Refusal } from '#contracts/refusal';
import { MAX_GOALS_PER_USER } from '#contracts/schedule/goal';
import { conversationId } from '#contracts/values';

const MAX_LABEL_LENGTH = 100;

const label = z.string().max(MAX_LABEL_LENGTH);
const numericId = z.union([
  z.int(),
  z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
]);

const extra = z.object({
  task_class_ids: z
    .array(numericId)
    .max(MAX_GOALS_PER_USER)
    .nullish()
    .describe('The goals to plan.'),
  confirm_action: z.enum(['accept', 'reject', '']).nullish(),
  resume: z
    .object({
      interaction_id: label.nullish(),
      type: label.nullish(),
      action: z.enum(['approve', 'accept', 'reject', 'cancel', 'reply', 'resume']).nullish(),
    })
    .nullish()
    .describe('Answers a `confirm_request`, with `approve` or `reject`.'),
  always_execute: z
    .boolean()
    .nullish()
    .describe(
      'Skips the confirmation of plans and deletions, but not of a save, nor once the chat holds a web page.',
    ),
  entry: entry
    .nullish()
    .describe(
      "Added as it is, in the shape of the history's `understood`; `message` is then only shown.",
    ),
  corrects_last: z.boolean().nullish().describe('`entry` replaces what the last reply added.'),
  shows_receipts: z.boolean().nullish().describe('The text then does not list what moved.'),
  request_mode: label.nullish().describe('`retry` answers again, and undoes nothing.'),
  retry_from_user_message_id: numericId.nullish(),
  retry_from_assistant_message_id: numericId.nullish(),
  retry_group_id: z.union([conversationId, z.literal('')]).nullish(),
});

export const chatRequest = z.object({
  message: z.string().trim().min(1).describe(`At most ${MAX_MESSAGE_LENGTH} characters.`),
  conversation_id: z.union([conversationId, z.literal('')]).nullish(),
  model: label.nullish(),
  thinking: z
    .union([z.boolean(), label])
    .nullish()
    .describe('`true` asks for reasoning, and `false` turns it off.'),
  extra: extra.nullish(),
});
export type ChatRequest = z.output<typeof chatRequest>;

type Extra = z.output<typeof extra>;
type Message = InputOf<typeof PostMessage>;

function confirmOf({ resume, confirm_action }: Extra): Message['confirm'] {
  const action = resume?.action ?? confirm_action;
  if (!action) return undefined;
  return action === 'approve' || action === 'accept' ? 'accept' : 'reject';
}

function retryOf(given: Extra): Message['retry'] {
  if (given.request_mode !== 'retry') return undefined;
  const userMessageId = given.retry_from_user_message_id;
  const assistantMessageId = given.retry_from_assistant_message_id;
  if (!userMessageId || !assistantMessageId) {
    throw new Refusal(
      'invalid-input',
      'A retry needs retry_from_user_message_id and retry_from_assistant_message_id.',
    );
  }
  return { userMessageId, assistantMessageId, groupId: given.retry_group_id || undefined };
}

/** `newId` is for a request that names no conversation. */
export function messageOf(request: ChatRequest, newId: string): Message {
  const given = request.extra ?? {};
  if (!request.conversation_id && (given.confirm_action || given.resume)) {
    throw new Refusal('confirmation-without-conversation', 'An answer needs a conversation_id.');
  }
  // Counted by code point, so that an emoji is one character.
  if (Array.from(request.message).length > MAX_MESSAGE_LENGTH) {
    throw new Refusal('too-long', `message: at most ${MAX_MESSAGE_LENGTH} characters.`);
  }
  const thinking = String(request.thinking).toLowerCase();
  return {
    conversationId: request.conversation_id || newId,
    text: request.message,
    goalIds: given.task_class_ids ?? [],
    confirm: confirmOf(given),
    interactionId: given.resume?.interaction_id || undefined,
    retry: retryOf(given),
    options: {
      model: request.model === 'strategist' ? 'strategist' : 'worker',
      thinking: ['true', 'false'].includes(thinking) ? thinking === 'true' : null,
      alwaysExecute: given.always_execute ?? false,
      entry: given.entry ?? undefined,
      correctsLast: given.corrects_last ?? undefined,
      showsReceipts: given.shows_receipts ?? undefined,
    },
  };
}
