import { z } from 'zod';

/** `arguments` is the JSON text as the model wrote it, which may be broken. */
export const toolCall = z.object({
  id: z.string(),
  name: z.string(),
  arguments: z.string(),
  /** Gemini's token for the reasoning behind the call, which it must be sent again. */
  signature: z.string().optional(),
});
export type ToolCall = z.infer<typeof toolCall>;

export const usage = z.object({ promptTokens: z.int(), completionTokens: z.int() });
export type Usage = z.infer<typeof usage>;

/** Our own message type. It is converted only where a provider is called. */
export type ModelMessage =
  | { role: 'system' | 'user'; text: string; /** As `data:` URLs. */ images?: string[] }
  | { role: 'assistant'; text: string; reasoning: string; toolCalls: ToolCall[] }
  | { role: 'tool'; text: string; callId: string };
