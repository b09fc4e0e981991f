import type { z } from 'zod';
import type { ConversationEvent } from '#contracts/conversation/events';
import type { Conversation } from '../conversations/conversation';

export interface Scratch<Value> {
  read(conversation: Conversation): Value;
  /** The event for a tool to return with its result. */
  write(value: Value): ConversationEvent;
}

/** State that tools keep between calls. It outlasts a crash and a pause, but not a new request. */
export function defineScratch<Value>(
  key: string,
  schema: z.ZodType<Value>,
  initial: Value,
): Scratch<Value> {
  return {
    read: ({ scratch }) => (key in scratch ? schema.parse(scratch[key]) : initial),
    write: (value) => ({ type: 'ScratchKept', key, value }),
  };
}
