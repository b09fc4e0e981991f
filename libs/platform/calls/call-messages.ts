import { z } from 'zod';
import { caller } from '#contracts/call';
import type { RefusalData } from '#contracts/refusal';
import { JsonText } from './json-text';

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

const ANSWERED = '{"outcome":"answered","output":';

export function writeReply(reply: CallReply): string {
  const isText = reply.outcome === 'answered' && reply.output instanceof JsonText;
  return isText ? `${ANSWERED}${(reply.output as JsonText<unknown>).text}}` : JSON.stringify(reply);
}

/** The output of a reply that has one, without parsing it. */
export function outputTextOf(reply: string): string | undefined {
  return reply.startsWith(ANSWERED) ? reply.slice(ANSWERED.length, -1) : undefined;
}
