import { z } from 'zod';
import { executorCall } from '../call';
import { wording } from '../language';
import { rule } from '../planning/rule';
import { id, instant, noInput, noOutput } from '../values';

export const MAX_MEMORY_LENGTH = 300;

export const memoryKind = z.enum(['preference', 'constraint', 'fact']);
export type MemoryKind = z.infer<typeof memoryKind>;

/** A sentence of the student's that is remembered. */
export const statement = z.object({ kind: memoryKind, text: z.string() });
export type Statement = z.infer<typeof statement>;

export const memoryText = z
  .string()
  .trim()
  .min(1)
  .max(MAX_MEMORY_LENGTH)
  .refine((text) => !text.includes('\0'), 'Must not hold a NUL character');

const memoryView = z.object({
  id,
  kind: memoryKind,
  text: z.string(),
  conversation_id: z.string().nullable().describe('Null once the user has written or edited it.'),
  offered_rules: z.array(rule).describe('Standing rules that say the same, and are not set yet.'),
  offered_wordings: z.array(wording),
  updated_at: instant,
});
export type MemoryView = z.infer<typeof memoryView>;

export const ListMemory = executorCall('ListMemory', {
  input: noInput,
  output: z.object({ enabled: z.boolean(), items: z.array(memoryView) }),
});

export const SwitchMemory = executorCall('SwitchMemory', {
  input: z.strictObject({ enabled: z.boolean() }),
  output: z.object({ enabled: z.boolean() }),
});

export const ClearMemory = executorCall('ClearMemory', { input: noInput, output: noOutput });

export const AddMemoryItem = executorCall('AddMemoryItem', {
  input: z.strictObject({ text: memoryText, kind: memoryKind.optional() }),
  output: memoryView,
});

export const EditMemoryItem = executorCall('EditMemoryItem', {
  input: z.strictObject({ id, text: memoryText.optional(), kind: memoryKind.optional() }),
  output: memoryView,
});

export const DeleteMemoryItem = executorCall('DeleteMemoryItem', {
  input: z.strictObject({ id }),
  output: noOutput,
});

export const AcceptOfferedRules = executorCall('AcceptOfferedRules', {
  input: z.strictObject({ id }),
  output: memoryView,
});
