import { z } from 'zod';
import { executorCall } from '../call';
import { inConversation, instant } from '../values';

/** The tokens of one model request, under SmartFlow's names for its four parts. */
export const promptParts = z.object({
  msg0: z.int().describe('The fixed prompt: instructions and tools.'),
  msg1: z.int().describe('Earlier turns and their summary.'),
  msg2: z.int().describe('The current request, with its tool calls and results.'),
  msg3: z.int().describe('State: rules, draft, pending question and memory.'),
});
export type PromptParts = z.infer<typeof promptParts>;

const roundStats = promptParts.extend({
  total: z.int(),
  budget: z.int(),
  round: z.int().describe('Counted through the whole conversation.'),
  reported: z.boolean().describe("The parts are scaled to the provider's own count."),
  at: instant,
});
export type RoundStats = z.infer<typeof roundStats>;

export const summaryMethod = z.enum(['model', 'extractive']);

const compactionView = z.object({
  id: z.int(),
  kind: z
    .enum(['mask', 'history', 'loop', 'drop'])
    .describe('Tool results hidden, turns or the current loop summarised, or turns left out.'),
  status: z
    .enum(['pending', 'written', 'applied'])
    .describe('A written summary is applied in the next round.'),
  through_step: z.int(),
  tokens_before: z.int(),
  tokens_after: z.int().nullable(),
  summary: z.string().nullable(),
  method: summaryMethod.nullable(),
  note: z.string().nullable().describe('Why the model did not write the summary.'),
  at: instant,
});
export type CompactionView = z.infer<typeof compactionView>;

/** The latest round, or null before the first. Both lists hold the latest entries, oldest first. */
export const GetContextStats = executorCall('GetContextStats', {
  input: inConversation,
  output: roundStats
    .extend({
      rounds: z.array(roundStats),
      compaction_count: z.int(),
      compactions: z.array(compactionView),
    })
    .nullable(),
});
