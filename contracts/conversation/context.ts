import { z } from 'zod';
import { defineEvent, EventCatalog, type EventOf } from '../event-catalog';
import { conversationId } from '../values';
import { promptParts, summaryMethod } from './context-stats';
import { usage } from './messages';

/** A step is one user message, or one model reply with the results of its calls. They count from 1. */
const slice = {
  after: z.int().min(0).describe('The last step that the previous summary covers.'),
  through: z.int().min(1).describe('The last step of the slice.'),
};

const scope = z.enum(['history', 'loop']).describe('`loop` reaches into the current request.');
export type SummaryScope = z.infer<typeof scope>;

const shrinking = { through: slice.through, tokensBefore: z.int(), tokensAfter: z.int() };

const passage = z.object({
  step: z.int(),
  speaker: z.enum(['student', 'assistant']),
  text: z.string(),
});
export type Passage = z.infer<typeof passage>;

const written = {
  ...slice,
  summary: z.string().min(1),
  method: summaryMethod,
  note: z.string().optional().describe('Why the model did not write it.'),
  usage: usage.optional(),
};

export const budgetExceeded = defineEvent(
  'BudgetExceeded',
  'The prompt is nearing its budget, and this slice is to be rolled into the summary.',
  {
    conversationId,
    ...slice,
    scope,
    previousSummary: z.string(),
    passages: z.array(passage),
    maxSummaryTokens: z.int().min(1),
    tokensBefore: z.int(),
    requestedAt: z.int().describe('Epoch milliseconds.'),
  },
);
export type BudgetExceeded = z.infer<typeof budgetExceeded>;

export const contextEvents = [
  defineEvent('PromptMeasured', 'A model request was this large.', {
    parts: promptParts,
    budget: z.int(),
    reportedTokens: z.int().optional(),
  }),
  defineEvent('PromptOverflowed', 'The provider refused a request as too long.', {
    ceiling: z.int().describe('The tokens that the next requests keep within.'),
  }),
  defineEvent('ResultsMasked', 'Old tool results left the prompt.', shrinking),
  budgetExceeded,
  defineEvent('SummaryReceived', 'The summary that was asked for has come.', written),
  defineEvent('SummaryAdopted', 'The summary took the place of its steps in the prompt.', {
    ...shrinking,
    scope,
  }),
  defineEvent('StepsDropped', 'No summary came in time, so steps left the prompt without one.', {
    ...shrinking,
    scope,
  }),
] as const;
export type ContextEvent = EventOf<typeof contextEvents>;

const summaryWritten = defineEvent('SummaryWritten', 'The compaction service summarised a slice.', {
  conversationId,
  ...written,
});
export type SummaryWritten = z.infer<typeof summaryWritten>;

export const compactionCatalog = new EventCatalog<SummaryWritten>([summaryWritten]);
