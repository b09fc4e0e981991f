import { z } from 'zod';
import { caller } from '#contracts/call';
import type { RefusalData } from '#contracts/refusal';

export const callRequest = z.object({
  name: z.string(),
  caller,
  input: z.unknown(),
  traceparent: z.string().optional(),
});
export type CallRequest = z.infer<typeof callRequest>;

export type CallReply =
  | { outcome: 'answered'; output?: unknown }
  | ({ outcome: 'refused' } & RefusalData)
  | { outcome: 'failed' };
