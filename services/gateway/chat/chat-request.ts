import { z } from 'zod';
import type { InputOf } from '#contracts/call';
import { MAX_MESSAGE_LENGTH, type PostMessage } from '#contracts/conversation/chat';
import { conversationId } from '#contracts/conversation/values';
import { MAX_CLASSES_PER_USER } from '#contracts/schedule/task-class';

const classId = z.union([
  z.int(),
  z
    .string()
    .regex(/^\d{1,15}$/)
    .transform(Number),
]);

export const chatRequest = z.object({
  message: z.string().trim().min(1).max(MAX_MESSAGE_LENGTH),
  conversation_id: z.union([conversationId, z.literal('')]).nullish(),
  model: z.string().max(100).nullish(),
  thinking: z.union([z.boolean(), z.string().max(10)]).nullish(),
  extra: z
    .object({
      task_class_ids: z.array(classId).max(MAX_CLASSES_PER_USER).nullish(),
      confirm_action: z.enum(['accept', 'reject']).nullish(),
      always_execute: z.boolean().nullish(),
    })
    .nullish(),
});
export type ChatRequest = z.output<typeof chatRequest>;

export function messageOf(
  { message, model, thinking, extra }: ChatRequest,
  id: string,
): InputOf<typeof PostMessage> {
  const saysThinking = ['true', 'false'].includes(String(thinking));
  return {
    conversationId: id,
    text: message,
    classIds: extra?.task_class_ids ?? [],
    confirm: extra?.confirm_action ?? undefined,
    options: {
      model: model === 'strategist' ? 'strategist' : 'worker',
      thinking: saysThinking ? String(thinking) === 'true' : null,
      alwaysExecute: extra?.always_execute ?? false,
    },
  };
}
