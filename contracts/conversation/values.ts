import { z } from 'zod';

export const conversationId = z
  .string()
  .regex(/^[\w.:-]{1,64}$/, 'Expected 1 to 64 letters, digits, or _ . : -');

export const inConversation = z.object({ conversation_id: conversationId });
